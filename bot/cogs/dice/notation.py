"""Dice notation as people type it: one or more rolls, each with its repeats and its words.

All of the text is read before a die is rolled. What is neither notation nor plainly a comment is
refused.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from bot.cogs.dice import prose
from bot.cogs.dice.model import Result
from bot.cogs.dice.parser import TERM, Parser
from bot.cogs.dice.prose import ANNOTATION, DICE, EXAMPLES, LETTER, WORD_END
from bot.cogs.dice.rolling import Roller
from bot.cogs.dice.syntax import BOUNDING, HIGHEST, LOWEST, REROLLING, Action, Modifier, Node, pools
from bot.domain import limits
from bot.domain.names import checked_text
from bot.domain.refusals import Refusal

MOST_ROLLS = 20

_COMMAND = re.compile(r"^(?:[/!.](?:r|roll|dice)) ", re.IGNORECASE)
_INLINE_ROLL = re.compile(rf"(?<![\w\])])\[\[((?:{ANNOTATION}|[^\[\]])*)\]\]")
# Discord's mentions and emojis, and the heart of “good luck <3”.
_SYMBOL = re.compile(rf"<(?:@[!&]?|#|a?:\w+:)\d+>|(?<={LETTER}{{4}} )<3 *$")
# After a space, ! begins a comment, unless more notation follows it.
_COMMENT_MARK = re.compile(
    rf"#|(?<= )!(?= *(?:{LETTER}|[\"“'‘@]))"
    rf"(?! *(?:[kdp][hl]{WORD_END}|(?:[kdpertfx]|r[roa]|i[er]|cs|min?|max?)[hl]?[<>= ]*\d))"
)
# “Create an advantage” and “take advantage of” are only words. “The advantage” may be either.
_ADVANTAGE = re.compile(
    r"(?:[-,] )?(?P<open>\()?"
    r"(?P<story>\b(?:no|not|without|for|gain|give|grant|create|press|seek) )?"
    r"(?:\b(?:with|at|w/) ?(?:an? )?|(?P<unsure>\b(?:the|an?) ))?"
    rf"(?<!{LETTER})(?P<word>(?:dis)?adv(?:antage)?|dis(?:ad)?){WORD_END}(?! of\b)(?(open)\))"
)
_TITLE = re.compile(
    rf"(?:{LETTER}[^:]*:|[^\d(){{}}+]*?{LETTER}[^\d(){{}}+]*?(?: -)? |\([^\d()]+\)|{ANNOTATION})"
    rf" *(?={TERM})(?![-+] )"
)
# The # of “3#d20” begins no comment. It is swapped for a character that nobody can type.
_TIMES = "\x01"
_TIMES_MARK = re.compile(rf"((?:^|[;&,|:]) *\d+ *)#(?={TERM})(?=[^#;&|]*?{DICE})")
_REPEATS = re.compile(rf" *(\d+)(?: *{_TIMES}|x +(?={TERM})| +(?=\d+ *d))")


@dataclass(frozen=True)
class Rolled:
    expression: str
    """As it was typed, less the comment."""
    comment: str
    results: tuple[Result, ...]
    notes: tuple[str, ...]
    """How the notation was understood, in words."""
    faces: tuple[tuple[int, int], ...]
    """Every die as (sides, face), as it fell."""


@dataclass(frozen=True)
class _Roll:
    expression: str
    comment: str
    tree: Node
    times: int
    notes: list[str]


def check(text: str) -> tuple[str, list[_Roll]]:
    """The tidied text and the rolls in it, or a refusal if it cannot be read."""
    text = checked_text("A dice expression", text, limits.EXPRESSION_LENGTH)
    text = _INLINE_ROLL.sub(r"\1", _COMMAND.sub("", text))
    rolls = [_read(part) for part in _parts(text)]
    if sum(each.times for each in rolls) > MOST_ROLLS:
        raise Refusal(f"At most {MOST_ROLLS} rolls can be made at once. Roll fewer.")
    return text, rolls


def roll(text: str, die: Callable[[int], int]) -> Rolled:
    """Roll any text with a `Dice.roll`, or refuse it."""
    text, rolls = check(text)
    roller = Roller(die)
    results = [
        replace(roller.result(each.tree), name=_name(each) if len(rolls) > 1 else "")
        for each in rolls
        for _ in range(each.times)
    ]
    notes = [*(note for each in rolls for note in each.notes), *roller.notes]
    expression, comment = (text, "") if rolls[1:] else (rolls[0].expression, rolls[0].comment)
    return Rolled(
        expression, comment, tuple(results), tuple(dict.fromkeys(notes)), tuple(roller.faces)
    )


def _name(roll: _Roll) -> str:
    return roll.comment or roll.expression


def _unlabelled(text: str) -> str:
    """Folded text in which no symbol, and nothing in square brackets, can pass for notation."""
    plain = _SYMBOL.sub(lambda found: "_" * len(found[0]), prose.folded(text))
    plain = _TIMES_MARK.sub(rf"\1{_TIMES}", plain)
    return re.sub(ANNOTATION, lambda found: f"[{'_' * (len(found[0]) - 2)}]", plain)


def _parts(text: str) -> Iterator[str]:
    """The text of each roll. A separator counts only where it has dice on both sides."""
    plain, start = _unlabelled(text), 0
    for separator in re.finditer("[;&,|]", plain):
        before = plain[start : separator.start()]
        after = re.split("[;&|]", plain[separator.end() :])[0]
        notation, *commented = _COMMENT_MARK.split(after)
        if _COMMENT_MARK.search(before):
            # A comment runs to the end, unless the next roll has one too.
            divides = separator[0] != "," and bool(commented)
        else:
            divides = len(re.findall("[({]", before)) <= len(re.findall("[)}]", before))
        if separator[0] == ",":
            notation = re.sub(r"^ *[-+].*|,.*", "", notation)
        if divides and re.search(DICE, before) and re.search(DICE, notation):
            yield text[start : separator.start()].strip()
            start = separator.end()
    yield text[start:].strip()


def _read(text: str) -> _Roll:
    typed, remark = _without_comment(text)
    plain = _unlabelled(typed)
    if not re.search(DICE, plain):
        raise _no_dice(text)
    wishes = [wish for wish in _ADVANTAGE.finditer(plain) if not wish["story"]]
    for wish in wishes:
        plain = plain[: wish.start()] + " " * len(wish[0]) + plain[wish.end() :]
    start = _after_title(typed, plain)
    repeats = _REPEATS.match(plain, start)
    times = int(repeats[1]) if repeats else 1
    parser = Parser(typed, plain, repeats.end() if repeats else start)
    tree = parser.expression()
    if not any(pools(tree)):
        raise prose.unreadable(typed, typed[parser.at :])
    if not (times and any(pool.count for pool in pools(tree))):
        raise _no_dice(text)

    rest = plain[parser.at :]
    actions = {action for pool in pools(tree) for action in pool.actions}
    touching = re.match(r"\w|[^ ,;:(]\w", rest) and plain[parser.at - 1] != "]"
    if touching or not prose.is_comment(re.sub(r"^\(", " (", rest), actions):
        raise prose.unreadable(typed, typed[parser.at :])
    if not prose.is_comment(f" {plain[:start]}", actions):
        raise prose.unreadable(typed, typed[:start])
    notes = parser.notes + _give_advantage(tree, wishes)
    end = len(plain) - len(rest.lstrip())
    words = (_trimmed(typed[:start]), _trimmed(text[end:]) if _trimmed(typed[end:]) else remark)
    return _Roll(typed[start:end].strip(), " · ".join(filter(None, words)), tree, times, notes)


def _without_comment(text: str) -> tuple[str, str]:
    """The text before a comment's mark, and the comment."""
    plain = _unlabelled(text)
    mark = _COMMENT_MARK.search(plain)
    if not mark:
        return text, ""
    if mark[0] == "!" and re.search(rf"[-+;&|] *\d*{DICE}", plain[mark.end() :]):
        raise prose.unreadable(text, text[mark.start() :])
    return text[: mark.start()], text[mark.end() :].strip()


