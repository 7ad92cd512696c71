"""The odds of a skill roll or a reaction, for each number of dice."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from bot.cogs.odds import views as charts
from bot.domain import wording
from bot.domain.wording import percent
from bot.games.legends import phrases
from bot.games.legends.odds.play import RollQuestion, Target
from bot.games.legends.odds.views.lines import ONE_MORE, condition_lines, party_line, with_one_more
from bot.ui.frame import NEXT
from bot.ui.messages import Card, Message, Section
from bot.ui.text import safe
from rules.legends import odds
from rules.legends.contest import Side
from rules.legends.skill import Defence, reaction_window

_LONGEST_DENOMINATOR = 6**6
_MOST_NAMED = 3


class _Aim(NamedTuple):
    """Targets that would react alike, and the chance to land on one with each number of dice."""

    who: str
    many: int
    target: Target
    lands: list[Fraction]


def card(question: RollQuestion) -> Message:
    side, counts, aims = question.roller.side, question.counts, _aims(question)
    success = _successes(question, side)
    varied = {mark: _successes(question, other) for mark, other in with_one_more(side).items()}
    hardest = min(aims, key=lambda aim: max(aim.lands), default=None)
    only = hardest if len(question.targets) == 1 else None

    lines = [
        party_line(question.roller, "Roller"),
        *condition_lines(question.roller.conditions),
        _set_up(question),
        *(_reaction_lines(only.target, f"**{only.who or 'Target'}** · ") if only else ()),
    ]
    if hidden := [safe(target.name) for target in question.targets if not target.defences]:
        lines.append(f"Only the judges know the chance to get past {wording.listed(hidden)}.")
    headings = (f"{mark} {ONE_MORE[mark]}" for mark in varied)
    lines += ["", f"__{' · '.join(('Succeeds', *headings))}__"]
    for at, count in enumerate(counts):
        changes = (
            f"{mark}\N{NO-BREAK SPACE}{percent(values[at])}" for mark, values in varied.items()
        )
        chance = f"**{wording.dice_count(count)} · {percent(success[at])}**{_exactly(success[at])}"
        lines.append(" · ".join((chance, *changes)))
        if only:
            lines.append(f"Gets past the reaction: **{percent(only.lands[at])}**")
    sections = [] if only else [_section(question, aim) for aim in aims]
    if advice := _advice(question, success, aims):
        sections.append(Section("", [f"{NEXT} {advice}"]))

    series = [charts.chances("Succeeds", success)]
    if hardest:
        name = "Lands on the hardest target" if len(aims) > 1 else "Gets past the reaction"
        series.append(charts.chances(name, hardest.lands))
    else:
        series += [charts.chances(ONE_MORE[mark], values) for mark, values in varied.items()]
    kind = "a reaction" if question.result else "a roll"
    chart = charts.chart(f"Chances of {kind}", "Dice", list(map(str, counts)), series)
    title, footer = f"Odds of {safe(question.move) or kind}", "In brackets: the chance, unrounded"
    footer *= any(map(_exactly, success))
    return Message(cards=[Card(title, lines, footer=footer, picture=chart, sections=sections)])


def _set_up(question: RollQuestion) -> str:
    needed = phrases.needed(reaction_window(question.result, question.roller.side.threshold))
    if question.opposition is None:
        return f"Needs {needed}. The opposition will decide which of these can be rolled."
    return f"Needs {needed}, against opposition {question.opposition}"


def _successes(question: RollQuestion, side: Side) -> list[Fraction]:
    return [
        odds.success(
            count,
            side.threshold,
            above=question.result,
            advantage=side.advantage,
            disadvantage=side.disadvantage,
        )
        for count in question.counts
    ]


def _aims(question: RollQuestion) -> list[_Aim]:
    alike: dict[Target, list[str]] = {}
    for target in question.targets:
        if target.defences:
            alike.setdefault(replace(target, name=""), []).append(safe(target.name))
    side = question.roller.side
    dice = {"advantage": side.advantage, "disadvantage": side.disadvantage}
    return [
        _Aim(
            wording.summary(names, _MOST_NAMED),
            len(names),
            target,
            [
                odds.lands(count, side.threshold, side.rank, target.defences, **dice)
                for count in question.counts
            ],
        )
        for target, names in alike.items()
    ]


def _section(question: RollQuestion, aim: _Aim) -> Section:
    each = zip(question.counts, aim.lands, strict=True)
    chances = " · ".join(f"{wording.dice_count(n)} **{percent(lands)}**" for n, lands in each)
    return Section(f"Lands on {aim.who}", [chances, *_reaction_lines(aim.target)])


def _reaction_lines(target: Target, who: str = "") -> list[str]:
    """With the same extra dice, a skill with no higher rank or Threshold cannot do better."""
    if not target.readable:
        return [f"Best reaction: {who}on a sheet that only the judges read"]
    worthy: list[Defence] = []
    for way in sorted(target.defences, key=lambda way: (-way.rank, -way.threshold)):
        if not any(way.extra == had.extra and way.threshold <= had.threshold for had in worthy):
            worthy.append(way)
    ways = " or ".join(
        f"{safe(way.skill) or 'rank'} {way.rank}, Threshold {way.threshold}" for way in worthy
    )
    return [f"Best reaction: {who}{ways}", *condition_lines(target.conditions)]


def _advice(question: RollQuestion, success: list[Fraction], aims: list[_Aim]) -> str:
    def best(values: list[Fraction]) -> str:
        return f"**{wording.dice_count(question.counts[values.index(max(values))])}**"

    if not any(success):
        return "No total that these dice can make would succeed."
    if len(success) == 1 or question.opposition is None:
        return ""
    weighed = ([aim.many * chance for chance in aim.lands] for aim in aims)
    landing = [sum(each, Fraction(0)) for each in zip(*weighed, strict=True)]
    if any(landing):
        target = (aims[0].who or "the target") if len(aims) == 1 else "the most"
        return f"Safest: {best(success)}. Best to get past {target}: {best(landing)}."
    trade = "" if question.result or aims else " A higher success is harder to react to."
    return f"Likeliest to succeed: {best(success)}.{trade}"


def _exactly(chance: Fraction) -> str:
    """The chance itself, as a fraction if that is short enough to read."""
    if chance.denominator == 1:
        return ""
    if chance.denominator <= _LONGEST_DENOMINATOR:
        return f" ({chance})"
    if percent(chance) == "<1%":
        return f" (1 in {round(1 / chance):,})"
    if percent(chance) == ">99%":
        return f" (fails 1 in {round(1 / (1 - chance)):,})"
    return f" ({float(chance):.2%})"
