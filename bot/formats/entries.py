"""One entry of a sheet: a name, a number, and the details after it."""

import re
from dataclasses import dataclass, field

from bot.domain.names import checked_text
from bot.domain.refusals import Refusal
from bot.domain.sheets import Stance
from bot.formats.markup import excerpt, is_quoted, literal
from bot.formats.words import (
    ABILITY_NAMES,
    NUMBER,
    OUTSIDE_COMBAT,
    STANCES,
    check_value,
    whole_number,
    word_key,
)
from rules.legends.skill import RANKS

ENTRY_LENGTH = 1000
_MOST_DETAILS = 12

_SIDE = rf"(?:(?:to|for|on) )?(?P<side>{'|'.join(STANCES)}|{OUTSIDE_COMBAT})\b"
_THRESHOLD = rf"(?:th?resh(?:h?old)?|thr?|t)\.? ?[:=]? ?(?P<threshold>{NUMBER})"
_MULTIPLIER = r"(?:[x×] ?(?P<times>\d++)|(?P<fold>\d++)[x×])(?: damage)?"
_ABILITY = rf"(?:\+ ?)?(?P<ability>{'|'.join(ABILITY_NAMES)})\b\.?(?: bonus)?"
_NAMED_ABILITY = re.compile(rf"\b(?:{'|'.join(ABILITY_NAMES)})\b", re.IGNORECASE)
_BONUS_WORDS = re.compile(
    r"\b(?:bonus|or|and|plus|either|adds?|has|with|an?|weapons?|mod|modifiers?)\b|[\W_]",
    re.IGNORECASE,
)
_DETAIL = re.compile(f"{_SIDE}|{_THRESHOLD}|{_MULTIPLIER}|{_ABILITY}", re.IGNORECASE)
_TRAILER = re.compile(
    rf" ?(?:[-–—:/] ?)?(?:(?P<detail>{_DETAIL.pattern})"
    r"|[(\[](?![-+−]\d++[)\]])(?P<brackets>[^()\[\]]*+)[)\]]"
    r"|(?:(?:to|for|with|on|or) |(?=weapon\b)|(?<=[-–—] )|# ?|/ ?)"
    r"(?P<remark>weapon(?=$| \(| x| for | with )|[^\d()\[\]]++$)|ranks?\b|\.$)",
    re.IGNORECASE,
)
_VALUE = rf"[(\[]?(?:(?:rank|level|score)\b ?:? ?)?(?P<number>(?:\+ )?{NUMBER})(?![^\W\dx])[)\]]?"
_NUMBER_AFTER_NAME = re.compile(
    rf"(?P<gap> ?[:：=|,;] ?| ?[-–—] |(?<=\w)[-–—]| ?[.…]{{2,20}} ?| |(?=[(\[+])){_VALUE}",
    re.IGNORECASE,
)
_NUMBER_FIRST = re.compile(rf"(?P<number>{NUMBER}) (?P<name>[^\d(]++)(?P<rest>\(.*)?")
_STARTS_WITH_VALUE = re.compile(_VALUE, re.IGNORECASE)
_LONE_NUMBER = re.compile(r"(?<![^\s:=(])([-+]?)(\d{1,9})(?:[.,;:)]*+( )|[.,;:]*+$)")
_NAME_WITH_BRACKETS = re.compile(r"(.+?) ?\(([^()]++)\)")


@dataclass(slots=True)
class Entry:
    """An entry as written, before it is known to be a skill, an action or a piece of gear."""

    name: str
    number: int
    signed: bool
    quoted: bool
    dashed: bool = False
    """Written as "Curse - 2", where the dash may have been meant as a minus."""
    threshold: int | None = None
    multiplier: int | None = None
    ability: str | None = None
    stance: Stance | None = None
    outside_combat: bool = False
    weapon: bool = False
    remarks: list[str] = field(default_factory=list)
    """Details in no set form, such as the action that a weapon is for."""


def starts_with_number(text: str) -> bool:
    return _STARTS_WITH_VALUE.match(text) is not None


def is_detail(text: str) -> bool:
    """Whether these words in brackets have a set meaning, as "defense" and "x2" have."""
    return _DETAIL.fullmatch(text) is not None


