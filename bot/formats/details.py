"""An entry whose parts come one by one, as the cells of a row or the members of an object."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum

from bot.domain.names import checked_text, tidy
from bot.domain.refusals import Refusal
from bot.formats.draft import Draft, Item
from bot.formats.entries import starts_with_number
from bot.formats.markup import excerpt, plain, quoted
from bot.formats.moves import Term
from bot.formats.words import (
    Section,
    check_value,
    is_failed_formula,
    is_unused_number,
    spellings,
    word_key,
)


class Detail(StrEnum):
    """The parts of an entry, each as text would put it."""

    NUMBER = "{}"
    THRESHOLD = "(Threshold {})"
    ABILITY = "({} bonus)"
    STANCE = "({})"
    MULTIPLIER = "(x{})"
    ACTION = "[{}]"


DETAILS = spellings(
    {
        Detail.NUMBER: "rank, ranks, skill rank, score, bonus, value, rating, level",
        Detail.THRESHOLD: "skill threshold, own threshold, threshold override",
        Detail.ABILITY: "ability bonus",
        Detail.STANCE: "stance, side",
        Detail.MULTIPLIER: "multiplier",
        Detail.ACTION: "for action",
    }
)
ENTRY_DETAILS = DETAILS | {
    "threshold": Detail.THRESHOLD,
    "ability": Detail.ABILITY,
    "action": Detail.ACTION,
}
"""Also the labels that mean a detail only where they belong to one entry."""
_BLANKS = {"", "-", "–", "—", "n/a"}
_UNTOUCHED = re.compile(r"0(?:[.,]0+)? ?%?|no|fals[eo]|falsch|faux|[☐□]|\[ ?\]", re.IGNORECASE)


def is_blank(value: str) -> bool:
    return value.strip().casefold() in _BLANKS


def is_spare(value: str) -> bool:
    """Whether this is what a template shows where nothing was entered: an unticked box, or a 0."""
    return is_blank(value) or is_failed_formula(value) or bool(_UNTOUCHED.fullmatch(value.strip()))


def take_entry(
    draft: Draft, place: str, section: Section | None, name: str, details: Mapping[Detail, str]
) -> None:
    """Take an entry whose name is exactly `name`, whatever that looks like."""
    with draft.checking(place):
        name = checked_text(f"The name {excerpt(name)}", name)
        for value in details.values():
            if value is not details.get(Detail.ACTION):
                check_value(name, value)
        if not starts_with_number(details.get(Detail.NUMBER, "").strip()):
            raise Refusal(f"{name} has no number. Give it one, or remove it.")
        written = [
            detail.format(quoted(value) if detail is Detail.ACTION else value)
            for detail in Detail
            if not is_blank(value := details.get(detail, "")) or (value and detail is Detail.ACTION)
        ]
        unused = section is None and is_unused_number(word_key(name))
        text = plain(f"{name if unused else quoted(name)}: {' '.join(written)}")
        draft.add(Item(place, section, text))


def take_move(draft: Draft, place: str, name: str, terms: Mapping[Term, Sequence[str]]) -> None:
    """Take a move whose name and terms are exactly these."""
    with draft.checking(place):
        name = checked_text("A move's name", name)
        written = {
            term: ", ".join(quoted(checked_text(f"Each part of {name}", v)) for v in values)
            for term in Term
            if (values := [value for value in terms.get(term, ()) if tidy(value)])
        }
        if Term.SKILL not in written:
            raise Refusal(f"The move {name} has no skill. Give it one, or remove it.")
        listed = "; ".join(f"{term} {values}" for term, values in written.items())
        draft.add(Item(place, Section.MOVES, plain(f"{quoted(name)} ({listed})")))
