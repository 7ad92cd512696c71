"""The words that mean something on a sheet, in the spellings people use."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import TypeVar

from bot.domain.names import name_key, tidy
from bot.domain.refusals import Refusal
from bot.domain.sheets import ABILITIES, Game, Stance
from bot.formats.markup import excerpt, literal

T = TypeVar("T")

_LABEL_LENGTH = 100


class Field(StrEnum):
    """What a sheet states once."""

    NAME = "Name"
    GAME = "Game"
    NPC = "NPC"
    HIDDEN = "Hidden"
    THRESHOLD = "Threshold"
    HEALTH = "Health"


class Section(StrEnum):
    """What a sheet lists."""

    SKILLS = "Skills"
    ABILITIES = "Abilities"
    ACTIONS = "Actions"
    MODIFIERS = "Modifiers"
    WEAPONS = "Weapons"
    MOVES = "Moves"
    DEFENDS_WITH = "Defends with"
    COUNTERS = "Counters"
    ITEMS = "Items"
    NOTES = "Notes"


GEAR = (Section.MODIFIERS, Section.WEAPONS)
EXTRAS = (Section.DEFENDS_WITH, Section.COUNTERS, Section.ITEMS)
"""The sections whose entries have no rank."""


def word_key(text: str) -> str:
    """`name_key`, blind also to the punctuation of headings such as "Character_name:"."""
    return text if len(text) > _LABEL_LENGTH else _short_word_key(text)


@lru_cache(maxsize=1024)  # a table asks again for its headings in every row
def _short_word_key(text: str) -> str:
    return re.sub(r"[-_:：=|.*#()\[\]]", "", name_key(text))


def spellings(meanings: dict[T, str]) -> dict[str, T]:
    """A look-up by `word_key`, from each meaning's comma-separated words."""
    return {
        word_key(word): meaning for meaning, words in meanings.items() for word in words.split(",")
    }


FIELDS = spellings(
    {
        Field.NAME: "name, character, character name, char name, pc name, npc name",
        Field.GAME: "game, system",
        Field.NPC: "npc",
        Field.HIDDEN: "hidden",
        Field.THRESHOLD: "threshold, treshold, threshhold, thresh, base threshold",
        Field.HEALTH: "health, hp, hit points",
    }
)
SECTIONS = spellings(
    {
        Section.SKILLS: "skills, skill, skill list, skill rank, skills and ranks",
        Section.ABILITIES: "abilities, ability, attributes, stats",
        Section.ACTIONS: "actions, action",
        Section.MODIFIERS: "modifiers, modifier, mods",
        Section.WEAPONS: "weapons, weapon",
        Section.MOVES: "moves, move, saved moves, saved move",
        Section.DEFENDS_WITH: "defends with, defended by, defending skill, defending skills",
        Section.COUNTERS: "counters, starting counters",
        Section.ITEMS: "items, item",
        Section.NOTES: "notes, note",
    }
)
STORY_HEADINGS = {
    *("background", "backstory", "biography", "bio", "description", "appearance", "personality"),
    *("equipment", "inventory", "gear", "challenges"),
}
"""Headings under which every line is a note."""
BIOGRAPHY = STORY_HEADINGS | {
    *("age", "height", "weight", "born", "birthday", "dateofbirth", "player", "id", "date"),
    *("level", "xp", "experience", "gold", "money", "total", "totals", "no", "timestamp"),
}
"""Labels whose lines are notes, even with a number after them."""
MONEY = {"gold", "money"}
"""Those of them that are items when they stand under that heading."""
FOOTERS = {"total", "totals", "sum", "average"}
"""What begins a table's last row if that is no character."""
ABILITY_NAMES = spellings({name: f"{name}, {name[:3]}" for name in ABILITIES}) | {"spd": "Speed"}
STANCES = spellings(
    {
        Stance.OFFENSE: "offense, offence, offensive, attack",
        Stance.DEFENSE: "defense, defence, defensive",
    }
)
ENERGY = "energy"
UNUSED_NUMBERS = {
    *(ENERGY, "energypool", "energyreserve", "maxenergy", "stones", "redstones", "whitestones"),
    *("regeneration", "regen", "regenerationrate", "regenrate", "energyregeneration"),
    *("energyregen", "recovery", "recoveryrate", "linesofexperience", "loe"),
}
"""Numbers on sheets of the printed Marvel game, for which the d10 variant has no use."""
OUTSIDE_COMBAT = "outside combat"
NUMBER = r"[-+−–]?\d++(?>(?:[.,]\d++)?(?:[eE]\+\d++)?)"

