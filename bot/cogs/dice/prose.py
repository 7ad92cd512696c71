"""Tells the words around a roll from text that could be part of it.

Patterns here and in `parser` are matched against `folded` text.
"""

import re
import unicodedata
from collections.abc import Set

from bot.cogs.dice.syntax import BOUNDING, CHOOSING, COUNTING, EXPLODING, REROLLING, Action
from bot.domain.refusals import Refusal

EXAMPLES = "Write it like 2d6+3 or 4d6kh3, with any comment after a #."

LETTER = r"[^\W\d_]"
WORD_END = rf"(?!{LETTER}|[-.'’&](?!d ?[\d%]){LETTER})"
ORDINAL = r"\d+(?:st|nd|rd|th)\b"
ANNOTATION = r"\[[^\]]*\]"
DICE = rf"(?:(?<!{LETTER})|(?<=\dx))d ?(?:\d|%|f{WORD_END})"

_SIGNS = str.maketrans("ー−➖˗⁃➕×✕✖⨯∗⋅÷➗∕⁄⩾⩽\ufe0f", "-----+******////≥≤ ")
_STATISTIC = r"@\w+|(?:str|dex|con|int|wis|cha|prof|pb|mod|modifier|bonus|penalty|level|lvl|[hl])\b"
_PART_OF_A_ROLL = re.compile(
    "|".join(
        (
            DICE,
            rf"^[^\w\"'“‘#]*(?!{ORDINAL})\d",  # a number, before any word
            # A sign before a number, though not within “19-20” or “day 3/10”.
            rf"(?!(?<=\d)(?:-|(?<!\b1)/)\d)(?:[-+*/%^<>≤≥≠±]|[<>=!]=)[ (.]*(?!{ORDINAL})\d",
            r"\+ *[\w@(\[{$]",
            r"^ *(?:[+*/%^=≤≥≠±)}\]]|<(?![@#:])|>|!=|-+ *$)|^[-!(]",  # a sum left unfinished
            rf"(?:^|\s)- *(?:{_STATISTIC})(?! +(?!mod|bonus){LETTER})|^ *(?:{_STATISTIC}) *- *$",
            r"\b(?:plus|minus|times|add|subtract|(?:divided|multiplied) by|x) ?\d",
            r"\d ?(?:x|times)\b|(?<!\d )(?:\band|&) \d",
            r" -[a-z]{1,2} \d",  # an argument of Avrae's, such as -b 2
            r"\b(?:plus|minus|times) *$|^ *(?:plus|minus)\b",
            r"^\W*(?:half|halved?|doubled?|tripled?|twice|thrice)(?: damage| dmg)?\W*$",
            r"^\W*round(?:ed)? (?:up|down)\b",
            r"\b(?:[kdp][hl]\d*|(?:k|r[roag]?|i[er]|irg|m[ia]|c[sf])[<>=]*\d+)\b",
            r"^\W*(?:[kdperxtf]|r[roa]|i[er]|xo|c[sf]|m[ia])[hl]?[<>= ]*\d",
            rf"^ *(?:[kdprx] *$|(?:i?e|ea|xo){WORD_END})",
            # Other bots' modifiers: a letter or two with a number, or a few letters alone.
            r"^\W*(?!(?:dc|ac|vs|hp|xp|lv|cr)[<>=]*\d)(?:[a-z]{1,2}|[кд]|min|max)[<>=]*\d",
            rf"^[ ,;]*(?:[b-df-hj-np-tx]|s[adf]|c[sf]|i?r[oa]?|mt|uo|ul|nr|km){WORD_END}"
            rf"(?!\. ?{LETTER})",
            r"^[ ,;]*(?:[a-z]|even|odd|sort(?:ed)?|unique) *$",
        )
    )
)
# Words for a modifier. They are a comment only where the roll has such a modifier already.
_DESCRIPTIONS = (
    (
        CHOOSING,
        r"\b(?:keep|drop|take|discard)\w* (?:the )?(?:\d+ )?(?:high|low)(?:est|er)?\b(?! ground)"
        r"|\b(?:keep|drop|best|worst|highest|lowest) (?:the )?(?:best |worst |top )?"
        r"(?:\d|(?:one|two|three)\b)|^\W*(?:(?:keep|take) )?(?:highest|lowest|best|worst)\W*$",
    ),
    (REROLLING, r"\bre-?roll\w* (?:\w+ )?(?:\d|ones|twos)"),
    (EXPLODING, r"\bexplod\w+ (?:on )?(?:\d|sixes|tens)|^\W*explod(?:e|es|ing)(?: dice)?\W*$"),
    (BOUNDING, r"^\W*(?:min|max)(?:imum)? \d+\W*$"),
    (COUNTING, r"^\W*count\w* (?:\d|successes|hits|sixes)"),
)
# With these, a sign belongs to the sentence: “with my +1 sword”, “against AC -1”.
_NO_LABEL = re.compile(
    r"\b(?:vs|versus|against|dc|ac|if|when|unless)\b"
    r"|\b(?:with|w|using|an?|the|my|his|her|their|your|its|of|at|to|for|from|in|on|is|has|or)$"
)


def folded(text: str) -> str:
    """Lower case, with plain digits and signs. Each character keeps its position."""
    return "".join(map(_plain, text)).translate(_SIGNS)


def _plain(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Pd":
        return "-"
    if unicodedata.decomposition(character).startswith(("<wide>", "<small>")):
        character = unicodedata.normalize("NFKC", character)
    return character.lower()[0]


def is_comment(text: str, actions: Set[Action] = frozenset()) -> bool:
    """Whether words beside a roll that has these modifiers can have no part in it."""
    first = re.search(r"\w", text)
    if first and first[0].isnumeric() and not (first[0].isdecimal() or first[0].isalpha()):
        return False  # such as ½ or ²
    described = (re.search(words, text) for kind, words in _DESCRIPTIONS if not kind & actions)
    return not (_PART_OF_A_ROLL.search(text) or any(described))


def is_label(text: str) -> bool:
    """Whether words between a term and the next sign only name that term."""
    return is_comment(f" {text}") and not _NO_LABEL.search(text)


def unreadable(text: str, part: str = "") -> Refusal:
    part = part.strip()
    place = f" at “{part}”" if part and part != text.strip() else ""
    return Refusal(f"“{text.strip()}” cannot be read as dice{place}. {EXAMPLES}")
