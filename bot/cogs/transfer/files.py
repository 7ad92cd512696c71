"""A campaign to and from its file: JSON, zipped if it is large. Both ways are slow."""

import base64
import json
import re
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from io import BytesIO

from pydantic import TypeAdapter, ValidationError

from bot.cogs.transfer.model import Campaign, Failure, Happening, Member
from bot.domain import limits
from bot.domain.log import GAME_DICE
from bot.domain.names import checked_text, name_key, printable, tidy
from bot.domain.refusals import Refusal, check_range
from bot.domain.rewrite import map_leaves
from bot.domain.sheets import HEALTHS, Sheet
from bot.formats import read_text
from bot.games.legends.scenes.model import LABEL_LENGTH, MOST_COUNTERS, VALUES, Counter
from rules.legends.skill import RANKS

FORMAT = "legends-bot table"
VERSION = 1
FILE_BYTES = 10 * 1024**2
UNPACKED_BYTES = 32 * 1024**2
MOST_CHARACTERS = 500
MOST_LINES = 20_000

_PORTRAIT_BYTES = 200_000
_PORTRAIT_SIDE = 512
_LOCKS = 1000
_LINE_LENGTH = 20_000
_NUMBERS = range(1, 10**9)
_ID = re.compile("[1-9][0-9]{0,18}")
_TIMES = (datetime(2015, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC))
_AGAIN = "Nothing was imported. Use a file as /table export made it."

_adapter: Callable[[type], TypeAdapter[Campaign]] = cache(TypeAdapter)


def write(campaign: Campaign) -> bytes:
    fields = _adapter(Campaign).dump_python(campaign, mode="json", exclude_none=True)
    whole = {"format": FORMAT, "version": VERSION, **fields}
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode()


