"""A row that holds entries or a move, each part under its own heading."""

import re
from dataclasses import dataclass, field
from string import digits

from bot.formats.details import (
    DETAILS,
    ENTRY_DETAILS,
    Detail,
    is_blank,
    take_entry,
    take_move,
)
from bot.formats.draft import Draft
from bot.formats.entries import is_detail, starts_with_number
from bot.formats.extras import take_exact
from bot.formats.markup import excerpt
from bot.formats.moves import TERMS, Term
from bot.formats.words import EXTRAS, FIELDS, SECTIONS, Field, Section, word_key

Cells = list[tuple[str, str]]
"""Each cell of a row after its heading."""

_ENTRY_COLUMNS = {"skill", "skills", "skillname", "action", "entry"}
_MOVE_COLUMNS = {"move", "moves", "movename", "savedmove", "savedmoves"}
_ITEM_COLUMNS = {"item", "items", "itemname"}
_COUNT_COLUMNS = {"count", "quantity", "qty", "amount"}
_KIND_COLUMNS = {"type", "kind", "section"}
_FEW_WORDS = re.compile(r"[^\W\d]+(?:[- ][^\W\d]+){0,2}")
_LIST_BREAK = re.compile(r"[,;/\n]| (?:and|or|&) ")


@dataclass(slots=True)
class _Listed:
    """An entry that is spread over several cells of a row."""

    name: str = ""
    details: dict[Detail, str] = field(default_factory=dict)
    threshold: str = ""
    """From a column headed only "Threshold", which may be the sheet's or the skill's own."""


def lists_by_row(labels: list[str]) -> bool:
    """Whether under these headings a character takes a row for each skill, move or item."""
    stems = set(map(_stem, labels))
    ranked = Detail.NUMBER in map(DETAILS.get, stems - {"level"})
    return bool(stems & _ENTRY_COLUMNS and ranked) or _lists_moves(stems) or _lists_items(stems)


def is_entry_column(label: str) -> bool:
    return _stem(label) in _ENTRY_COLUMNS


def sections_under(labels: list[str]) -> set[Section | None]:
    """The sections that these headings have a column for."""
    stems = map(_stem, labels)
    return {Section.MOVES if stem in _MOVE_COLUMNS else SECTIONS.get(stem) for stem in stems}


def heading_of(labels: list[str]) -> tuple[Section, list[str]] | None:
    """For headings within one sheet, such as "Weapon, Bonus": what they list, and plain labels."""
    stems = list(map(_stem, labels))
    if any(re.search(r'[\d="]|:.', label) for label in labels):
        return None
    if _lists_moves(named := ["move" if stem == "name" else stem for stem in stems]) and (
        "name" not in stems or len(set(stems) & set(TERMS)) > 1
    ):
        return Section.MOVES, [n if n == "move" else x for n, x in zip(named, labels, strict=True)]
    if _lists_items(set(stems)) and "name" not in stems:
        return Section.ITEMS, labels
    listing = (
        *(key for key, section in SECTIONS.items() if section not in EXTRAS),
        *_ENTRY_COLUMNS,
    )
    at = next((n for n, stem in enumerate(stems) if stem in listing), None)
    if at is None or "name" in stems or Detail.NUMBER not in map(DETAILS.get, stems):
        return None
    section = SECTIONS.get(stems[at], Section.SKILLS)
    return (
        None if section is Section.NOTES else (section, [*labels[:at], "entry", *labels[at + 1 :]])
    )


def take_row(draft: Draft, place: str, section: Section | None, cells: Cells) -> Cells:
    """Take a row's move and entries, as under "Skill 2" and "Rank 2". Return its other cells."""
    listed, others, follows_entry = [_Listed()], [], False
    cells = _take_items(draft, place, _take_moves(draft, place, cells))
    stems = [_stem(label) for label, _ in cells]
    own_column = Detail.THRESHOLD in map(DETAILS.get, stems)
    for (label, cell), stem in zip(cells, stems, strict=True):
        entry = listed[-1]
        detail = (ENTRY_DETAILS if "entry" in stems else DETAILS).get(stem)
        if stem == "level" and any(DETAILS.get(s) is detail for s in stems if s != stem):
            detail = None
        if follows_entry and not own_column and FIELDS.get(stem) is Field.THRESHOLD:
            entry.threshold = "" if is_blank(cell) else cell
        elif detail:
            if detail in entry.details:
                listed.append(_Listed())
            listed[-1].details[detail] = cell
        elif stem in _ENTRY_COLUMNS:
            if follows_entry and (entry.name or Detail.NUMBER in entry.details):
                listed.append(_Listed())
            listed[-1].name, follows_entry = cell, True
        elif stem in _KIND_COLUMNS and word_key(cell) in SECTIONS:
            section = SECTIONS[word_key(cell)]
        elif cell:
            others.append((label, cell))
    return others + [cell for e in listed for cell in _take_listed(draft, place, section, e)]


