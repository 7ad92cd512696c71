"""A sheet's skills as typed, and the checks that rolls and contests share."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from bot.domain import wording
from bot.domain.audience import EVERYONE
from bot.domain.names import LABEL_MARK, checked_text, close_names, split_names
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.refusals import Refusal
from bot.domain.sheets import LegendsSheet, SavedMove, entry_named
from bot.games.legends.stage import Figure
from rules.legends.pool import Pool
from rules.legends.skill import Defence, dice_range

UNTRAINED = "Untrained"

_RANK_LABEL = re.compile(f"{LABEL_MARK}rank [0-9]+$")


@dataclass(frozen=True)
class Numbers:
    skill: str
    rank: int
    threshold: int
    sheet_rank: int | None
    flags: tuple[str, ...]


def numbers(figure: Figure, name: str, rank: int | None, threshold: int | None) -> Numbers:
    """A sheet's numbers for a skill, with typed ones in their place and flagged."""
    sheet, veiled = figure.sheet, not EVERYONE.unveils(figure.actor)
    skill = entry_named(sheet.skills, name)
    name = skill.name if skill else checked_text("A skill's name", name)
    own_rank, own_threshold = skill.rank if skill else 0, sheet.threshold_for(skill)
    flags = []
    if rank is not None and veiled:
        flags.append(f"A typed rank overrides {sheet.name}'s sheet.")
    elif rank not in (None, own_rank):
        flags.append(f"Typed rank {rank}; {sheet.name}'s sheet has {own_rank} in {name}.")
    if threshold not in (None, own_threshold) and veiled:
        flags.append(f"A typed Threshold overrides {sheet.name}'s sheet.")
    elif threshold not in (None, own_threshold):
        flags.append(f"Typed Threshold {threshold}; {sheet.name}'s sheet has {own_threshold}.")
    return Numbers(
        name,
        own_rank if rank is None else rank,
        threshold or own_threshold,
        skill.rank if skill else None,
        tuple(flags),
    )


def check_count(rank: int, opposition: int, count: int) -> None:
    allowed = dice_range(rank, opposition)
    if count not in allowed:
        span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else f"exactly {allowed[0]}"
        raise Refusal(
            f"Rank {rank} against opposition {opposition} rolls {span} "
            f"{'die' if allowed[-1] == 1 else 'dice'}, not {count}. Leave the dice option out."
        )


def skill_names(text: str | None, *sheets: LegendsSheet | None) -> tuple[str, ...]:
    """The skills or their labels in a list, spelled as on the sheet. A name may hold commas."""
    skills = [skill for sheet in sheets if sheet for skill in sheet.skills]
    parts = split_names(text or "", lambda name: entry_named(skills, name))
    names = (
        skill.name if (skill := entry_named(skills, part)) else _unlabelled(part) for part in parts
    )
    return tuple(dict.fromkeys(names))


def _unlabelled(skill: str) -> str:
    return checked_text("A skill's name", _RANK_LABEL.sub("", skill))


def saved_move(sheet: LegendsSheet, name: str) -> SavedMove | None:
    """The move that a typed skill stands for. Of a move and a skill with one name, it is the move,
    unless the skill's own label was picked, or the move rolls another skill.
    """
    move = None if _RANK_LABEL.search(name) else entry_named(sheet.moves, name)
    return None if move in sheet.misnamed_moves else move


def defences(
    sheet: LegendsSheet, against: Sequence[str], extra: Callable[[str], int] = lambda _: 0
) -> tuple[Defence, ...]:
    """A target reacts with an opposing skill that they have; if none is named, with any.

    `extra` gives a skill's green dice less its red ones.
    """
    named = [skill for name in against if (skill := entry_named(sheet.skills, name))]
    trained = tuple(
        Defence(skill.name, skill.rank, sheet.threshold_for(skill), extra(skill.name))
        for skill in (named if against else sheet.skills)
    )
    lacking = against[0] if against else UNTRAINED
    return trained if named else (*trained, Defence(lacking, 0, sheet.threshold, extra(lacking)))


def unknown_skill(
    sheets: list[LegendsSheet], skill: str, field: str, untrained: Choice, also: Sequence[str] = ()
) -> Unsettled:
    """Ask what was meant by a skill that none of these sheets has."""
    names = list(dict.fromkeys(known.name for sheet in sheets for known in sheet.skills))
    names += [name for name in also if name not in names]
    close = close_names(skill, names)
    whose = f"{sheets[0].name}'s sheet" if len(sheets) == 1 else "any of their sheets"
    hint = f" Did you mean {' or '.join(close)}?" if close else ""
    return Unsettled(
        Question(
            f"{skill} is not on {whose}.{hint} An untrained skill is rank 0.",
            (*(Choice(name, field, name) for name in close), untrained),
            tuple(Choice(name, field, name) for name in names if name not in close),
            "Another skill",
        )
    )


def kept(pool: Pool | None, removed: Collection[int]) -> Pool:
    if pool is None or pool.final:
        raise Refusal("No keep is waiting there, so nothing changed.")
    try:
        return pool.without(removed)
    except ValueError:
        raise Refusal(f"Remove exactly {wording.dice_count(pool.extra)}.") from None