def to_upload(campaign: Campaign, most_bytes: int) -> tuple[str, bytes, int]:
    """A file's name and bytes, and how many lines of the log it holds: the newest that fit."""
    most_bytes = min(most_bytes, FILE_BYTES)
    while True:
        data = write(campaign)
        if len(data) <= most_bytes:
            return "table.json", data, len(campaign.log)
        packed = BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("table.json", data)
        if packed.tell() <= most_bytes and len(data) <= UNPACKED_BYTES:
            return "table.zip", packed.getvalue(), len(campaign.log)
        if not campaign.log:
            raise Refusal("These sheets and portraits are too large for a file. Remove portraits.")
        campaign = replace(campaign, log=campaign.log[(len(campaign.log) + 1) // 2 :])


def check_size(size: int) -> None:
    if size > FILE_BYTES:
        raise Refusal(f"A table's file is at most {FILE_BYTES // 1024**2} MiB. {_AGAIN}")


def read(data: bytes) -> Campaign:
    """A campaign of which every part is fit to store, or a refusal."""
    check_size(len(data))
    try:
        whole = json.loads(_unpacked(data))
    except (ValueError, RecursionError):
        raise Refusal(f"That file is damaged, or is not a table's export. {_AGAIN}") from None
    if not (isinstance(whole, dict) and whole.get("format") == FORMAT):
        raise Refusal("That is not a table's export. For sheets, use /sheet import.")
    if whole.get("version") != VERSION:
        newer = type(whole.get("version")) is int and whole["version"] > VERSION
        cause = "is from a newer release: ask the host to upgrade" if newer else "is damaged"
        raise Refusal(f"That file {cause}. Nothing was imported.")
    try:
        return _checked(_adapter(Campaign).validate_python(whole))
    except ValidationError as error:
        place = printable(".".join(map(str, error.errors()[0]["loc"])))[: limits.NAME_LENGTH]
        raise Refusal(f"That file is damaged, at {place}. {_AGAIN}") from None
    except Refusal as refusal:
        raise Refusal(f"That file is damaged. {refusal} {_AGAIN}") from None


def reread(text: str) -> tuple[Campaign, tuple[Sheet, ...]]:
    """A campaign that `read` has passed, and its characters' sheets."""
    campaign = _adapter(Campaign).validate_json(text)
    return campaign, tuple(map(sheet_of, campaign.characters))


def sheet_of(member: Member) -> Sheet:
    sheets = read_text(member.sheet).sheets
    if len(sheets) != 1:
        raise Refusal(f"{member.name} has more than one sheet.")
    return sheets[0]


def _unpacked(data: bytes) -> bytes:
    if not data.startswith(b"PK"):
        return data
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            [inner] = archive.infolist()
            if inner.file_size > UNPACKED_BYTES or inner.compress_type > zipfile.ZIP_DEFLATED:
                raise Refusal(f"That file unpacks to more than a table's export can be. {_AGAIN}")
            with archive.open(inner) as packed:
                return packed.read(UNPACKED_BYTES)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError from error


def _checked(campaign: Campaign) -> Campaign:
    check_range("The number of characters", len(campaign.characters), range(MOST_CHARACTERS + 1))
    check_range("The number of lines", len(campaign.log), range(MOST_LINES + 1))
    check_range("Damage per Health", campaign.settings.damage_per_health, limits.DAMAGE_PER_HEALTH)
    check_range("The hours before a reminder", campaign.settings.remind_after, limits.REMIND_AFTER)
    campaign = map_leaves(campaign, lambda leaf: printable(leaf) if type(leaf) is str else leaf)
    members = tuple(map(_checked_member, campaign.characters))
    if len({member.key for member in members}) < len(members):
        raise Refusal("Someone has two characters of one name.")
    for line in campaign.log:
        _check_line(line)
    left = tuple(text[: limits.NOTE_LENGTH] for text in campaign.left_behind[:MOST_CHARACTERS])
    return replace(campaign, characters=members, left_behind=left)


def _checked_member(member: Member) -> Member:
    sheet, player_id = sheet_of(member), member.player_id
    if player_id is not None and not (_ID.fullmatch(player_id) and int(player_id) < 2**63):
        raise Refusal(f"The player of {sheet.name} has no id.")
    check_range(f"The Health that {sheet.name} has lost", member.health_lost, range(HEALTHS.stop))
    check_range("The number of counters", len(member.counters), range(MOST_COUNTERS + 1))
    check_range("The number of locks", len(member.locks), range(_LOCKS + 1))
    counters = tuple(map(_checked_counter, member.counters))
    if len({name_key(counter.name) for counter in counters}) < len(counters):
        raise Refusal(f"{sheet.name} has two counters of one name.")
    if member.portrait and not _is_portrait(member.portrait):
        raise Refusal(f"The portrait of {sheet.name} cannot be read.")
    return replace(
        member,
        name=sheet.name,
        npc=sheet.npc,
        player=tidy(member.player)[: limits.NAME_LENGTH],
        counters=counters,
        locks=tuple(map(_checked_lock, member.locks)),
    )


def _checked_counter(counter: Counter) -> Counter:
    name = checked_text("A counter's name", counter.name, LABEL_LENGTH)
    check_range(name, counter.value, VALUES)
    check_range(f"The maximum of {name}", counter.most or 0, range(VALUES.stop))
    return replace(counter, name=name)


def _checked_lock(lock: Failure) -> Failure:
    """A task may have outgrown its limit, where "a former player" took the place of a name."""
    check_range("A lock's rank", lock.rank, RANKS)
    task = checked_text("A task", tidy(lock.task)[: limits.TASK_LENGTH], limits.TASK_LENGTH)
    return replace(lock, skill=checked_text("A skill's name", lock.skill), task=task)


def _is_portrait(text: str) -> bool:
    from PIL import Image

    try:
        data = base64.b64decode(text, validate=True)
        with Image.open(BytesIO(data), formats=["WEBP"]) as picture:
            small = len(data) <= _PORTRAIT_BYTES and max(picture.size) <= _PORTRAIT_SIDE
            return small and picture.load() is not None
    except (ValueError, OSError, Image.DecompressionBombError):
        return False


def _check_line(line: Happening) -> None:
    texts = (line.user, line.text, line.subject, line.full_text, repr(line.details))
    dated = line.at.tzinfo is not None and _TIMES[0] <= line.at <= _TIMES[1]
    fair = all(sides in GAME_DICE and 1 <= face <= sides for sides, face in line.faces)
    numbered = line.number is None or line.number in _NUMBERS
    if not (dated and fair and numbered) or any(len(t or "") > _LINE_LENGTH for t in texts):
        raise Refusal("A line of its log has an impossible time, die, number or length.")
