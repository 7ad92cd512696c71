"""What each tap on the panel changes. The acting character's game takes those that are its own."""

from dataclasses import replace

from bot.cogs.acting.model import Answer, PlayRequest, Screen, Switch, Throw
from bot.cogs.acting.play import panel, part
from bot.cogs.acting.play.cast import Cast
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.domain.arguments import unpack
from bot.domain.questions import Choice
from bot.store import seats

_CHANGED = "Things have changed since those dice were offered, so nothing was rolled."


def _amend(ctx: Context, request: PlayRequest, choice: Choice) -> PlayRequest:
    cast, answer, value = Cast(ctx), Answer(choice.name), choice.value
    aiming = answer is Answer.TARGET and request.screen is Screen.EACH
    request = replace(request, screen=request.screen if aiming else Screen.MAIN, remark="")
    who = cast.acting(request)
    match answer:
        case Answer.WHO:
            return _who(cast, value)
        case Answer.SCREEN if value == Screen.EACH:
            return replace(request.planning(targets=(), named=None), screen=Screen.EACH)
        case Answer.SCREEN:
            return replace(request, screen=Screen(value))
        case Answer.SWITCH:
            return replace(request, switches=tuple(sorted({*request.switches} ^ {Switch(value)})))
        case Answer.ROLL:
            throw = unpack(value, Throw)
            if who is None or part.of(who).set_up(cast, who, request).terms != throw.terms:
                return replace(request, remark=_CHANGED)
            return replace(request, rolling=True, dice=throw.dice)
    step = part.of(who).answers.get(answer) if who else None
    return step(cast, who, request, value) if who and step else request


def _who(cast: Cast, key: str) -> PlayRequest:
    """A player character of the caller's becomes their active one."""
    who, ctx = cast.playable.get(key), cast.ctx
    if who is None:
        return PlayRequest(remark="That character has gone, or is not yours to play now.")
    character = cast.character(who)
    if character and character.owner_id == ctx.caller.user_id and not character.sheet.npc:
        seats.take(ctx.db, ctx.table, character)
    return panel.resumed(cast, who)


PLAY = Procedure(PlayRequest, panel.proceed, dict.fromkeys(Answer, _amend))
