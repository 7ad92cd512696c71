"""The requests behind rolls, reactions and calls, and what each answer changes in them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.cogs.calls.play import answering
from bot.cogs.sheets.play import first_sheet
from bot.cogs.sheets.play.first_sheet import Box, ShortForm
from bot.core import characters
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.domain.arguments import unpack
from bot.domain.questions import Choice
from bot.domain.records import Shown
from bot.domain.refusals import Refusal, check_range
from bot.games.legends import scenes, stage
from bot.games.legends.rolls.model import RollRequest
from bot.games.legends.rolls.play import aiming, calls, reactions, retries, rolls, setup
from bot.games.legends.rolls.play.effects import Spot
from bot.games.legends.rolls.play.reactions import Way
from bot.games.legends.skills import skill_names
from bot.store import seats
from rules.legends.skill import RANKS, THRESHOLDS

Answer = Callable[[Context, RollRequest, Choice], RollRequest]


def _resume(ctx: Context, request: RollRequest) -> Shown | None:
    """Goes on with whichever kind of roll a question or a button belongs to."""
    if request.reacting:
        return reactions.make_reaction(ctx, request)
    return calls.answer(ctx, request) if request.parent_id else rolls.make_roll(ctx, request)


def _amended(request: RollRequest, **changes: Any) -> RollRequest:
    return replace(request, attempt=replace(request.attempt, **changes))


def _number(field: str, allowed: range) -> Answer:
    def answer(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
        number = check_range(field.capitalize(), int(choice.value), allowed)
        return _amended(request, **{field: number})

    return answer


def _attack(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    spot = unpack(choice.value, Spot)
    return replace(request, parent_id=spot.attack, target_at=spot.at)


def _character(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    afresh = _amended(request, skill=None) if request.browsing else request
    return replace(afresh, character_id=int(choice.value))


def _roller(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    return replace(request, figure=answering.picked(ctx, request.parent_id, choice))


def _active(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    character = characters.playable_by_id(ctx, int(choice.value))
    if not character.sheet.npc and character.owner_id == ctx.caller.user_id:
        seats.take(ctx.db, ctx.table, character)
    return replace(request, character_id=character.id)


def _extra(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    """Its value is the reaction's green dice less its red ones, conditions aside."""
    typed = request.attempt.advantage - request.attempt.disadvantage
    added = check_range("Green or red dice", int(choice.value) - typed, setup.NET_DICE)
    return _amended(request, added=added)


def _waive(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    return _amended(request, waived=tuple(sorted({*request.attempt.waived} ^ {choice.value})))


def _dice(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    way = unpack(choice.value, Way, " ")
    return _amended(request, dice=way.dice, skill=way.skill)


def _against(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    if choice.place is None:
        return _amended(request, against=choice.value)
    written_out, _ = setup.with_move(request, setup.roller(ctx, request))
    names = list(skill_names(written_out.attempt.against))
    names[choice.place : choice.place + 1] = [choice.value]
    return _amended(request, against=", ".join(names))


def _target(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    _, names = aiming.typed_names(ctx, request.attempt.target)
    at = choice.place or 0
    names[at : at + 1] = [choice.value]
    return _amended(request, target=", ".join(names))


def _target_id(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    character = characters.by_id(ctx, int(choice.value))
    if character is None:
        raise Refusal("That character was deleted. Pick another target.")
    return _amended(request, targets=(stage.of_character(ctx, character).actor,))


def _as_typed(ctx: Context, request: RollRequest, choice: Choice) -> RollRequest:
    """A whole mob, or a new name, was meant after all."""
    _, names = aiming.typed_names(ctx, request.attempt.target)
    at = choice.place or 0
    meant = [
        actor for name in names[at : at + 1] for actor, _ in aiming.everyone_called(ctx, None, name)
    ]
    rest = ", ".join((*names[:at], *names[at + 1 :]))
    return _amended(request, target=rest or None, targets=(*request.attempt.targets, *meant))


ROLL = Procedure(
    RollRequest,
    _resume,
    {
        "skill": lambda _, request, choice: _amended(request, skill=choice.value),
        "untrained": lambda _, request, choice: replace(request, untrained=True),
        "target_untrained": lambda _, request, choice: replace(request, target_untrained=True),
        "opposition": _number("opposition", RANKS),
        "rank": _number("rank", RANKS),
        "threshold": _number("threshold", THRESHOLDS),
        "parent_id": lambda _, request, choice: replace(request, parent_id=int(choice.value)),
        "attack": _attack,
        "character_id": _character,
        answering.ROLLER: _roller,
        "active": _active,
        "extra": _extra,
        "waive": _waive,
        "dice": _dice,
        "task": lambda ctx, request, c: _amended(request, task=retries.task_of(ctx, int(c.value))),
        "other_task": lambda _, request, choice: _amended(request, other_task=True),
        "against": _against,
        "target": _target,
        "target_id": _target_id,
        "as_typed": _as_typed,
        "untargeted": lambda _, request, choice: _amended(request, against=""),
    },
)


def _boxes(request: RollRequest) -> list[Box]:
    rank, threshold = (
        "" if n is None else str(n) for n in (request.attempt.rank, request.attempt.threshold)
    )
    return [
        Box("name", "Character's name"),
        Box("skill", "Skill to use", request.attempt.skill or "", asked=not request.attempt.skill),
        Box("rank", f"Rank in {request.attempt.skill or 'that skill'}", rank, "0 to 10", RANKS),
        Box("threshold", "Threshold", threshold, scenes.THRESHOLD_HINT, THRESHOLDS),
    ]


first_sheet.FORMS[RollRequest] = ShortForm[RollRequest](
    _boxes,
    scenes.first_sheet,
    lambda request, made: replace(_amended(request, rank=None, threshold=None), character_id=made),
)
