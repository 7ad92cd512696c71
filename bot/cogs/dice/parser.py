"""Reads one expression, by recursive descent, and stops where its words begin."""

import re
from collections.abc import Callable
from dataclasses import replace

from bot.cogs.dice import ambiguity, prose
from bot.cogs.dice.prose import ANNOTATION, LETTER, ORDINAL, WORD_END
from bot.cogs.dice.syntax import (
    CHOOSING,
    COUNTING,
    EXPLODING,
    HIGHEST,
    LOWEST,
    Action,
    Group,
    Modifier,
    Node,
    Number,
    Operation,
    Pool,
    Signed,
    pools,
    unbracketed,
)
from bot.domain import limits
from bot.domain.refusals import Refusal

_FUNCTION = r"(?:floor|ceil|round|abs|min|max)(?= *\()"
_POOL = rf"(?P<count>\d+)? *d *(?P<sides>\d+|%|f(?!{LETTER}{{3}}))"
_NUMBER = rf"(?!{ORDINAL})(?:\d+\.\d+|\.\d+|\d+)"
TERM = rf"(?:[-+({{ ]|{_FUNCTION})*(?:{_NUMBER}|d *(?:\d|%|f{WORD_END})|\( *\))"
"""The beginning of anything that has a value."""

_COMPARISON = r"[<>=!] *=|[<>=≤≥≠]"
_OF_AN_OUTCOME = r" *(==|!=|>(?= *0)) *([01])(?![\d.]| *d *[\d%f])"
_SPELLINGS = {"=": "==", "≤": "<=", "≥": ">=", "≠": "!=", "x": "*"}
_WORD = rf"{LETTER}+(?:[-'’/]{LETTER}+)*"
_LABEL = rf" +(?P<words>{_WORD}(?: {_WORD}){{0,3}})| *\((?P<bracketed>{_WORD}(?: {_WORD})*)\)"
# A hyphen that touches a word may be part of a name, as in “goblin-2”.
_AFTER_LABEL = rf" *[)}}]|(?: *[+*/%<>≤≥≠]| +-| *[<>=!]=| *//){TERM}"

_N = r"(?P<number>\d+)"
_WHICH = r"(?P<which>[<>]=?|[=≤≥])"
_SELECTION = rf" *(?P<which>[hl]|[<>]=?|[=≤≥])? *{_N}"
_RANK = rf"(?P<which>[hl])(?: *{_N}|{WORD_END}|(?=[kdp][hl]|[a-z]{{1,3}}[<>=]*\d))"
_RANK_IN_WORDS = rf" (?:the )?(?P<which>h(?=ighest)|l(?=owest))[a-z]+(?: {_N})?(?! *{LETTER})"
_ALONE = rf"(?:(?<! .)(?<! ..){WORD_END}|(?! *{LETTER}){WORD_END})"
_ON_A_FACE = rf"(?P<condition>{_WHICH}?{_N}(?(which)(?!\d|\.\d| *d *[\d%])))?"
# Each spelling, what it does, and to which dice unless it says. The first that matches is taken.
_MODIFIERS = (
    (rf"k{_RANK}", Action.KEEP, HIGHEST),
    (rf"[dp]{_RANK}", Action.DROP, LOWEST),
    (rf"k{_SELECTION}", Action.KEEP, HIGHEST),
    (rf"(?<! )k{WORD_END}", Action.KEEP, HIGHEST),
    (rf"p{_SELECTION}", Action.DROP, "=="),
    (rf"(?P<or_dice>d){_N}", Action.DROP, LOWEST),
    (rf"(?P<words>keep){_RANK_IN_WORDS}", Action.KEEP, HIGHEST),
    (rf"(?P<words>drop){_RANK_IN_WORDS}", Action.DROP, LOWEST),
    (rf"(?P<words>keep) {_N}(?! *{LETTER}|\d)", Action.KEEP, HIGHEST),
    (rf"rr{_SELECTION}", Action.REROLL, "=="),
    (rf"ro{_SELECTION}", Action.REROLL_ONCE, "=="),
    (rf"ra{_SELECTION}", Action.EXPLODE_FIRST, "=="),
    (rf"r{_WHICH}?{_N}", Action.REROLL_ONCE, "<="),
    (rf"ir{_WHICH}?{_N}", Action.REROLL, "<="),
    (rf"e{_SELECTION}", Action.EXPLODE, "=="),
    (rf"ie{_WHICH}?{_N}", Action.EXPLODE, ">="),
    (rf"i?e{_ALONE}", Action.EXPLODE, "=="),
    (rf"!!(?! *=){_ON_A_FACE}", Action.COMPOUND, "=="),
    (rf"!(?! *=){_ON_A_FACE}", Action.EXPLODE, "=="),
    (rf"(?<! )xo{_ON_A_FACE}", Action.EXPLODE_ONCE, "=="),
    (rf"(?<! )x(?! *-? *(?:[\d.(]|d *[\d%])){_ON_A_FACE}", Action.EXPLODE, "=="),
    (rf"mi(?:n| *){_N}", Action.MINIMUM, "<"),
    (rf"ma(?:x| *){_N}", Action.MAXIMUM, ">"),
    (rf"t{_N}", Action.SUCCESS, ">="),
    (rf"(?P<or_critical>cs){_WHICH}?{_N}", Action.SUCCESS, "=="),
    (rf"f{_WHICH}?{_N}", Action.FAILURE, "<="),
)
_COMMON_DICE = (4, 6, 8, 10, 12, 20, 100)