def ability_bonuses(text: str) -> list[str]:
    """The abilities in a remark such as "Strength Bonus or Weapon Modifier"; else none."""
    if _BONUS_WORDS.sub("", _NAMED_ABILITY.sub("", text)):
        return []
    named = (ABILITY_NAMES.get(word_key(word)) for word in _NAMED_ABILITY.findall(text))
    return list(dict.fromkeys(filter(None, named)))


def read_entry(text: str) -> Entry:
    """The entry in a piece of a plain line."""
    if len(text) > ENTRY_LENGTH:
        raise Refusal(
            f"{excerpt(text)} is too long for an entry, "
            f"which can have at most {ENTRY_LENGTH:,} characters. Shorten it."
        )
    if "~~" in text:
        raise Refusal(f"{excerpt(text)} is struck out. Remove either the entry or the ~~ marks.")
    label, _, value = text.partition(": ")
    check_value(label, value)
    if first := _NUMBER_FIRST.fullmatch(text):
        text = f"{first['name'].strip()} {first['number']} {first['rest'] or ''}".strip()
    for found in _NUMBER_AFTER_NAME.finditer(text, 1):
        details = _details(text, found.end())
        if details is not None:
            return _entry(text[: found.start()], found, details)
    raise Refusal(
        f"{excerpt(text)} is not a name followed by a number, as in “Ranged 3”. "
        "Put any remark in brackets, or “Note:” before a line that is only a note."
    )


def entry_or_none(text: str) -> Entry | None:
    try:
        return read_entry(text)
    except Refusal:
        return None


def name_and_brackets(name: str) -> tuple[str, str]:
    """A name such as "Lore (Dragons)" in its two parts; the second may be empty."""
    found = _NAME_WITH_BRACKETS.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


def _details(text: str, start: int) -> list[str] | None:
    """The details from `start` on, or None if anything else stands there."""
    details: list[str] = []
    while start < len(text):
        found = _TRAILER.match(text, start)
        if not found or len(details) > _MOST_DETAILS:
            return None
        written = found["detail"] or found["brackets"] or found["remark"] or ""
        details += re.split(r"[,;](?!\d)", written)
        start = found.end()
    return [detail.strip() for detail in details if detail.strip()]


def _entry(name: str, found: re.Match[str], details: list[str]) -> Entry:
    name = name.strip(" :=|,;")
    bare, brackets = name_and_brackets(name)
    if is_detail(brackets):
        name, details = bare, [brackets, *details]
    signed = not found["number"][0].isdigit()
    set_apart = signed or ":" in found["gap"]
    for sign, digits, words_follow in _LONE_NUMBER.findall(name):
        if sign or (int(digits) in RANKS and (words_follow or not set_apart)):
            raise Refusal(
                f"{excerpt(found.string)} has more than one number. Put a comma between "
                "entries, or double quotes around a name that has a number in it."
            )
    title = checked_text(f"The name {excerpt(name)}", literal(name))
    number = whole_number(f"The number of {title}", found["number"])
    dashed = not signed and found["gap"].strip() in {"-", "–"}
    entry = Entry(title, number, signed, is_quoted(name), dashed)
    bonuses = [d for d in details if (part := _DETAIL.fullmatch(d)) and part["ability"]]
    if len(ability_bonuses(choice := ", ".join(bonuses))) > 1:
        details = [choice, *(detail for detail in details if detail not in bonuses)]
    for detail in details:
        _add_detail(entry, detail)
    return entry


def _add_detail(entry: Entry, detail: str) -> None:
    found = _DETAIL.fullmatch(detail)
    if detail.lower() == "weapon":
        entry.weapon = True
    elif not found:
        entry.remarks.append(literal(detail))
    elif found["threshold"]:
        threshold = whole_number(f"The Threshold of {entry.name}", found["threshold"])
        _set_once(entry, "threshold", threshold)
    elif found["ability"]:
        _set_once(entry, "ability", ABILITY_NAMES.get(word_key(found["ability"])))
    elif not found["side"]:
        times = whole_number(f"The multiplier of {entry.name}", found["times"] or found["fold"])
        _set_once(entry, "multiplier", times)
    elif stance := STANCES.get(word_key(found["side"])):
        _set_once(entry, "stance", stance)
    else:
        entry.outside_combat = True


def _set_once(entry: Entry, detail: str, value: object) -> None:
    earlier = getattr(entry, detail)
    if earlier not in (None, value):
        raise Refusal(f"{entry.name} has both {earlier} and {value}. Keep one.")
    setattr(entry, detail, value)
