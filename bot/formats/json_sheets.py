"""Sheets as JSON."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from itertools import accumulate
from typing import Any

from bot.domain.names import printable
from bot.domain.sheets import Sheet
from bot.formats.details import ENTRY_DETAILS, Detail, take_entry, take_move
from bot.formats.draft import Draft, another_draft
from bot.formats.extras import PARTS, take_exact
from bot.formats.markup import excerpt, quoted
from bot.formats.moves import TERMS, Term
from bot.formats.reading import SheetError, at, located
from bot.formats.records import take_value
from bot.formats.text_reader import SheetLines
from bot.formats.words import (
    EXTRAS,
    FIELDS,
    OUTSIDE_COMBAT,
    SECTIONS,
    Section,
    whole_number,
    word_key,
)

VERSION = 1
MOST_VALUES = 50_000
DEEPEST = 20

_STRING = re.compile(r'"(?>(?:[^"\\]++|\\.)*)"?', re.DOTALL)
_LISTS = ("sheets", "characters")
_DICE = (Term.ADVANTAGE, Term.DISADVANTAGE)


def write_json(sheets: Sequence[Sheet]) -> bytes:
    """One sheet a line: an indented party would soon outgrow the size of an import."""
    lines = (json.dumps(_members(sheet), ensure_ascii=False) for sheet in sheets)
    body = ",\n".join(f"  {line}" for line in lines)
    return f'{{"version": {VERSION}, "sheets": [\n{body}\n]}}\n'.encode()


def read_json(text: str) -> tuple[list[Draft], list[str]]:
    _check_size(text)
    document = _parsed(text)
    notices = []
    members = document if isinstance(document, dict) else {"sheets": document}
    version = _pop(members, "version")
    if version is None:
        notices.append(f"The file states no version, so it was read as version {VERSION}.")
    else:
        _check_version(version)
    listed = _pop(members, *_LISTS)
    if listed is None:
        listed = [members]
    elif members:
        notices.append(f"Skipped, as no part of a sheet: {excerpt(', '.join(members))}.")
    if not isinstance(listed, list):
        raise SheetError("“sheets” must be a list, with one object for each character.")
    drafts: list[Draft] = []
    for number, sheet in enumerate(listed, 1):
        draft = another_draft(drafts, f"sheet {number}")
        if not isinstance(sheet, dict):
            raise SheetError(located(draft.place, 'A sheet is an object: {"name": "Ayla", …}.'))
        for label, value in sheet.items():
            _take_member(draft, label, value)
    return drafts, notices


def _members(sheet: Sheet) -> dict[str, Any]:
    def stated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        """Without what is absent or false. A stance of null says something, so it stays."""
        return {
            "max" if key == "most" else key: value
            for key, value in pairs
            if key == "stance"
            or not (value is None or value is False or value == () or (key in _DICE and not value))
        }

    return {"name": sheet.name, "game": sheet.game} | asdict(sheet, dict_factory=stated)


def _parsed(text: str) -> Any:
    """Numbers stay as they were written, so that a huge one costs nothing."""
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_int=str, parse_float=str, parse_constant=str
        )
    except json.JSONDecodeError as error:
        raise SheetError(
            f"Line {error.lineno}, column {error.colno}: This is not valid JSON ({error.msg}). "
            "Check the commas, quotes and brackets there."
        ) from None


def _check_size(text: str) -> None:
    bare = _STRING.sub("", text)
    steps = (1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    if max(accumulate(steps), default=0) > DEEPEST:
        raise SheetError(f"This JSON is nested too deeply: it can have at most {DEEPEST} levels.")
    if sum(map(bare.count, ",[{")) > MOST_VALUES:
        raise SheetError(f"A JSON file can hold at most {MOST_VALUES:,} values. Split it.")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for label, value in pairs:
        if label in members:
            raise SheetError(f"One object in this JSON has {excerpt(label)} twice. Keep one.")
        members[label] = value
    return members


def _pop(members: dict[str, Any], *keys: str) -> Any:
    label = next((label for label in members if word_key(label) in keys), None)
    return None if label is None else members.pop(label)


def _check_version(version: Any) -> None:
    with at(""):
        number = whole_number("The version", _text("", "version", version))
    if number != VERSION:
        raise SheetError(
            f"This file is version {number}, and this bot reads version {VERSION}. "
            "Export it as text instead, or ask the host to upgrade the bot."
        )


def _text(place: str, label: str, value: Any) -> str:
    if isinstance(value, list | dict):
        cause = f"{excerpt(label)} is nested too deeply: it must be one number or text."
        raise SheetError(located(place, cause))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return printable(value or "")


def _take_member(draft: Draft, label: str, value: Any) -> None:
    key = word_key(label)
    section = SECTIONS.get(key)
    if isinstance(value, list | dict):
        draft.sections.add(section)
    if key in FIELDS or not isinstance(value, list | dict):
        take_value(draft, draft.place, printable(label), _text(draft.place, label, value))
    elif section is None:
        draft.tell(draft.place, f"{excerpt(label)} was skipped, as no part of a sheet.")
    elif isinstance(value, dict):
        for name, details in value.items():
            members = details if isinstance(details, dict) else {"value": details}
            entry: Any = {"name": name} | members
            if section is Section.MOVES and isinstance(details, str):
                entry = f"{quoted(name)}: {details}"
            _take_listed(draft, f"{draft.place}, {key}", section, entry)
    else:
        for number, entry in enumerate(value, 1):
            _take_listed(draft, f"{draft.place}, {key}, item {number}", section, entry)


def _take_listed(draft: Draft, place: str, section: Section, entry: Any) -> None:
    if section is Section.NOTES:
        parts = entry.values() if isinstance(entry, dict) else [entry]
        draft.note(place, ": ".join(_text(place, "note", part) for part in parts), marked=True)
    elif section is Section.MOVES and isinstance(entry, dict):
        _take_move(draft, place, entry)
    elif section in EXTRAS and isinstance(entry, dict):
        _take_extra(draft, place, section, entry)
    elif section is Section.DEFENDS_WITH:
        take_exact(draft, place, section, _text(place, section, entry), {})
    elif isinstance(entry, dict):
        name = _text(place, "name", _pop(entry, "name", "skill"))
        details: dict[Detail, str] = {}
        for label, value in entry.items():
            detail = ENTRY_DETAILS.get(word_key(label))
            if detail is None or detail in details:
                draft.tell(place, f"{excerpt(label)} was skipped, as no part of an entry.")
            elif detail is Detail.STANCE and value is None:
                details[detail] = OUTSIDE_COMBAT
            else:
                details[detail] = _text(place, label, value)
        take_entry(draft, place, section, name, details)
    else:
        SheetLines(draft, section).read_list(place, _text(place, section, entry))


def _take_extra(draft: Draft, place: str, section: Section, members: dict[str, Any]) -> None:
    name = _text(place, "name", _pop(members, "name", "item", "skill"))
    parts: dict[str, str] = {}
    for label, value in members.items():
        part = PARTS.get(word_key(label))
        if part is None or part in parts:
            draft.tell(place, f"{excerpt(label)} was skipped, as no part of an entry.")
        else:
            parts[part] = _text(place, label, value)
    take_exact(draft, place, section, name, parts)


def _take_move(draft: Draft, place: str, members: dict[str, Any]) -> None:
    name = _text(place, "name", _pop(members, "name", "move"))
    terms: dict[Term, list[str]] = {}
    for label, value in members.items():
        term = TERMS.get(word_key(label))
        if term is None or term in terms:
            draft.tell(place, f"{excerpt(label)} was skipped, as no part of a move.")
        elif term is Term.AGAINST:
            skills = value if isinstance(value, list) else _text(place, label, value).split(",")
            terms[term] = [_text(place, label, skill) for skill in skills]
        else:
            terms[term] = [
                _text(place, label, str(int(value)) if isinstance(value, bool) else value)
            ]
    if terms:
        take_move(draft, place, name, terms)
    else:
        draft.tell(place, f"{excerpt(name)} names no skill, so it was skipped.")