class Parser:
    """`plain` is `typed`, folded. After `expression`, `at` is where the reading stopped."""

    def __init__(self, typed: str, plain: str, at: int) -> None:
        self.typed, self.plain, self.at = typed, plain, at
        self.notes: list[str] = []
        self._labelled = False
        self._depth = 0

    def expression(self) -> Node:
        left = self._sum()
        sign = self._sign(_COMPARISON)
        if not sign:
            return left
        if not (isinstance(left, Pool) and not left.actions & COUNTING and self._count(left, sign)):
            right = self._sum()
            left = Operation(left, sign, right)
            if any(pools(right)):
                return left
        # A second comparison can only ask how the first came out: “2<d6<5” is no range.
        again = self._take(_OF_AN_OUTCOME)
        return Operation(left, again[1], Number(int(again[2]))) if again else left

    def _count(self, pool: Pool, sign: str) -> bool:
        """Have a comparison count the pool's dice, if its number is one of their faces."""
        start = self.at
        face = self._take(r" *(?P<number>-?\d+)(?!\d|\.\d| *d *[\d%f])")
        if face and self._whole(face["number"]) in pool.faces:
            if not self._sees(rf"(?: |{ANNOTATION})*(?:[-+*/%x]|//){TERM}"):
                pool.modifiers.append(Modifier(Action.SUCCESS, sign, int(face["number"])))
                self._modify(pool, only={Action.FAILURE})
                self._label(pool)
                return True
            if pool.count > 1 and not pool.actions & CHOOSING:
                self.notes.append("To count dice and then add, use brackets, as in (4d10>7)+1.")
        self.at = start
        return False

    def _sum(self) -> Node:
        return self._chain(self._product, r"[-+]")

    def _product(self) -> Node:
        return self._chain(self._term, r"/ */|[*/%x]")

    def _chain(self, operand: Callable[[], Node], signs: str) -> Node:
        node = operand()
        while sign := self._sign(signs):
            node = Operation(node, sign, operand())
        return node

    def _sign(self, signs: str) -> str:
        found = self._take(rf" *({signs})(?={TERM})")
        sign = found[1].replace(" ", "") if found else ""
        return _SPELLINGS.get(sign, sign)

    def _term(self) -> Node:
        node: Node
        if sign := self._take(r" *([-+])"):
            return Signed(sign[1], self._term())
        if pool := self._take(rf" *{_POOL}"):
            node = self._pool(pool)
        elif number := self._take(rf" *({_NUMBER})"):
            digits = [self._whole(part or "0") for part in number[1].split(".")]
            node = Number(float(number[1]) if "." in number[1] else digits[0])
        elif opening := self._take(rf" *({_FUNCTION})? *([({{])"):
            node = self._group(opening[1] or "", r"\)" if opening[2] == "(" else r"\}")
            if opening[2] == "{":
                written = self.typed[opening.start() : self.at]
                ambiguity.check_braces(node, written, self.plain[self.at :])
        else:
            raise self._unreadable()
        self._label(node)
        return node

    def _pool(self, found: re.Match[str]) -> Pool:
        sides = {"%": 100, "f": 3}.get(found["sides"]) or self._whole(found["sides"])
        if not sides:
            raise Refusal("Cannot roll a 0-sided die. Change the expression.")
        pool = Pool(self._whole(found["count"] or "1"), sides, fudge=found["sides"] == "f")
        self._modify(pool)
        ambiguity.check_doubled_sign(pool, self.plain[self.at :])
        if self._sees(rf"x(?:{sides}(?!\d)| *-)"):
            self.notes.append(f"Here x multiplies. To explode dice, write d{sides}!")
        return pool

    def _group(self, function: str, closing: str) -> Group:
        group = Group([], function=function)
        self._depth += 1
        while not self._take(rf" *{closing}"):
            group.members.append(self.expression())
            if self._take(" *,"):
                group.is_list = True
            elif not self._sees(rf" *{closing}"):
                raise self._unreadable()
        self._depth -= 1
        group.is_list |= not group.members
        if function:
            if not group.members or group.is_list != (function in ("min", "max")):
                raise self._unreadable()
        else:
            self._choose_within(group)
        return group

    def _choose_within(self, group: Group) -> None:
        """After brackets, keep or drop their dice or members; a sum is kept or dropped whole."""
        inner = unbracketed(group)
        if isinstance(inner, Pool | Group):
            worked_out = inner.actions & COUNTING if isinstance(inner, Pool) else inner.function
            if not worked_out:
                self._modify(inner, only=set(CHOOSING))
            return
        start, dice = self.at, sum(pool.count for pool in pools(inner))
        self._modify(group, only=set(CHOOSING))
        group.is_list = bool(group.modifiers)
        for modifier in group.modifiers:
            # “(d6+d8)kh1” asks for one of the dice, which their sum cannot give.
            spared = modifier.number if modifier.action is Action.KEEP else 0
            if modifier.which in (HIGHEST, LOWEST) and dice > spared:
                raise prose.unreadable(self.typed, self.typed[start:])

    def _modify(self, target: Pool | Group, only: set[Action] | None = None) -> None:
        stage = len(target.modifiers)
        while modifier := self._modifier(target, only or set(Action)):
            target.modifiers.append(replace(modifier, stage=stage))
        ambiguity.check_some_are_kept(target, self.typed)
        actions = {modifier.action for modifier in target.modifiers}
        if actions & COUNTING == {Action.FAILURE}:
            raise Refusal("Failures are taken from successes, so give both, as in 5d10 t8 f1.")

    def _modifier(self, target: Pool | Group, allowed: set[Action]) -> Modifier | None:
        if isinstance(target, Pool) and Action.EXPLODE in allowed:
            ambiguity.check_explosion(target, self.plain[self.at :])
        for spelling, action, default in _MODIFIERS:
            found = self._sees(f" *{spelling}") if action in allowed else None
            if not found:
                continue
            parts = found.groupdict()
            if "words" in parts and any(each.action in CHOOSING for each in target.modifiers):
                return None
            which = parts.get("which") or default
            modifier = Modifier(
                action, _SPELLINGS.get(which, which), self._whole(parts.get("number") or "1")
            )
            if isinstance(target, Pool) and action in EXPLODING:
                # In “2d6!>=8”, 8 is no face, so the comparison is left for the total.
                unmet = parts.get("condition") and modifier.number not in target.faces
                if unmet and not parts["which"]:
                    raise self._unreadable()
                if unmet or not parts.get("number"):
                    self.at = found.start("condition") if unmet else found.end()
                    return Modifier(action, "==", target.faces[-1])
            if _has_another_meaning(found, modifier, target):
                raise self._unreadable()
            self.at = found.end()
            return modifier
        return None

    def _label(self, node: Node) -> None:
        labels = [node.label] if node.label else []
        while found := self._take(rf" *({ANNOTATION})"):
            labels.append(self.typed[found.start(1) + 1 : found.end(1) - 1])
        if found := self._sees(_LABEL):
            part = "words" if found["words"] else "bracketed"
            # The last term's words are the roll's comment, unless other terms have labels.
            follows = _AFTER_LABEL + ("| *$" if self._labelled else "")
            follows += "| *," if self._depth else ""
            if re.match(follows, self.plain[found.end() :]) and prose.is_label(found[part]):
                labels.append(self.typed[found.start(part) : found.end(part)])
                self.at, self._labelled = found.end(), True
        node.label = ", ".join(labels)

    def _sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self.plain, self.at)

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := self._sees(pattern):
            self.at = found.end()
        return found

    def _whole(self, digits: str) -> int:
        if len(digits) > limits.NUMBER_DIGITS:
            raise Refusal(f"A number can have at most {limits.NUMBER_DIGITS} digits. Use fewer.")
        return int(digits)

    def _unreadable(self) -> Refusal:
        return prose.unreadable(self.typed, self.typed[self.at :])


def _has_another_meaning(found: re.Match[str], modifier: Modifier, target: Pool | Group) -> bool:
    count = target.count if isinstance(target, Pool) else len(target.members)
    if "or_dice" in found.re.groupindex:
        # “d20 d6” and “8d6 d4” are two rolls with no sign between them.
        apart = found[0].startswith(" ") or found.string[found.start() - 1] == ")"
        return modifier.number >= count or (apart and modifier.number in _COMMON_DICE)
    # On one die, Roll20's cs only colours a critical hit.
    return "or_critical" in found.re.groupindex and count == 1