def take_inner_row(draft: Draft, place: str, section: Section | None, cells: Cells) -> None:
    """Take a row of a table within one sheet. Its other cells say more about its entry."""
    before = len(draft.items)
    name = next((cell for _, cell in cells if not is_blank(cell)), "")
    for label, cell in take_row(draft, place, section, cells):
        has_entry = len(draft.items) == before + 1 and section is not Section.MOVES
        if FIELDS.get(word_key(label)) is Field.THRESHOLD:
            draft.state(place, Field.THRESHOLD, cell)
        elif has_entry and (is_detail(cell) or _FEW_WORDS.fullmatch(cell)):
            draft.extend(f" ({cell})")
        elif not is_blank(cell):
            remark = SECTIONS.get(word_key(label)) is Section.NOTES
            draft.note(place, f"{name}: {cell}" if remark else f"{name}: {label} {cell}")


def _stem(label: str) -> str:
    return word_key(label).rstrip(digits)


def _lists_moves(stems: set[str] | list[str]) -> bool:
    return any(stem in _MOVE_COLUMNS for stem in stems) and any(stem in TERMS for stem in stems)


def _lists_items(stems: set[str]) -> bool:
    return bool(stems & _ITEM_COLUMNS and stems & _COUNT_COLUMNS)


def _take_items(draft: Draft, place: str, cells: Cells) -> Cells:
    """Take the items whose counts have columns of their own. Return the other cells."""
    stems = [_stem(label) for label, _ in cells]
    names = [n for n, stem in enumerate(stems) if stem in _ITEM_COLUMNS]
    counts = [n for n, stem in enumerate(stems) if stem in _COUNT_COLUMNS]
    pairs = list(zip(names, counts, strict=False))
    for name, count in ((cells[n][1], cells[c][1]) for n, c in pairs):
        if not is_blank(name):
            parts = {} if is_blank(count) else {"number": count}
            take_exact(draft, place, Section.ITEMS, name, parts)
    return [cell for n, cell in enumerate(cells) if not any(n in pair for pair in pairs)]


def _take_listed(draft: Draft, place: str, section: Section | None, entry: _Listed) -> Cells:
    """Take an entry. Return what turns out to be a field of the sheet."""
    details = {detail: cell for detail, cell in entry.details.items() if not is_blank(cell)}
    number = details.get(Detail.NUMBER, "")
    if word_key(entry.name) in FIELDS:
        return [(entry.name, number or entry.threshold)]
    if not entry.name and not details:
        return [(Field.THRESHOLD, entry.threshold)] if entry.threshold else []
    if entry.threshold:
        draft.row_thresholds.append((place, entry.threshold))
        details.setdefault(Detail.THRESHOLD, entry.threshold)
    if entry.name and not number:
        draft.tell(place, f"{excerpt(entry.name)} has no rank, so it was skipped.")
    else:
        take_entry(draft, place, section, entry.name, details)
    return []


def _take_moves(draft: Draft, place: str, cells: Cells) -> Cells:
    """Take the moves whose terms have columns of their own. Return the other cells."""
    stems = [_stem(label) for label, _ in cells]
    starts = [n for n, stem in enumerate(stems) if stem in _MOVE_COLUMNS]
    taken: set[int] = set()
    for start, end in zip(starts, [*starts[1:], len(cells)], strict=False):
        name = cells[start][1]
        span = [*range(start, end), *(range(start) if start == starts[0] else ())]
        columns = {TERMS[stems[n]]: n for n in reversed(span) if stems[n] in TERMS}
        given = {term: cells[n][1] for term, n in columns.items() if not is_blank(cells[n][1])}
        whole = re.search(r"[(:=\n]", name) and set(given) <= {Term.SKILL}
        if is_blank(name) or starts_with_number(name) or not columns or whole:
            continue
        terms = {
            term: _LIST_BREAK.split(cell) if term is Term.AGAINST else [_count(term, cell)]
            for term, cell in given.items()
        }
        take_move(draft, place, name, terms)
        taken |= {start, *(n for n in columns.values() if not _is_ranked(cells, stems, n))}
    return [cell for n, cell in enumerate(cells) if n not in taken]


def _count(term: Term, cell: str) -> str:
    """A tick under Advantage is one die."""
    ticks = {"yes": "1", "true": "1", "x": "1", "no": "0", "false": "0"}
    return cell if term in (Term.SKILL, Term.EFFECT) else ticks.get(cell.lower(), cell)


def _is_ranked(cells: Cells, stems: list[str], at: int) -> bool:
    """Whether a move's skill is also given its rank in this row."""
    beside = range(len(cells)) if stems.count("skill") == 1 else range(at, len(cells))[:2]
    return stems[at] == "skill" and any(
        DETAILS.get(stems[n]) is Detail.NUMBER and not is_blank(cells[n][1]) for n in beside
    )
