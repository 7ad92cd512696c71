"""The people whom a flow offers, each once, under the name that a judge would type for them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.cogs.judge.model import Choices, Item, Selector
from bot.cogs.scenes.model import Participant
from bot.cogs.scenes.play import current
from bot.core import characters
from bot.core.context import Context
from bot.domain import wording
from bot.domain.audience import Secrecy
from bot.domain.names import LABEL_MARK, name_key
from bot.domain.people import Actor, Listing
from bot.domain.sheets import Game
from bot.domain.words import Words

ALL = "all"
NOBODY = "Nobody has a character here yet. /start lets each player pick one."
_NO_WORDS = Words()
SECRECIES = (
    Item(Secrecy.OPEN.value, "Open", "The table sees each result"),
    Item(Secrecy.SECRET.value, "Secret", "Each result is for its player and the judges"),
    Item(Secrecy.BLIND.value, "Blind", "It is rolled at once, and only the judges know of it"),
)


@dataclass(frozen=True)
class Person:
    item: Item
    actor: Actor
    in_party: bool
    """Whether "all" stands for them."""
    participant: Participant | None = None


class Crowd(NamedTuple):
    """Those who are picked in a menu of several."""

    menu: Selector
    people: list[Person]

    @property
    def typed(self) -> str:
        return ", ".join(self.menu.chosen)

    @property
    def names(self) -> str:
        return wording.summary([person.item.label for person in self.people], 6)


def offered(ctx: Context, game: Game) -> list[Person]:
    """Those in the scene who are not out, then the party, then the judge's and the table's NPCs."""
    scene = current.state(ctx)
    present = scene.participants if scene.game is game else ()
    names, viewer = scene.names, ctx.viewer
    found = [
        Person(Item(names[p.key], names[p.key], p.side), p.actor, not p.actor.npc, p)
        for p in sorted(present, key=lambda p: p.actor.npc)
        if not p.out and viewer.reads(p.actor, in_scene=True)
    ]
    party = {character.id for character in characters.party(ctx, game)[0]}
    called = set() if any(not p.actor.npc for p in present) else party
    here = {p.actor.character_id for p in present}
    known = dict.fromkeys((*characters.at_table(ctx), *characters.mine(ctx)))
    taken = Counter(map(name_key, (ALL, *names.values(), *(c.name for c in known))))
    for listing in sorted(known, key=lambda c: (c.id not in party, not c.npc)):
        if listing.game is game and listing.id not in here and _may_use(ctx, listing):
            tag = f"{LABEL_MARK}#{listing.id}" * (taken[name_key(listing.name)] > 1)
            whose = "NPC" if listing.npc else listing.owner_name
            detail = f"{whose} · not in the scene" if present else whose
            item = Item(listing.name + tag, listing.name, detail)
            found.append(Person(item, listing.actor, listing.id in called))
    return found


def asking_who(people: Sequence[Person]) -> str:
    players = any(not person.actor.npc for person in people)
    return "Pick who rolls." if players else f"{NOBODY} For an NPC, pick who rolls."


def crowd(ctx: Context, people: Sequence[Person], choices: Choices) -> Crowd:
    """By default it is all the players. In a private thread, where a ping invites, it is nobody."""
    groups: dict[Item, list[Person]] = {}
    party = [person for person in people if person.in_party]
    if party[1:] and not ctx.caller.private_thread:
        groups[Item(ALL, "All players", wording.summary([p.item.label for p in party], 4))] = party
    mobs: dict[str, list[Person]] = {}
    for person in people:
        if person.participant and person.participant.mob:
            mobs.setdefault(person.participant.mob, []).append(person)
    groups |= {Item(mob, f"Every {mob}"): each for mob, each in mobs.items() if each[1:]}
    groups |= {person.item: [person] for person in people}
    members = {item.value: each for item, each in groups.items()}
    chosen = tuple(value for value in choices.several("who") if value in members)
    if not chosen and party and not ctx.caller.private_thread:
        chosen = (ALL if party[1:] else party[0].item.value,)
    picked = {person.item: person for value in chosen for person in members[value]}
    if len(groups) == 1 and chosen:
        return Crowd(Selector("who", "Who", list(groups), chosen), list(picked.values()))
    menu = Selector("who", "Who", list(groups), chosen, several=True, alone=ALL)
    return Crowd(menu, list(picked.values()))


def ranked_items(
    ranks: Iterable[tuple[str, str, int]],
    first: str | None = None,
    others: Iterable[str] = (),
    words: Words = _NO_WORDS,
) -> list[Item]:
    """A menu of skills, from each holder's name, skill and rank. `others` are those none has.

    The table's own skills come first.
    """
    spelt: dict[str, str] = {}
    holders: dict[str, list[str]] = {}
    for holder, skill, rank in ranks:
        name = spelt.setdefault(name_key(skill), skill)
        holders.setdefault(name, []).append(f"{holder} {rank}")
    for skill in (*words.skills, *others, *filter(None, [first])):
        holders.setdefault(spelt.setdefault(name_key(skill), skill), [])
    listed = set(map(name_key, words.skills))
    order = sorted(holders, key=lambda n: (name_key(n) not in listed, not holders[n], name_key(n)))
    return [Item(name, name, wording.summary(holders[name], 5) or "Untrained") for name in order]


def spelt(choices: Choices, name: str, items: Sequence[Item]) -> Choices:
    """The choices with a typed skill written as its menu has it."""
    typed = name_key(choices.text(name) or "")
    return choices.setting(name, *(item.value for item in items if name_key(item.value) == typed))


def _may_use(ctx: Context, listing: Listing) -> bool:
    if not listing.npc or listing.owner_id == ctx.caller.user_id:
        return True
    character = characters.get(ctx, listing.id)
    return character is not None and characters.may_open(ctx, character)
