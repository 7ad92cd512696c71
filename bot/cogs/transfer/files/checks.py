"""Making each part of a campaign's file fit to store, or refusing it."""

import base64
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from typing import TypeVar

from bot.cogs.scenes.model import LABEL_LENGTH, MOST_COUNTERS, VALUES, Counter
from bot.cogs.transfer.files import limits as file_limits
from bot.cogs.transfer.model import Campaign, Failure, Happening, Member, Script
from bot.core import prepared
from bot.domain import limits
from bot.domain.adventures import Part
from bot.domain.log import GAME_DICE
from bot.domain.names import checked_text, name_key, printable, tidy
from bot.domain.refusals import Refusal, check_range
from bot.domain.rewrite import map_leaves
from bot.domain.sheets import HEALTHS, Sheet
from bot.formats import read_text
from bot.formats.adventures.reading import read_adventure
from rules.legends.skill import RANKS

T = TypeVar("T")

_NUMBERS = range(1, 10**9)
_ID = re.compile("[1-9][0-9]{0,18}")
_SEAL = re.compile("[0-9a-f]{64}")
_TIMES = (datetime(2015, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC))


def campaign(top: Campaign, members: Iterable[Member]) -> tuple[Campaign, tuple[Sheet, ...]]:
    """The campaign with these characters, and their sheets."""
    check_range("Damage per Health", top.settings.damage_per_health, limits.DAMAGE_PER_HEALTH)
    check_range("The hours before a reminder", top.settings.remind_after, limits.REMIND_AFTER)
    pairs = [_checked_member(_printable(member)) for member in members]
    if len({member.key for member, _ in pairs}) < len(pairs):
        raise Refusal("Someone has two characters of one name.")
    left = tuple(text[: limits.NOTE_LENGTH] for text in top.left_behind[: file_limits.SHEETS.size])
    checked = replace(top, characters=tuple(member for member, _ in pairs))
    return replace(checked, left_behind=_printable(left)), tuple(sheet for _, sheet in pairs)


def line(found: Happening) -> Happening:
    dated = found.at.tzinfo is not None and _TIMES[0] <= found.at <= _TIMES[1]
    fair = all(sides in GAME_DICE and 1 <= face <= sides for sides, face in found.faces)
    if not (dated and fair and (found.number is None or found.number in _NUMBERS)):
        raise Refusal("A line of its log has an impossible time, die or number.")
    file_limits.LINE_LENGTH.check(len(repr(found.details)))
    return found.with_text(printable)


def sheet_of(member: Member) -> Sheet:
    sheets = read_text(member.sheet).sheets
    if len(sheets) != 1:
        raise Refusal(f"{member.name[: limits.NAME_LENGTH]} has more than one sheet.")
    return sheets[0]


def parts_of(script: Script) -> tuple[Part, ...]:
    reading = read_adventure(script.markdown, prepared.specs())
    for at, why in reading.mistakes[:1]:
        raise Refusal(f"Line {at} of the adventure {reading.parts[0].title}: {why}")
    return tuple(reading.parts)


def _printable(value: T) -> T:
    return map_leaves(value, lambda leaf: printable(leaf) if type(leaf) is str else leaf)


def _checked_member(member: Member) -> tuple[Member, Sheet]:
    sheet, player_id = sheet_of(member), member.player_id
    if player_id is not None and not (_ID.fullmatch(player_id) and int(player_id) < 2**63):
        raise Refusal(f"The player of {sheet.name} has no id.")
    check_range(f"The Health that {sheet.name} has lost", member.health_lost, range(HEALTHS.stop))
    check_range("The number of counters", len(member.counters), range(MOST_COUNTERS + 1))
    counters = tuple(map(_checked_counter, member.counters))
    if len({name_key(counter.name) for counter in counters}) < len(counters):
        raise Refusal(f"{sheet.name} has two counters of one name.")
    if member.portrait and not _is_portrait(member.portrait):
        raise Refusal(f"The portrait of {sheet.name} cannot be read.")
    checked = replace(
        member,
        name=sheet.name,
        npc=sheet.npc,
        player=tidy(member.player)[: limits.NAME_LENGTH],
        counters=counters,
        locks=tuple(map(_checked_lock, member.locks)),
    )
    return checked, sheet


def _checked_counter(counter: Counter) -> Counter:
    name = checked_text("A counter's name", counter.name, LABEL_LENGTH)
    check_range(name, counter.value, VALUES)
    check_range(f"The maximum of {name}", counter.most or 0, range(VALUES.stop))
    return replace(counter, name=name)


def _checked_lock(lock: Failure) -> Failure:
    """A task may have outgrown its limit, where "a former player" took the place of a name."""
    check_range("A lock's rank", lock.rank, RANKS)
    if lock.seal is not None and not _SEAL.fullmatch(lock.seal):
        raise Refusal("A lock's seal cannot be read.")
    task = checked_text("A task", tidy(lock.task)[: limits.TASK_LENGTH], limits.TASK_LENGTH)
    return replace(lock, skill=checked_text("A skill's name", lock.skill), task=task)


def _is_portrait(text: str) -> bool:
    from PIL import Image

    try:
        data = base64.b64decode(text, validate=True)
        file_limits.PORTRAIT_BYTES.check(len(data))
        with Image.open(BytesIO(data), formats=["WEBP"]) as picture:
            file_limits.PORTRAIT_SIDE.check(max(picture.size))
            return picture.load() is not None
    except (ValueError, OSError, Image.DecompressionBombError, Image.DecompressionBombWarning):
        return False
