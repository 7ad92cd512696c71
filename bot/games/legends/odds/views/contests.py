"""The odds of a contest, and how its length and margin change them."""

from collections.abc import Iterator

from bot.cogs.odds import views as charts
from bot.domain import wording
from bot.domain.wording import percent
from bot.games.legends.odds.play import ContestQuestion
from bot.games.legends.odds.views.lines import ONE_MORE, condition_lines, party_line, with_one_more
from bot.ui.messages import Card, Message, Section
from bot.ui.text import safe
from rules.legends import odds
from rules.legends.contest import Side, Standing

_START = Standing()
_STAND_INS = ("First side", "Second side")


def card(question: ContestQuestion) -> Message:
    first, second = question.first.side, question.second.side
    exchanges = odds.round_plan(first, second, question.margin).expected_exchanges(
        _START, question.length
    )
    lines = [*_side_lines(question, 0), *_side_lines(question, 1)]
    lines.append(f"Expected exchanges: **{_mean(exchanges)}**")
    margins, lengths = (0, 1, max(2, question.margin)), sorted({1, 2, 3, question.length})
    plans = {margin: odds.round_plan(first, second, margin) for margin in margins}
    rows = [
        (
            str(length),
            str(margin),
            percent(plan.chance(_START, length)),
            _mean(plan.expected_exchanges(_START, length)),
        )
        for length in lengths
        for margin, plan in plans.items()
    ]
    table = charts.table(("Length", "Margin", "Wins", "Exch."), rows)
    others = Section(f"{safe(question.first.name) or _STAND_INS[0]} on other terms", table)
    series = [
        charts.chances(f"Margin {margin}", [plan.chance(_START, length) for length in lengths])
        for margin, plan in plans.items()
    ]
    title = f"Odds of a contest · length {question.length}, margin {question.margin}"
    chart = charts.chart("First side's chance to win", "Length", list(map(str, lengths)), series)
    footer = "Exch.: the expected exchanges · both sides play their best"
    return Message(cards=[Card(title, lines, footer=footer, picture=chart, sections=[others])])


def _side_lines(question: ContestQuestion, at: int) -> Iterator[str]:
    party, rival = (question.second, question.first) if at else (question.first, question.second)

    def wins(side: Side) -> str:
        length, margin = question.length, question.margin
        return percent(odds.contest(side, rival.side, length=length, margin=margin))

    yield party_line(party, _STAND_INS[at])
    yield from condition_lines(party.conditions)
    more = with_one_more(party.side)
    changes = (f"{ONE_MORE[mark]}: {wins(side)}" for mark, side in more.items())
    yield f"Wins **{wins(party.side)}**"
    if more:
        yield f"With {' · '.join(changes)}"
    plan = odds.round_plan(party.side, rival.side, question.margin)
    openings = plan.chances_by_count(_START, 0, question.length)
    if len(openings) > 1:
        each = (
            f"{wording.dice_count(n)} {percent(chance)} to win" for n, chance in openings.items()
        )
        yield f"By first roll: {' · '.join(each)}"
    yield ""


def _mean(exchanges: float) -> str:
    return f"{exchanges:.1f}" if exchanges < 100 else f"{exchanges:,.0f}"
