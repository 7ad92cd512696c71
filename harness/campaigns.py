"""Campaign files of chosen sizes, for the tests and the benchmarks of their limits."""

import base64
import io
import json
import zipfile

from PIL import Image

from bot.cogs.transfer.files import limits

FIRST_ID = 10**17


def campaign(characters=(), log=(), **more):
    top = {"format": limits.FORMAT, "version": limits.VERSION, "settings": {}}
    whole = top | {"characters": list(characters), "log": list(log)} | more
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode()


def zipped(data, level=None):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=level) as archive:
        archive.writestr("table.json", data)
    return file.getvalue()


def member(number=0, entries="Climb: 3\n", **more):
    name = f"Hero {number}"
    return {"name": name, "sheet": f"Name: {name}\nThreshold: 12\n{entries}", **more}


def line(text="rolls", **more):
    return {"at": "2026-01-01T00:00:00Z", "topic": "roll", "user": "Ayla", "text": text, **more}


def locks(count, task="door"):
    return [{"skill": "Climb", "task": f"{task} {n} of many", "rank": 3} for n in range(count)]


def scripts(count, text):
    return [{"markdown": f"# Tale {n}\n{text}"} for n in range(count)]


def past_each_limit():
    """For each limit, a function that makes a file just past it, under words of its refusal."""

    def over(limit):
        return limit.size + 1

    def members(limit, each, make):
        return [member(n, **make(each)) for n in range(limit.size // each + 1)]

    def portrait(side):
        Image.new("RGB", (side, side)).save(file := io.BytesIO(), "WEBP")
        return base64.b64encode(file.getvalue()).decode()

    def nested(depth):
        return [nested(depth - 1)] if depth else 0

    def typed(count):
        return "".join(f"<@{FIRST_ID + n}>" for n in range(count, count + 500))

    def text(field):
        return lambda length: {field: "A" * length}

    files = {
        limits.FILE: lambda: b" " * over(limits.FILE),
        limits.FIELDS: lambda: campaign(**{f"f{n}": 0 for n in range(limits.FIELDS.size)}),
        limits.DEPTH: lambda: campaign(extra=nested(limits.DEPTH.size)),
        limits.VALUES: lambda: zipped(
            campaign(log=[[n % 10 for n in range(9000)]] * (limits.VALUES.size // 9000 + 1)), 1
        ),
        limits.PART_LENGTH: lambda: campaign(extra="A" * 2 * limits.PART_LENGTH.size),
        limits.PART_VALUES: lambda: campaign(log=[[0] * limits.PART_VALUES.size]),
        limits.SHEETS: lambda: campaign(map(member, range(over(limits.SHEETS)))),
        limits.SHEET_TEXT: lambda: campaign(members(limits.SHEET_TEXT, 10**5, text("sheet"))),
        limits.PORTRAITS: lambda: zipped(
            campaign(
                members(
                    limits.PORTRAITS, 250_000, lambda n: {"portrait": str([*range(n // 5)])[:n]}
                )
            ),
            1,
        ),
        limits.PORTRAIT_BYTES: lambda: campaign(
            [member(portrait=base64.b64encode(bytes(over(limits.PORTRAIT_BYTES))).decode())]
        ),
        limits.PORTRAIT_SIDE: lambda: campaign(
            [member(portrait=portrait(over(limits.PORTRAIT_SIDE)))]
        ),
        limits.LOCKS: lambda: campaign(members(limits.LOCKS, 500, lambda n: {"locks": locks(n)})),
        limits.SHEET_LOCKS: lambda: campaign([member(locks=locks(over(limits.SHEET_LOCKS)))]),
        limits.ADVENTURES: lambda: campaign(adventures=scripts(over(limits.ADVENTURES), "")),
        limits.ADVENTURE_TEXT: lambda: campaign(
            adventures=scripts(4, "A" * (limits.ADVENTURE_TEXT.size // 4))
        ),
        limits.ADVENTURE_LINES: lambda: campaign(
            adventures=scripts(4, "\n" * (limits.ADVENTURE_LINES.size // 4))
        ),
        limits.LINES: lambda: zipped(campaign(log=[{}] * 300_000)),
        limits.LINE_LENGTH: lambda: campaign(log=[line("A" * over(limits.LINE_LENGTH))]),
        limits.LINE_DICE: lambda: campaign(log=[line(faces=[[6, 1]] * over(limits.LINE_DICE))]),
        limits.MENTIONS: lambda: campaign(
            log=[line("@" * 10_000)] * (limits.MENTIONS.size // 10_000 + 1)
        ),
        limits.PEOPLE: lambda: campaign(
            log=[line(typed(n)) for n in range(0, over(limits.PEOPLE), 500)]
        ),
    }
    return {f"{limit.most:,} {limit.what}": make for limit, make in files.items()} | {
        f"{limits.UNPACKED.most} MiB at most": lambda: zipped(
            campaign(log=[line(str([*range(3000)]))] * 2100), 1
        ),
        f"{limits.SWELLING} times its size": lambda: zipped(
            campaign(log=[line("A" * 19_000)] * 1600)
        ),
    }
