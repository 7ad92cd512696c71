"""The lists of a sheet that hold no ranks: items, counters, and the skills that defend it."""

import re
from collections.abc import Mapping

from bot.domain import limits
from bot.domain.names import checked_text, did_you_mean, name_key, tidy
from bot.domain.refusals import Refusal
from bot.domain.sheets import CarriedItem, Skill, StartingCounter, entry_named
from bot.formats.draft import Draft, Item
from bot.formats.entries import ENTRY_LENGTH
from bot.formats.markup import excerpt, is_quoted, literal, pieces, plain, quoted
from bot.formats.words import Section, spellings, whole_number, word_key

PARTS = spellings(
    {
        "number": "count, quantity, qty, amount, number, value, start",
        "max": "max, maximum, up to",
    }
)
"""The labels of an item's or a counter's numbers, as columns or as members of an object."""
NOTHING = {"", "none", "nothing", "n/a"}

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_UNIT = r"(?:ft|feet|foot|m|metres?|meters?|lbs?|kg|oz)\b"
_COUNTED = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?P<name>.+?)(?: ?[:：=|,] ?| [-–—] | ?× ?| x ?| )(?P<count>\d++)x?",
        r"(?P<name>.+?):? ?\([x×]?(?P<count>\d++)x?\)",
        rf"(?P<count>\d++)(?: ?[x×])? (?!{_UNIT})(?P<name>.+)",
    )
)
_COUNTER = re.compile(
    r"(?P<name>.+?)(?:(?: ?[:=] ?| )(?P<value>-?\d++))?"
    r"(?:(?: ?/ ?|:? \(?(?:up to|out of|of|max(?:imum)?:?) )(?P<most>\d++)\)?)?",
    re.IGNORECASE,
)
_BETWEEN_SKILLS = re.compile(r" (?:and|or|&) |/", re.IGNORECASE)


def without_thousands(text: str) -> str:
    """A plain line in which "1,200" has no comma to be taken for the end of an item."""
    return _THOUSANDS.sub("", text)


def is_remark(text: str) -> bool:
    """Whether a line below one of these headings is a sentence, and so a note."""
    sentence = text.endswith((".", "!", "?")) and len(text.split()) > 4
    return sentence or any(len(piece) > ENTRY_LENGTH for piece in pieces(text))


def take_exact(
    draft: Draft, place: str, section: Section, name: str, parts: Mapping[str, str]
) -> None:
    """Take an entry whose name is exactly `name`. The keys of `parts` are the values of PARTS."""
    with draft.checking(place):
        name = checked_text(f"The name {excerpt(name)}", name)
        numbers = {
            part: whole_number(f"The {part} of {name}", without_thousands(text))
            for part, text in parts.items()
            if tidy(text)
        }
        if section is Section.ITEMS and numbers.get("number", 0) < 0:
            raise Refusal(f"The count of {name} cannot be below 0.")
        written = [quoted(name), *([str(numbers["number"])] if "number" in numbers else [])]
        if section is Section.COUNTERS and "max" in numbers:
            written.append(f"up to {numbers['max']}")
        draft.add(Item(place, section, plain(" ".join(written))))


def keep_items(draft: Draft) -> tuple[CarriedItem, ...]:
    """An item that is listed twice is added up. One too long to be an item stays as a note."""
    items: dict[str, CarriedItem] = {}
    for listed in _under(draft, Section.ITEMS):
        found = next(filter(None, (form.fullmatch(listed.text) for form in _COUNTED)), None)
        name = tidy(literal(found["name"] if found else listed.text))
        if len(name) > limits.NAME_LENGTH:
            draft.note(listed.place, literal(listed.text))
            continue
        with draft.checking(listed.place):
            count = whole_number(f"The count of {name}", found["count"]) if found else 1
            if not count:
                draft.tell(listed.place, f"{name} has a count of 0, so it was skipped.")
                continue
            earlier = items.get(name_key(name))
            items[name_key(name)] = (
                CarriedItem(earlier.name, earlier.count + count)
                if earlier
                else CarriedItem(name, count)
            )
    return tuple(items.values())


def keep_counters(draft: Draft) -> tuple[StartingCounter, ...]:
    counters = []
    for listed in _under(draft, Section.COUNTERS):
        found = _COUNTER.fullmatch(listed.text)
        assert found
        name = literal(found["name"])
        with draft.checking(listed.place):
            if re.search(r"\d", found["name"]):
                raise Refusal(
                    f"{excerpt(listed.text)} is no counter. One reads “Wounds up to 6”, or "
                    "“Arrows 3 up to 12” if it starts above 0."
                )
            value = whole_number(f"The start of {name}", found["value"] or "0")
            most = whole_number(f"The maximum of {name}", found["most"] or "0")
            counters.append(StartingCounter(name, value, most or None))
    return tuple(counters)


def keep_defending_skills(draft: Draft) -> tuple[str, ...]:
    """A skill that is not on the sheet gets a notice, unless it is in double quotes."""
    skills, names = draft.kept(Skill), []
    for listed in _under(draft, Section.DEFENDS_WITH):
        whole = entry_named(skills, literal(listed.text))
        for written in [listed.text] if whole else _BETWEEN_SKILLS.split(listed.text):
            name = tidy(literal(written))
            if name and not is_quoted(written) and not entry_named(skills, name):
                hint = did_you_mean(name, (skill.name for skill in skills))
                told = f"{excerpt(name)} is not among the skills, so it defends untrained."
                draft.tell(listed.place, told + hint)
            names += [name] * bool(name)
    return tuple(names)


def note_defending_skills(draft: Draft) -> None:
    """Marvel has no opposing skills, so there the list is kept as notes."""
    for listed in _under(draft, Section.DEFENDS_WITH):
        draft.note(listed.place, listed.as_note)


def _under(draft: Draft, section: Section) -> list[Item]:
    return [
        listed
        for listed in draft.extras
        if listed.section is section and word_key(listed.text) not in NOTHING
    ]
