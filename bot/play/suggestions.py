"""Autocomplete. Each function gives (label, value) pairs, of things that the caller may know of."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from bot.domain.names import LABEL_MARK, completions, name_key
from bot.domain.people import Listing
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, Sheet
from bot.play import board, cast, contests
from bot.play.turn import Turn
from bot.store import characters, locks, records
from rules.legends.criticals import EFFECT_LADDER

Suggestions = list[tuple[str, str]]
Options = Mapping[str, object]
"""What has been typed so far into the command's options."""

MOST = 25


def own_characters(turn: Turn, text: str, options: Options) -> Suggestions:
    return _characters(turn, text, cast.mine(turn))


def playable_characters(turn: Turn, text: str, options: Options) -> Suggestions:
    others = cast.at_table(turn) if turn.is_judge else []
    return _characters(turn, text, [*cast.mine(turn), *others])


def known_characters(turn: Turn, text: str, options: Options) -> Suggestions:
    elsewhere = characters.players(turn.db, turn.caller.scope_id, text, MOST)
    return _characters(turn, text, [*cast.at_table(turn), *cast.mine(turn), *elsewhere])


def several_characters(turn: Turn, text: str, options: Options) -> Suggestions:
    done, last = _split_list(text)
    names = [(done + label, done + value) for label, value in known_characters(turn, last, options)]
    everyone = [("all · every player at this table", "all")] if "all".startswith(text) else []
    return [*everyone, *names]


def skills(turn: Turn, text: str, options: Options) -> Suggestions:
    """The skills of whoever the command's other options name, or else of the active character."""
    return _skills(text, [readable_sheet(turn, options.get("character") or options.get("first"))])


def second_skills(turn: Turn, text: str, options: Options) -> Suggestions:
    return _skills(text, [readable_sheet(turn, options.get("second") or "")])


def opposing_skills(turn: Turn, text: str, options: Options) -> Suggestions:
    done, last = _split_list(text)
    found = _skills(last, [readable_sheet(turn, options.get("target") or "")])
    return [(done + label, done + value) for label, value in found]


def party_skills(turn: Turn, text: str, options: Options) -> Suggestions:
    party = [c for c in cast.at_table(turn) if not c.npc and c.game is Game.LEGENDS][:MOST]
    sheets = [found.sheet for listing in party if (found := cast.by_id(turn, listing.id))]
    return list(dict.fromkeys((value, value) for _, value in _skills(text, sheets)))


def tasks(turn: Turn, text: str, options: Options) -> Suggestions:
    """Tasks that someone has failed, so that the next to try names the same one."""
    failed = dict.fromkeys(
        lock.task for lock in locks.at_table(turn.db, turn.table.id, turn.viewer)
    )
    return [(task, task) for task in completions(text, failed, str)]


def effects(turn: Turn, text: str, options: Options) -> Suggestions:
    return [(rung, rung) for rung in completions(text, EFFECT_LADDER, str)]


def contest_sides(turn: Turn, text: str, options: Options) -> Suggestions:
    which = options.get("contest")
    actors = contests.find(turn, str(which) if which else None).state.actors
    sides = [(a.name or word, word) for a, word in zip(actors, ("first", "second"), strict=True)]
    return completions(text, sides, lambda side: side[0])


def numbered(turn: Turn, text: str, options: Options, kinds: Sequence[str] = ()) -> Suggestions:
    """This channel's open records, and then its latest."""
    found = [
        *board.open_here(turn, kinds),
        *records.recent(turn.db, turn.caller.channel_id, turn.viewer, kinds=kinds),
    ]
    labels = {f"#{r.number}{LABEL_MARK}{r.state.headline}": str(r.number) for r in found}
    return completions(text, labels.items(), lambda pair: pair[0])


def readable_sheet(turn: Turn, name: object) -> Sheet | None:
    """The sheet that an option names (with None, the active one), if the caller may open it."""
    try:
        character = cast.active(turn) if name is None else cast.lookup(turn, str(name))
    except Refusal:
        return None
    return character.sheet if character and cast.may_open(turn, character) else None


def _characters(turn: Turn, text: str, listings: Iterable[Listing]) -> Suggestions:
    found = completions(text, dict.fromkeys(listings), lambda listing: listing.name)
    namesakes = Counter(name_key(listing.name) for listing in found)
    suggestions = []
    for listing in found[:MOST]:
        details = ["NPC"] if listing.npc else []
        if listing.owner_id != turn.caller.user_id and not listing.npc:
            details.append(listing.owner_name)
        tag = [f"#{listing.id}"] if namesakes[name_key(listing.name)] > 1 else []
        label = LABEL_MARK.join([listing.name, *details, *tag])
        suggestions.append((label, LABEL_MARK.join([listing.name, *tag])))
    return suggestions


def _skills(text: str, sheets: Iterable[Sheet | None]) -> Suggestions:
    known = [s for sheet in sheets if isinstance(sheet, LegendsSheet) for s in sheet.skills]
    found = completions(text, known, lambda skill: skill.name)
    return [(f"{skill.name}{LABEL_MARK}rank {skill.rank}", skill.name) for skill in found]


def _split_list(text: str) -> tuple[str, str]:
    """A comma list as its finished part, ready to be added to, and the item being typed."""
    done, comma, last = text.rpartition(",")
    return f"{done}{comma} " if comma else "", last.strip()
