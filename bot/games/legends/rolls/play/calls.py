"""Answering a judge's call with a skill roll."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.calls.model import Call, CallRequest
from bot.cogs.calls.play import answering
from bot.cogs.calls.play.part import CallPart
from bot.core import records, requests
from bot.core.context import Context
from bot.domain.audience import Secrecy
from bot.domain.questions import Choice
from bot.domain.records import Record, Shown
from bot.domain.refusals import Refusal
from bot.domain.sheets import LegendsSheet, entry_named
from bot.games.legends import stage
from bot.games.legends.rolls.model import Attempt, Roll, RollRequest
from bot.games.legends.rolls.play import chances, locks, rolls, setup
from bot.games.legends.skills import unknown_skill
from bot.games.legends.stage import Figure
from rules.legends.skill import RANKS


def answer(ctx: Context, request: RollRequest) -> Shown | None:
    record = records.load_open(ctx, request.parent_id or 0, Call)
    if request.character_id is None and not request.figure:
        request = replace(request, figure=answering.roller(ctx, record))
    if request.figure and (earlier := answering.begun(record, request.figure)):
        return records.shown(ctx, earlier)
    if request.figure and request.figure.sheetless:
        request = replace(request, figure=None)
    figure = setup.roller(ctx, request)
    actor = figure.actor if figure else ctx.caller.actor
    if earlier := answering.begun(record, actor):
        return records.shown(ctx, earlier)
    answering.check_awaited(ctx, record, actor)
    roll = _set_up(ctx, record.state, request, figure)
    return rolls.private_view(
        ctx, rolls.start(ctx, roll, figure, None, record.audience.secrecy, record.id)
    )


def _tap(ctx: Context, record: Record[Call]) -> object:
    attempt = Attempt(skill=record.state.skill)
    return requests.submit(ctx, RollRequest(attempt=attempt, parent_id=record.id))


def _check(request: CallRequest, sheets: Sequence[LegendsSheet]) -> None:
    if request.modifier:
        raise Refusal("A modifier is Marvel's. With opposition, give advantage or disadvantage.")
    known = any(entry_named(sheet.skills, request.skill) for sheet in sheets)
    if request.secrecy is Secrecy.BLIND and sheets and not known and not request.untrained:
        untrained = Choice("Roll untrained", "untrained")
        raise unknown_skill(list(sheets), request.skill, "skill", untrained)


def _is_excused(ctx: Context, call: Call, figure: Figure, blind: bool) -> bool:
    """A lock excuses its holder, unless that would tell of a secret."""
    lock = locks.barring(ctx, ctx.table.id, figure, call)
    return lock is not None and (blind or locks.is_public(ctx, lock))


def _chance(ctx: Context, call: Call, figure: Figure) -> float | None:
    if locks.barring(ctx, ctx.table.id, figure, call):
        return None
    roll = _set_up(ctx, call, RollRequest(untrained=True), figure)
    return max(chances.success(roll, count) for count in roll.counts)


def _roll_blind(ctx: Context, record: Record[Call], figure: Figure) -> None:
    roll = _set_up(ctx, record.state, RollRequest(untrained=True), figure)
    roll = replace(roll, flags=())  # nobody is stood in for: a blind roll is the judge's
    rolls.put(ctx, roll, figure, roll.counts[0], Secrecy.BLIND, record.id, unattended=True)


def _set_up(ctx: Context, call: Call, request: RollRequest, figure: setup.Roller) -> Roll:
    attempt = replace(
        request.attempt,
        skill=request.attempt.skill or call.skill,
        task=call.task,
        advantage=call.advantage,
        disadvantage=call.disadvantage,
    )
    roll = setup.set_up(ctx, replace(request, attempt=attempt), figure, call.opposition)
    return replace(roll, called=True)


CALLS = CallPart(
    stage=stage.STAGE,
    number="opposition",
    number_name="opposition",
    likely_numbers=RANKS,
    skills=lambda sheet: [skill.name for skill in sheet.skills],
    check=_check,
    is_excused=_is_excused,
    chance=_chance,
    tap=_tap,
    roll_blind=_roll_blind,
    suggest_tasks=locks.suggest_tasks,
)
