"""The odds of a Marvel action, for each number to beat."""

from bot.cogs.odds import views as charts
from bot.domain.wording import percent
from bot.games.marvel.odds.play.questions import ActionQuestion
from bot.ui.messages import Card, Message
from bot.ui.text import safe
from rules.marvel import odds
from rules.marvel.actions import D10


def card(question: ActionQuestion) -> Message:
    used, beat = question.numbers, question.beat
    flat = used.score + used.modifier

    def chance(number: int) -> float:
        return float(
            odds.action(used.score, number, modifier=used.modifier, diceless=question.diceless)
        )

    # From the highest number that it is sure to beat, to the lowest that it never does.
    beats = range(flat - 1, flat + 1) if question.diceless else range(flat, flat + D10[-1] + 1)
    chances = [chance(number) for number in beats]
    total = safe(used.addends) if question.diceless else f"d10 + {safe(used.addends)}"
    lines = [f"**{safe(question.actor)}** · {total}" if question.actor else total]
    rows = [(str(number), percent(each)) for number, each in zip(beats, chances, strict=True)]
    lines += charts.table(("To beat", "Succeeds"), rows)

    title = "Odds of an action"
    if beat is not None:
        rated = f"{safe(used.action or 'Score')} {used.score}"
        title = f"{rated} beats {beat} with {percent(chance(beat))}"
    series = [charts.chances("Succeeds", chances)]
    chart = charts.chart("Chances of an action", "Number to beat", list(map(str, beats)), series)
    footer = " · ".join(("A tie fails", *["the d10s are off at this table"] * question.diceless))
    return Message(cards=[Card(title, lines, footer=footer, picture=chart)])
