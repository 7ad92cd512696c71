"""A table's log as Markdown, CSV or JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import StrEnum
from itertools import groupby

from bot.domain import story
from bot.domain.highlights import Details, Mark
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
_STRUCTURE = re.compile(r"(\\*)(<|(?<=\])[(:]|```|~~~|^[#=]|^-(?=-*$))", re.MULTILINE)
"""What an author's Markdown may not hold in a file: HTML, links, fences and headings."""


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
    """The story comes first. All the rolls, rulings and changes to sheets follow it."""
    blocks = []
    for day, of_day in groupby(entries, lambda entry: entry.at.date()):
        if told := [block for entry in of_day for block in _story(entry)]:
            blocks += [f"## {day}", *told]
    blocks = ["# The story", *blocks] if blocks else []
    if others := [entry for entry in entries if not story.is_speech(entry)]:
        blocks += ["# Table log", "Times are UTC."]
    for day, of_day in groupby(others, lambda entry: entry.at.date()):
        blocks += [f"## {day}", "\n".join(map(_item, of_day))]
    return "\n\n".join(blocks) + "\n"


def _story(entry: Entry) -> Iterator[str]:
    """A line's paragraphs in the story."""
    if story.is_speech(entry):
        words = _STRUCTURE.sub(r"\1\1\\\2", entry.text)
        plain = not (entry.details and (entry.details.targets or entry.details.highlights))
        lead = f"**{_literal(entry.who)}** {_literal(story.speaking(entry))}"
        if plain:
            yield f"**{_literal(entry.who)}:** {words}" if entry.subject else words
        else:
            yield f"{lead}: {words}" if words else f"{lead}."
        return
    secrecy = "" if entry.audience.open else f" ({entry.audience.secrecy})"
    for start in [] if entry.struck else story.highlights_of(entry, Mark.SCENE_START):
        yield f"### {_literal(start.what) or 'A new scene'}"
    for beat in story.beats(entry):
        yield f"*{_literal(beat.who)} {_literal(beat.what.rstrip('.'))}{secrecy}.*"


def _item(entry: Entry) -> str:
    words = f"**{_literal(entry.who)}** {_literal(entry.text)}"
    if entry.struck:
        words = f"~~{words}~~ (struck)"
    number = f" #{entry.number}" if entry.number else ""
    secrecy = "" if entry.audience.open else f" ({entry.audience.secrecy})"
    return f"- {entry.at:%H:%M}{number} {words}{secrecy}{' (imported)' * entry.imported}"


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", "; ".join(text.splitlines()))
