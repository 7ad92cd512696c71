"""A table's log as Markdown, CSV or JSON."""

import json
import re
from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from itertools import groupby

from bot.domain.highlights import Details
from bot.domain.log import Entry
from bot.domain.people import FORGOTTEN
from bot.formats.cells import write_csv

VERSION = 1

_COLUMNS = (
    "time",
    "number",
    "topic",
    "subject",
    "text",
    "dice",
    "struck",
    "secrecy",
    "user",
    "user_id",
    "channel_id",
    "targets",
    "task",
    "imported",
)
_MARKUP = re.compile(r"[\\`*_~\[\]<>|&]")


class LogFormat(StrEnum):
    """Each is its file's extension."""

    MARKDOWN = "md"
    CSV = "csv"
    JSON = "json"


def write_log(entries: Sequence[Entry], form: LogFormat) -> bytes:
    """Write each entry's `text`, never its `full_text`."""
    if form is LogFormat.MARKDOWN:
        return _markdown(entries).encode()
    rows = map(entry_fields, entries)
    if form is LogFormat.CSV:
        return write_csv([_COLUMNS, *(row.values() for row in rows)])
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    return f'{{"version": {VERSION}, "entries": [\n{lines}\n]}}\n'.encode()


def entry_fields(entry: Entry) -> dict[str, object]:
    """Discord's ids are text, since they are too long for the numbers of JavaScript."""
    details = entry.details or Details()
    values = (
        written_time(entry.at),
        entry.number,
        entry.topic.value,
        entry.who,
        entry.text,
        " ".join(f"d{sides}:{face}" for sides, face in entry.faces),
        entry.struck,
        entry.audience.secrecy.value,
        entry.user_name,
        None if entry.user_id == FORGOTTEN else str(entry.user_id),
        str(entry.channel_id),
        "; ".join(details.targets),
        details.task,
        entry.imported,
    )
    return dict(zip(_COLUMNS, values, strict=True))


def written_time(at: datetime) -> str:
    return f"{at:%Y-%m-%dT%H:%M:%SZ}"


def _markdown(entries: Sequence[Entry]) -> str:
    lines = ["# Table log", "", "Times are UTC."]
    for day, of_day in groupby(entries, lambda entry: entry.at.date()):
        lines += ["", f"## {day}", "", *map(_item, of_day)]
    return "\n".join(lines) + "\n"


def _item(entry: Entry) -> str:
    words = f"**{_literal(entry.who)}** {_literal(entry.text)}"
    if entry.struck:
        words = f"~~{words}~~ (struck)"
    number = f" #{entry.number}" if entry.number else ""
    secrecy = "" if entry.audience.open else f" ({entry.audience.secrecy})"
    return f"- {entry.at:%H:%M}{number} {words}{secrecy}{' (imported)' * entry.imported}"


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", "; ".join(text.splitlines()))
