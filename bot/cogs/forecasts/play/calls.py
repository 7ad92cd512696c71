"""Each character's chance at a prepared call."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.cogs.calls.model import Call
from bot.cogs.calls.play.part import CallPart
from bot.cogs.forecasts.model import ASKED_LATER, Finding, Outlook
from bot.cogs.forecasts.play.rehearsal import Moment, Rehearsal
from bot.core.game import parts


def outlooks(rehearsal: Rehearsal) -> Iterator[Outlook]:
    for moment in (moment for moment in rehearsal.moments if moment.command == "call"):
        skill, task = moment.options.get("skill", "a roll"), moment.options.get("task")
        title = f"Call for {skill}: {task}" if task else f"Call for {skill}"
        yield Outlook(moment.step, title, partial(_findings, rehearsal, moment))


def _findings(rehearsal: Rehearsal, moment: Moment) -> list[Finding]:
    ctx, options = rehearsal.ctx, moment.options
    given = [(game, each) for game, each in parts(CallPart).items() if each.number in options]
    if not (given and "skill" in options):
        return [ASKED_LATER]
    game, offered = given[0]
    call = Call(
        game=game,
        skill=options["skill"],
        opposition=options[offered.number],
        **{name: options.get(name, 0) for name in ("advantage", "disadvantage", "modifier")},
    )
    # A failed task may be locked in secret, and a call that was made has locked its own.
    lockable = replace(call, task=options.get("task")) if ctx.is_judge and not moment.done else call
    called = rehearsal.named(moment.scene, offered.stage.sheet, options.get("who", "all"))
    findings, nobody = [], 1.0
    for figure in called:
        chance = offered.chance(ctx, lockable if figure.actor.character_id else call, figure)
        if chance is not None:
            findings.append(Finding("**{}** succeeds: {}", [figure.name, chance]))
            nobody *= 1 - chance
        elif offered.chance(ctx, call, figure) is None:
            findings.append(Finding("**{}** has no {}", [figure.name, call.skill]))
        else:
            findings.append(Finding("**{}** is locked out of this task", [figure.name]))
    return findings + [Finding("At least one succeeds: {}", [1 - nobody])] * (len(called) > 1)
