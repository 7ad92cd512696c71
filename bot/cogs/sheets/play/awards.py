"""A judge offers a rank, and each owner takes it. Only the owner's tap changes a sheet."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from bot.cogs.sheets import events
from bot.cogs.sheets.model import Award, Offer
from bot.cogs.sheets.play import changes, entries
from bot.core import characters, records, requests
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.core.suggestions import Options, Suggestions
from bot.domain import limits
from bot.domain.log import Topic
from bot.domain.names import (
    checked_text,
    close_names,
    completions,
    named,
    optional_text,
    readings,
)
from bot.domain.people import Character, mention
from bot.domain.questions import Choice, Question, Request, Unsettled
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet, entry_named
from bot.domain.words import distinct

_EVERYONE = {"all", "everyone", "players", "@everyone", "@here"}


@dataclass(frozen=True, kw_only=True)
class AwardRequest(Request):
    kind: ClassVar[str] = "AwardRequest"

    who: str
    skill: str | None = None
    new: bool = False
    """The judge has said that the skill is no slip."""


@dataclass(frozen=True, kw_only=True)
class TakeRequest(Request):
    kind: ClassVar[str] = "TakeRequest"

    record_id: int
    character_id: int
    choices: tuple[str, ...]
    """The entries that the question lists. An answer carries its place among them."""
    skill: str | None = None
    naming: bool = False
    """The owner has asked to name a new skill."""


@dataclass(frozen=True)
class NewSkill:
    """The prompt for a new skill's name."""

    name: str


def offer(ctx: Context, request: AwardRequest) -> str | None:
    """Returns whom it had to leave out."""
    ctx.require_judge("award a rank")
    chosen, omitted = _named(ctx, request.who)
    skill = _skill(ctx, request, chosen)
    if skill and any(_has(character, skill) for character in chosen) and _is_all(ctx, request.who):
        games = {character.sheet.game for character in chosen if _has(character, skill)}
        chosen = [character for character in chosen if character.sheet.game in games]
    able = []
    for character in chosen:
        try:
            if skill:
                entries.advanced(character.sheet, skill)
            able.append(character)
        except Refusal as refusal:
            omitted.append(f"{character.name} was left out: {refusal}")
    if not able:
        raise Refusal(" ".join(omitted) or "Nobody has a character at this table yet.")
    if len(able) > limits.CHARACTERS_PER_CARD:
        raise Refusal(f"An award names at most {limits.CHARACTERS_PER_CARD}. Make two.")
    award = Award(offers=tuple(Offer(character.actor) for character in able), skill=skill)
    record = records.create(ctx, award)
    ctx.log(Topic.RULING, events.OFFERS(what=award.what, who=[c.actor for c in able]), record)
    records.post(ctx, record, pings=records.others_awaited(ctx, record))
    return " ".join(omitted) or None


def make(ctx: Context, request: AwardRequest) -> object:
    ctx.claim_judge("award a rank")
    return requests.submit(ctx, request)


def tap(ctx: Context, record_id: int, character_id: int) -> object:
    record, character = _waiting(ctx, record_id, character_id)
    choices = tuple(part.name for part in entries.ranked(character.sheet))
    request = TakeRequest(
        record_id=record_id, character_id=character_id, choices=choices, skill=record.state.skill
    )
    return requests.submit(ctx, request)


def take(ctx: Context, request: TakeRequest) -> str | None:
    record, character = _waiting(ctx, request.record_id, request.character_id)
    if request.skill is None:
        raise Unsettled(NewSkill(character.name) if request.naming else _which(request, character))
    sheet = entries.advanced(character.sheet, request.skill)
    [gain] = entries.rank_changes(character.sheet, sheet)
    offers = tuple(
        replace(offer, skill=gain.name, rank=gain.after)
        if offer.actor.character_id == character.id
        else offer
        for offer in record.state.offers
    )
    records.redraw(ctx, records.save(ctx, record, replace(record.state, offers=offers)))
    deed = partial(events.TAKES_AWARD, award=record.number)
    return changes.publish(ctx, changes.save(ctx, character, sheet, deed)) or None


def skills(ctx: Context, text: str, options: Options) -> Suggestions:
    """What those named so far can advance."""
    try:
        chosen, _ = _named(ctx, str(options.get("who") or "all"))
    except Refusal:
        return []
    return [(name, name) for name in completions(text, _skill_names(ctx, chosen), str)]


