"""Calling for an action roll by taps: who, the action, and a button for each number to beat."""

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
from bot.games.marvel.actions.play.calls import CALLS
from bot.games.marvel.entries import rated
from bot.games.marvel.stage import STAGE, Figure

_USUAL_BEAT = "10"
_STEPS = (-4, -2, 0, 2, 4)
"""The buttons, around the number that is chosen."""
_MODIFIERS = [
    Item(str(n), f"Modifier {n:+}" if n else "No modifier") for n in sorted(range(-6, 7), key=abs)
]
_BOXES = (
    Box("task", "Task", "What is tried", limits.TASK_LENGTH),
    Box("stakes", "Stakes", "What failing would cost", limits.TASK_LENGTH),
    Box("skill", "Action", "A hero who lacks it picks another to use", limits.NAME_LENGTH),
)


def _outline(ctx: Context, game: Game, choices: Choices) -> Outline:
    everyone = people.offered(ctx, game)
    if not everyone:
        return Outline(title="Call for a roll", prompt=people.NOBODY)
    crowd = people.crowd(ctx, everyone, choices)
    called = [figure for each in crowd.people if (figure := STAGE.of_actor(ctx, each.actor))]
    scores = ((f.name, entry.name, entry.score) for f in called for entry in rated(f.sheet))
    items = people.ranked_items(scores, choices.text("skill"), words=ctx.table.words(game))
    action = one_of("skill", "Action or ability", items, people.spelt(choices, "skill", items))
    outline = Outline(
        title="Call for a roll",
        lines=[f"For {crowd.names}."] * bool(called),
        prompt="Pick the action." if called else people.asking_who(everyone),
        menus=[action, crowd.menu],
        boxes=_BOXES,
        form_label="Task, stakes…",
    )
    if not (called and action.value):
        return outline
    numbers = [Item(str(n), f"Beat {n}") for n in CALLS.likely_numbers]
    beat = one_of("beat", "Number to beat", numbers, choices, _USUAL_BEAT)
    secrecy = one_of("secrecy", "Who sees it", people.SECRECIES, choices, Secrecy.OPEN.value)
    modifier, number = (
        one_of("modifier", "Modifier", _MODIFIERS, choices, "0"),
        int(beat.value or 0),
    )
    request = CallRequest(
        skill=action.value,
        beat=number,
        modifier=int(modifier.value or 0),
        who=crowd.typed,
        task=choices.text("task"),
        stakes=choices.text("stakes"),
        secrecy=Secrecy(secrecy.value or ""),
    )
    offered = [number + step for step in _STEPS if number + step in CALLS.likely_numbers]
    forecasts = [_forecast(ctx, request, n, called) for n in offered]
    able = [name for name, _ in forecasts[0].chances]
    lacking = wording.summary([figure.name for figure in called if figure.name not in able])
    facts = {
        f"Without {request.skill}: {lacking}": lacking,
        f"Task: {request.task}": request.task,
        f"Stakes: {request.stakes}": request.stakes,
        f"With a modifier of {request.modifier:+}": request.modifier,
    }
    manner = "" if request.secrecy is Secrecy.OPEN else f" ({request.secrecy.value})"
    return replace(
        outline,
        title=f"Call for {request.skill}{manner}",
        lines=[*outline.lines, *(fact for fact, applies in facts.items() if applies)],
        forecasts=lambda: forecasts if able else (),
        prompt="Tap the number that they must beat, to make the call.",
        menus=[action, crowd.menu, beat],
        options=[secrecy, modifier],
        options_label="Secret, modifier…",
        endings=[Ending(f"Call at {n}", beat.name, str(n), n == number) for n in offered],
        run=partial(requests.submit, request=request, use_case=calling.make),
        commands=[request.command],
    )


def _forecast(ctx: Context, request: CallRequest, beat: int, called: Sequence[Figure]) -> Forecast:
    call = Call(game=Game.MARVEL, skill=request.skill, opposition=beat, modifier=request.modifier)
    each = ((figure.name, CALLS.chance(ctx, call, figure)) for figure in called)
    return Forecast(f"At {beat}", [(name, chance) for name, chance in each if chance is not None])


FLOW = Flow("call", "Call", _outline, remembered=("skill", "who", "beat"))
