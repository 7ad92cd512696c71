"""Answering a judge's call with an action roll."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.calls.model import Call, CallRequest
from bot.cogs.calls.play import answering
from bot.cogs.calls.play.part import CallPart
from bot.cogs.sheets.play import first_sheet
from bot.core import characters, records, requests
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.domain.audience import EVERYONE, Secrecy
from bot.domain.log import Topic
from bot.domain.names import close_names
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.records import Record, Shown
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, MarvelSheet, entry_named
from bot.games.marvel import first_hero
from bot.games.marvel.actions.model import Acted, ActionRequest, Attempt
from bot.games.marvel.actions.play import rolling
from bot.games.marvel.entries import rated
from bot.games.marvel.stage import STAGE, Figure
from rules.marvel import odds


def _proceed(ctx: Context, request: ActionRequest) -> Shown | None:
    return _answer(ctx, request) if request.call_id else rolling.act(ctx, request)


def _answer(ctx: Context, request: ActionRequest) -> Shown | None:
    call = records.load_open(ctx, request.call_id or 0, Call)
    if request.character_id is None and not request.figure:
        request = replace(request, figure=answering.roller(ctx, call))
    if request.figure and request.figure.sheetless:
        request = replace(request, figure=None)
    has_sheet = any(listing.game is Game.MARVEL for listing in characters.mine(ctx))
    if not (has_sheet or request.figure or request.character_id):
        raise first_sheet.offer(ctx, "You have no Marvel character here yet.")
    figure = rolling.figure_for(ctx, request)
    assert figure
    answering.check_awaited(ctx, call, figure.actor)
    record = _roll(ctx, call, figure, request)
    records.touch_parent(ctx, record)
    in_the_open = record.audience.open and EVERYONE.unveils(figure.actor)
    return None if in_the_open else records.shown(ctx, record)


def _roll(
    ctx: Context, call: Record[Call], figure: Figure, request: ActionRequest
) -> Record[Attempt]:
    secrecy = call.audience.secrecy
    attempt = replace(rolling.throw(ctx, figure, request, secrecy), called=True)
    record = records.create(ctx, attempt, ctx.audience(secrecy, figure.actor.user_id), call.id)
    ctx.log(Topic.ROLL, Acted(attempt), record)
    return record


def _request(call: Call, call_id: int | None = None) -> ActionRequest:
    return ActionRequest(
        action=call.skill, beat=call.opposition, modifier=call.modifier, call_id=call_id
    )


def _roll_blind(ctx: Context, call: Record[Call], figure: Figure) -> None:
    _roll(ctx, call, figure, _request(call.state, call.id))


def _check(request: CallRequest, sheets: Sequence[MarvelSheet]) -> None:
    """Nobody can be asked what they use in a blind roll, so someone must have the action."""
    if request.advantage or request.disadvantage:
        raise Refusal("Marvel has no green or red dice. With beat, give a modifier, such as -2.")
    entries = [entry for sheet in sheets for entry in rated(sheet)]
    if request.secrecy is Secrecy.BLIND and sheets and not entry_named(entries, request.skill):
        names = [entry.name for entry in entries]
        text = f"None of them has an action or ability called {request.skill}."
        if not names:
            raise Refusal(f"{text} /sheet edit can add one.")
        offered = dict.fromkeys((*close_names(request.skill, names), *names))
        choices = tuple(Choice(name, "skill", name) for name in offered)
        raise Unsettled(Question(f"{text} Which do you mean?", (), choices, "Action or ability"))


def _can_roll(call: Call, figure: Figure) -> bool:
    return entry_named(rated(figure.sheet), call.skill) is not None


def _chance(ctx: Context, call: Call, figure: Figure) -> float | None:
    if not _can_roll(call, figure):
        return None
    used, diceless = rolling.numbers(figure, _request(call)), not ctx.table.settings.d10s
    return float(
        odds.action(used.score, call.opposition, modifier=used.modifier, diceless=diceless)
    )


CALLS = CallPart(
    stage=STAGE,
    number="beat",
    number_name="number to beat",
    likely_numbers=range(2, 26),
    skills=lambda sheet: [entry.name for entry in rated(sheet)],
    check=_check,
    is_excused=lambda _, call, figure, blind: blind and not _can_roll(call, figure),
    chance=_chance,
    tap=lambda ctx, call: requests.submit(ctx, _request(call.state, call.id)),
    roll_blind=_roll_blind,
)
ACT = Procedure(
    ActionRequest,
    _proceed,
    {
        "action": rolling.chosen,
        answering.ROLLER: lambda ctx, request, choice: replace(
            request, figure=answering.picked(ctx, request.call_id, choice)
        ),
    },
)
first_sheet.FORMS[ActionRequest] = first_sheet.ShortForm[ActionRequest](
    lambda request: first_hero.boxes(request, request.action),
    first_hero.sheet,
    lambda request, made: replace(request, character_id=made),
)
