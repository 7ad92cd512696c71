"""Calling for a roll by taps: who, the skill, and a button for each opposition."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.cogs.calls.model import Call, CallRequest
from bot.cogs.calls.play import calling
from bot.cogs.judge.model import Box, Choices, Ending, Forecast, Item, one_of
from bot.cogs.judge.play import people
from bot.cogs.judge.play.part import Flow, Outline
from bot.core import requests
from bot.core.context import Context
from bot.domain import limits, wording
from bot.domain.audience import Secrecy
from bot.domain.sheets import Game
from bot.games.legends import phrases
from bot.games.legends.judging import menus
from bot.games.legends.rolls.model import Attempt, Roll, RollRequest
from bot.games.legends.rolls.play import chances, locks, setup
from rules.legends.skill import RANKS

_USUAL_OPPOSITION = "2"
_BUTTONS = 5
_BOXES = (
    Box(
        "task",
        "Task",
        "What is tried. A failure locks it until a rank is gained.",
        limits.TASK_LENGTH,
    ),
    Box("stakes", "Stakes", "What failing would cost", limits.TASK_LENGTH),
    Box("skill", "Skill", "One that is on no sheet rolls at rank 0", limits.NAME_LENGTH),
)


def _outline(ctx: Context, game: Game, choices: Choices) -> Outline:
    everyone = people.offered(ctx, game)
    crowd = people.crowd(ctx, everyone, choices)
    called = menus.figures(ctx, crowd.people)
    party = menus.figures(ctx, (person for person in everyone if person.in_party))
    skill = menus.skills(ctx, "skill", "Skill", called, choices, party)
    outline = Outline(
        title="Call for a roll",
        lines=[f"For {crowd.names}."] * bool(called),
        prompt="Pick the skill." if called else people.asking_who(everyone),
        menus=[skill, crowd.menu],
        boxes=_BOXES,
        form_label="Task, stakes…",
    )
    if not everyone:
        return replace(outline, prompt=people.NOBODY, boxes=())
    if not (called and skill.value):
        return outline

    numbers = [Item(str(rank), f"Opposition {rank}") for rank in RANKS]
    opposition = one_of("opposition", "Opposition", numbers, choices, _USUAL_OPPOSITION)
    secrecy = one_of("secrecy", "Who sees it", people.SECRECIES, choices, Secrecy.OPEN.value)
    net, number = choices.number("dice") or 0, int(opposition.value or 0)
    request = CallRequest(
        skill=skill.value,
        opposition=number,
        who=crowd.typed,
        task=choices.text("task"),
        stakes=choices.text("stakes"),
        advantage=max(net, 0),
        disadvantage=max(-net, 0),
        secrecy=Secrecy(secrecy.value or ""),
        untrained=True,
    )
    call = Call(skill=request.skill, opposition=number, task=request.task)
    barred = [figure for figure in called if locks.barring(ctx, ctx.table.id, figure, call)]
    attempt = Attempt(
        skill=call.skill, advantage=request.advantage, disadvantage=request.disadvantage
    )
    asked = RollRequest(attempt=attempt, untrained=True)
    rolls = [setup.set_up(ctx, asked, figure, 0) for figure in called if figure not in barred]
    first = min(max(number - 3, 0) + bool(number), len(RANKS) - _BUTTONS)
    offered = RANKS[first : first + _BUTTONS]
    conditions = dict.fromkeys(c.name for roll in rolls for c in roll.conditions)
    facts = {
        f"Ranks: {wording.summary([f'{r.actor.name} {r.rank}' for r in rolls], 6)}": rolls,
        f"Locked for {wording.summary([figure.name for figure in barred])}": barred,
        f"Task: {request.task}": request.task,
        f"Stakes: {request.stakes}": request.stakes,
        f"With {phrases.extra_dice(net)}": net,
        f"Under {wording.summary(list(conditions))}": conditions,
    }
    manner = "" if request.secrecy is Secrecy.OPEN else f" ({request.secrecy.value})"
    return replace(
        outline,
        title=f"Call for {request.skill}{manner}",
        lines=[fact for fact, applies in facts.items() if applies],
        forecasts=partial(_forecasts, rolls, offered),
        prompt="Tap the opposition to make the call.",
        menus=[skill, crowd.menu, opposition],
        options=[secrecy, menus.extra_dice("dice", choices)],
        options_label="Secret, dice…",
        endings=[Ending(f"Call at {n}", opposition.name, str(n), n == number) for n in offered],
        run=partial(requests.submit, request=request, use_case=calling.make),
        commands=[request.command],
    )


def _forecasts(rolls: Sequence[Roll], oppositions: Sequence[int]) -> list[Forecast]:
    """Each chance is that of the fewest dice, which are the likeliest to succeed."""
    forecasts = []
    for opposition in oppositions if rolls else ():
        opposed = (replace(roll, opposition=opposition) for roll in rolls)
        each = [(roll.actor.name, chances.success(roll, roll.counts[0])) for roll in opposed]
        forecasts.append(Forecast(f"At {opposition}", each))
    return forecasts


FLOW = Flow("call", "Call", _outline, remembered=("skill", "who", "opposition"))