def _after_title(typed: str, plain: str) -> int:
    """Where the notation begins, after any words that name the roll."""
    title = None if re.match(TERM, plain) else _TITLE.match(plain, len(plain) - len(plain.lstrip()))
    if not title:
        return 0
    # The 2 of “goblin 2 d20” may be a name or a number of dice.
    if ":" not in title[0] and re.match(r"[-+]|\d+ +\d*d", plain[title.end() :]):
        raise Refusal(f"“{typed.strip()}” can be read in two ways. Put a colon after the name.")
    return title.end()


def _trimmed(words: str) -> str:
    words = re.sub(r"^(?:[,;:. ]|[-–—] )+|[-–—,;: ]+$", "", words)
    return words[1:-1] if re.fullmatch(rf"\([^()]*\)|{ANNOTATION}", words) else words


def _give_advantage(tree: Node, wishes: list[re.Match[str]]) -> list[str]:
    """Have the roll's d20, or its only die, rolled twice. Gives the note that says so."""
    if not wishes:
        return []
    ends = {LOWEST if wish["word"].startswith("dis") else HIGHEST for wish in wishes}
    every = list(pools(tree))
    dice = [pool for pool in every if pool.sides == 20] or every
    if len(ends) == len(dice) == 1 and not any(wish["unsure"] for wish in wishes):
        [end], [pool] = ends, dice
        keep = Modifier(Action.KEEP, end, 1)
        other_end = LOWEST if end == HIGHEST else HIGHEST
        if keep in pool.modifiers or Modifier(Action.DROP, other_end, 1) in pool.modifiers:
            return []
        if pool.count == 1 and pool.actions <= REROLLING | BOUNDING | {Action.SUCCESS}:
            pool.count = 2
            pool.modifiers.append(keep)
            return [f"{'Advantage' if end == HIGHEST else 'Disadvantage'}: rolls the die twice."]
    raise Refusal(
        "Advantage or disadvantage needs one plain die, as in d20+5 adv. "
        "Write other dice like 3d6kh2, and a comment after a #."
    )


def _no_dice(text: str) -> Refusal:
    where = "before its comment" if _without_comment(text)[1] else "in it"
    return Refusal(f"“{text}” has no dice {where}. {EXAMPLES}")
