"""The heaviest campaigns: importing each, and then all that reads or writes what it left."""

import asyncio
import base64
import io
import random
from collections.abc import AsyncIterator
from functools import partial

from PIL import Image

from benchmarks.neighbours.trial import SECONDS_CAP, Trials, answer
from benchmarks.report import Row
from bot.cogs.transfer.files import limits
from bot.domain.limits import NAME_LENGTH, SHEET_ENTRIES, SHEETS_PER_USER, TASK_LENGTH
from harness.campaigns import campaign, line, locks, member, past_each_limit, zipped
from harness.standin import Upload
from harness.standin.venue import Table
from harness.standin.world import Message, User

_HEIR = User("Noor")
_WIDE = "🎲"
"""One such character makes Python keep four bytes for each in the same text."""


async def cases(trials: Trials) -> AsyncIterator[Row]:
    for what, make in (("the largest log", _largest_log), ("the most sheets", _most_sheets)):
        table = (await trials.venue.table()).elsewhere()
        file = Upload("table.zip", zipped(make(table)))
        yield await trials.run(f"`/table import` of {what}", partial(_import, table, file))
        for command in ("table export", "privacy export"):
            yield await trials.run(f"`/{command}` of that", partial(_export, table, command))
        if make is _largest_log:
            name = "`/log export` of that in each format, `/log dice` and `/log recap`"
            yield await trials.run(name, partial(_read_log, table))
    yield await trials.run("`/sheet export` of that in each format", partial(_export_sheets, table))
    name = "**Claim** of as many sheets as a player may keep"
    yield await trials.run(name, partial(_claim, table))
    name = f"`/locks show`, `/locks lift` and a changed sheet, among {limits.LOCKS.most:,} locks"
    yield await trials.run(name, partial(_use_locks, table))

    files = {named: Upload("table.zip", make()) for named, make in past_each_limit().items()}
    yield await trials.refusals((await trials.venue.table()).judge, "table import", files)


def _largest_log(table: Table) -> bytes:
    """As many lines, bytes and mentions as a file may hold, each line by the one who imports it."""
    dice, count = random.Random(1), limits.LINES.size
    named = "@Judge " * (limits.MENTIONS.size // count)

    def lines(padding: int) -> bytes:
        throws = ([[6, dice.randint(1, 6)] for _ in range(32)] for _ in range(count))
        details = {"task": "door", "highlights": [{"mark": "success", "who": "Hero", "number": 9}]}
        text = f"{_WIDE} {named}{'x' * padding}"
        return campaign(log=[line(text, user="Judge", faces=f, details=details) for f in throws])

    return lines((limits.UNPACKED.size - len(lines(0))) // count)


def _most_sheets(table: Table) -> bytes:
    """Every limit on sheets is all but met, and the log takes the room that is left."""
    count = limits.SHEETS.size
    width = min(NAME_LENGTH, limits.SHEET_TEXT.size // count // SHEET_ENTRIES - 6)
    skills = "".join(f"{_skill(n, width)}: 3\n" for n in range(SHEET_ENTRIES - 1))
    owners = [table.judge.user, _HEIR, User("Sam")]
    members = []
    for n in range(count):
        owner = owners[n // SHEETS_PER_USER]
        members.append(member(n, f"Climb: 3\n{skills}", player_id=str(owner.id), player=owner.name))
    for n in range(limits.LOCKS.size // limits.SHEET_LOCKS.size):
        members[n]["locks"] = locks(limits.SHEET_LOCKS.size, _WIDE + "x" * (TASK_LENGTH - 15))
    # They cannot be packed, so an upload's size bounds them before their own limit does.
    room = limits.FILE.size - 1024**2
    for each in members:
        picture = _noise(224)
        if (room := room - len(picture)) > 0:
            each["portrait"] = base64.b64encode(picture).decode()
    spare = (limits.UNPACKED.size - len(campaign(members))) // limits.LINES.size
    text = "x" * (spare - len(campaign(log=[line("")])) + len(campaign()) - 1)
    return campaign(members, [line(text)] * limits.LINES.size)


def _skill(number: int, width: int) -> str:
    return f"Skill {chr(97 + number % 26)}{chr(97 + number // 26)} {_WIDE}".ljust(width, "x")


def _noise(side: int) -> bytes:
    picture = Image.frombytes("RGB", (side, side), random.randbytes(3 * side**2))
    picture.save(file := io.BytesIO(), "WEBP", quality=85, method=0)
    return file.getvalue()


async def _import(table: Table, file: Upload) -> None:
    preview = await answer(table.judge.slash("table import", file=file), "Import this campaign?")
    assert await table.judge.click(preview, "Import").acknowledged()
    await table.venue.discord.until(lambda: _arrival(table), SECONDS_CAP)


def _arrival(table: Table) -> Message | None:
    return next((m for m in table.channel.messages if "has moved here" in m.text), None)


async def _export(table: Table, command: str, **options: str) -> None:
    reply = await answer(table.judge.slash(command, **options))
    assert reply.files, reply.text
    assert len(reply.files[0].data) <= limits.FILE.size, "too large for Discord"


async def _read_log(table: Table) -> None:
    for form in ("markdown", "csv", "json"):
        await _export(table, "log export", format=form)
    await answer(table.judge.slash("log dice"), "d6")
    await answer(table.judge.slash("log recap", since="2026-01-01"), "Hero")


async def _export_sheets(table: Table) -> None:
    for form in ("text", "csv", "json"):
        await _export(table, "sheet export", format=form)


async def _claim(table: Table) -> None:
    heir = table.venue.discord.actor(_HEIR, table.channel)
    await answer(heir.click(_arrival(table), "Claim"), "You now have")


async def _use_locks(table: Table) -> None:
    judge = table.judge
    await answer(judge.click(await answer(judge.slash("locks show"), "Page 1"), "Next"), "Page 2")
    await asyncio.gather(*(judge.autocomplete("locks lift", "task", "xx 7"[:n]) for n in range(5)))
    await answer(judge.slash("locks lift", task="no such task"), "No lock")
    await answer(judge.slash("roll", character="Hero 0", skill="Climb", opposition=3, task="new"))
    locked = range(limits.LOCKS.size // limits.SHEET_LOCKS.size)
    renamed = "\n".join(member(n, "Climbing: 4\n")["sheet"] for n in locked)
    question = await answer(judge.slash("sheet import", file=Upload("a.txt", renamed.encode())))
    await answer(judge.click(question, "Overwrite"), "Imported")