def _is_all(ctx: Context, who: str) -> bool:
    return not _EVERYONE.isdisjoint(readings(who)) and not characters.lookup(ctx, who)


def _named(ctx: Context, who: str) -> tuple[list[Character[Sheet]], list[str]]:
    """The characters in a typed list, and a sentence on each player whom "all" cannot reach."""
    found: dict[int, Character[Sheet]] = {}
    omitted = []
    for name in characters.split_list(ctx, who):
        if not _is_all(ctx, name):
            character = characters.find(ctx, name)
            if character.sheet.npc:
                raise Refusal(f"{character.name} is an NPC. Its owner can use /sheet advance.")
            found[character.id] = character
            continue
        if ctx.caller.private_thread:
            raise Refusal("A ping can bring someone into a private thread, so name each character.")
        ready, left_out = characters.all_players(ctx)
        found |= {character.id: character for character in ready}
        omitted += left_out
    return list(found.values()), omitted


def _skill_names(ctx: Context, chosen: list[Character[Sheet]]) -> list[str]:
    listed = (name for c in chosen for name in ctx.table.words(c.sheet.game).skills)
    held = (part.name for character in chosen for part in entries.ranked(character.sheet))
    return distinct((*listed, *held))


def _has(character: Character[Sheet], skill: str) -> bool:
    return entries.ranked_named(character.sheet, skill) is not None


def _skill(ctx: Context, request: AwardRequest, chosen: list[Character[Sheet]]) -> str | None:
    """As a sheet spells it. One that is nearly a known skill is asked after."""
    typed = optional_text("A skill's name", request.skill, limits.NAME_LENGTH)
    if typed is None:
        return None
    for character in chosen:
        if part := entries.ranked_named(character.sheet, typed):
            return part.name
    entries.check_single(typed)
    known = _skill_names(ctx, chosen)
    if listed := named(typed, known, str):
        return listed[0]
    if (close := close_names(typed, known)) and not request.new:
        choices = (*(Choice(n, "skill", n) for n in close), Choice(f"{typed} is new", "new"))
        raise Unsettled(Question(f"Nobody named has {typed}. Which did you mean?", choices))
    return typed


def _waiting(
    ctx: Context, record_id: int, character_id: int
) -> tuple[Record[Award], Character[Sheet]]:
    record = records.load_open(ctx, record_id, Award)
    actor = next((actor for actor in record.to_ping if actor.character_id == character_id), None)
    if actor is None:
        raise records.stale(ctx, record, "That rank was taken already, so nothing changed.")
    character = changes.owned(ctx, character_id)
    if character is None:
        whose = mention(actor.user_id)
        raise records.stale(ctx, record, f"Only {whose} can take a rank for {actor.name}.")
    if character.sheet.npc:
        raise Refusal(f"{actor.name} is an NPC now, whose ranks are private. Use /sheet advance.")
    return record, character


def _which(request: TakeRequest, character: Character[Sheet]) -> Question:
    ranked = entries.ranked(character.sheet)
    numbers = [
        entries.number_of(p) if (p := entry_named(ranked, n)) else 0 for n in request.choices
    ]
    menu = tuple(
        Choice(f"{name} {number} → {number + 1}", "skill", str(at))
        for at, (name, number) in enumerate(zip(request.choices, numbers, strict=True))
        if number < entries.HIGHEST
    )
    noun = "skill" if character.sheet.game is Game.LEGENDS else "action"
    new = Choice(f"A new {noun}…", "new")
    text = f"In what does {character.name} gain the rank?"
    return Question(text, menu=(*menu, new), placeholder=f"Choose for {character.name}")


PROCEDURES = (
    Procedure(
        AwardRequest,
        offer,
        {
            "skill": lambda ctx, request, choice: replace(request, skill=choice.value),
            "new": lambda ctx, request, choice: replace(request, new=True),
        },
    ),
    Procedure(
        TakeRequest,
        take,
        {
            "skill": lambda ctx, r, choice: replace(r, skill=r.choices[int(choice.value)]),
            "new": lambda ctx, request, choice: replace(request, naming=True),
            "named": lambda ctx, r, choice: replace(r, skill=checked_text("A name", choice.value)),
        },
    ),
)