_GAMES = spellings(
    {
        Game.LEGENDS: "legends, stuff of legends, the stuff of legends, sol",
        Game.MARVEL: "marvel, marvel d10, marvel universe, marvel universe rpg, murpg",
    }
)
_ANSWERS = spellings({True: "yes, y, true, 1, x, ✓", False: "no, n, false, 0"})
_WHOLE = re.compile(r"[(\[]?([-+]?\d{1,9})(?:[.,]0{1,2})?[)\]]?\.?")

_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,9})?[eE]\+0?\d")
_GAP_AFTER_SIGN = re.compile(r"(?<=[-+]) ")
_MINUS = str.maketrans("−–", "--")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"(?:\d{{4}}-\d\d-\d\d|\d\d?([/.])\d\d?\1\d{{2,4}}|\d\d?-{_MONTH}(?:-\d{{2,4}})?)"
    r"(?:[ T][\d:]{4,8})?|\d\d?:\d\d(?::\d\d)?",
    re.IGNORECASE,
)
_TALLY = re.compile(
    "^(?:current|remaining|available|starting|spent|used|total|max(?:imum)?)"
    "|(?:left|remaining|available|current|now|spent|used|lost|total|max(?:imum)?|points|stones"
    "|per(?:panel|turn|round))$"
)
_WHEN = re.compile(
    r"date|time|birth|dob|creat|updat|edit|modif|join|play|session|last|since|start|seen",
    re.IGNORECASE,
)
_FAILED_FORMULA = re.compile(
    r"#[A-ZÀ-ÝА-Я/0 ¡¿]{3,14}[!?]|#(?:N/[ABD]|NV|GETTING_DATA)"
    r"|(?:Err|Fehler) ?: ?[57]\d\d|#{3,}"
)
"""As Excel and LibreOffice write one, in several languages. A narrow column shows "###"."""


def is_failed_formula(value: str) -> bool:
    return _FAILED_FORMULA.fullmatch(value.strip()) is not None


def is_unused_number(key: str) -> bool:
    """Whether a `word_key` is one of UNUSED_NUMBERS, or a tally such as "Energy left"."""
    bare = _TALLY.sub("", key)
    return bool({key, bare} & UNUSED_NUMBERS) or (bare != key and FIELDS.get(bare) is Field.HEALTH)


def is_dated(label: str, value: str) -> bool:
    """Whether this is a date that was meant as one, such as "Last played: 2031-03-04"."""
    return bool(_DATE.fullmatch(value.strip()) and _WHEN.search(label))


def check_value(label: str, value: str) -> None:
    """Refuse what a spreadsheet leaves in a cell in place of its number."""
    value = value.strip()
    if is_failed_formula(value):
        raise Refusal(
            f"{excerpt(label)} holds the error {value}. Mend the formula, or empty the cell."
        )
    if _DATE.fullmatch(value):
        raise Refusal(
            f"{excerpt(label)} holds a date or time, {value}, where a number belongs. A "
            "spreadsheet makes one of 3/3: format the cell as a number, and type it again."
        )


def whole_number(what: str, text: str) -> int:
    """Also from "3,0" and "1.5E+01", as spreadsheets write; "3,000" is not guessed at."""
    written = _GAP_AFTER_SIGN.sub("", tidy(literal(text)).translate(_MINUS))
    if found := _WHOLE.fullmatch(written):
        return int(found[1])
    if _SCIENTIFIC.fullmatch(written) and (number := float(written.replace(",", "."))).is_integer():
        return int(number)
    if _DATE.fullmatch(written):
        check_value(what, written)
    raise Refusal(f"{what} must be a small whole number, not {excerpt(text)}.")


def yes_or_no(what: str, text: str) -> bool:
    answer = _ANSWERS.get(word_key(text))
    if answer is None:
        raise Refusal(f"{what} must be yes or no, not {excerpt(text)}.")
    return answer


def game_named(text: str) -> Game:
    game = _GAMES.get(word_key(text))
    if game is None:
        raise Refusal(f"The game must be Stuff of Legends or Marvel, not {excerpt(text)}.")
    return game


def is_keyword(text: str) -> bool:
    key = word_key(text)
    return key in FIELDS or key in SECTIONS or key in BIOGRAPHY
