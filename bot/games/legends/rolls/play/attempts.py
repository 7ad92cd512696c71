"""Rolls whose every choice was made beforehand, as in the panel of /play. Nothing is asked."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from bot.core import records
from bot.core.context import Context
from bot.domain import limits
from bot.domain.audience import EVERYONE, Secrecy
from bot.domain.people import Actor
from bot.domain.questions import Unsettled
from bot.domain.records import Shown
from bot.domain.refusals import Refusal
from bot.games.legends.rolls.model import Attempt, Group, Roll, RollRequest
from bot.games.legends.rolls.play import aiming, chances, rolls, setup
from bot.games.legends.stage import Figure


def preview(ctx: Context, actor: Actor, attempt: Attempt) -> Roll:
    """The roll as it stands before its dice fall. Nothing is stored."""
    with _unasked():
        return rolls.prepare(ctx, _request(actor, attempt))[0]


def unopposed(ctx: Context, figure: Figure, attempt: Attempt) -> Roll:
    """As `preview`, short of any target or opposition."""
    written_out, _ = setup.with_move(_request(figure.actor, attempt), figure)
    return setup.set_up(ctx, written_out, figure, 0)


def make(ctx: Context, actor: Actor, attempt: Attempt) -> Shown | None:
    """Roll, and post the card. Returns the roller's own view if the card hides something."""
    with _unasked():
        return rolls.make_roll(ctx, _request(actor, attempt))


def make_together(ctx: Context, attempts: Sequence[tuple[Actor, Attempt]]) -> Shown | None:
    """Roll for several on one card, each with its best keep, and best dice unless it says."""
    if not 0 < len(attempts) <= limits.CHARACTERS_PER_CARD:
        raise Refusal(f"From 1 to {limits.CHARACTERS_PER_CARD} can act in one go.")
    with _unasked():
        prepared = [rolls.prepare(ctx, _request(*each)) for each in attempts]
    for (actor, attempt), (_, figure, targets) in zip(attempts, prepared, strict=True):
        written_out = setup.with_move(_request(actor, attempt), figure)[0].attempt
        if aiming.undefended(ctx, written_out, targets):
            return make(ctx, actor, attempt)  # which asks the judge first
    counts = [
        chances.best_counts(roll)[-1] if roll.binding or not attempt.dice else attempt.dice
        for (_, attempt), (roll, _, _) in zip(attempts, prepared, strict=True)
    ]
    if len(attempts) == 1:
        return make(ctx, attempts[0][0], replace(attempts[0][1], dice=counts[0]))
    secret = any(attempt.secret for _, attempt in attempts)
    secrecy = Secrecy.SECRET if secret else Secrecy.OPEN
    state = Group(
        rollers=tuple(roll.actor for roll, _, _ in prepared),
        skills=tuple(dict.fromkeys(roll.move or roll.skill for roll, _, _ in prepared)),
    )
    group_id = records.create(ctx, state, ctx.audience(secrecy, ctx.caller.user_id)).id
    for (roll, figure, targets), count in zip(prepared, counts, strict=True):
        joined = replace(rolls.with_targets_known(ctx, roll, targets, secrecy), joined=True)
        rolls.put(ctx, joined, figure, count, secrecy, group_id, unattended=True)
    group = records.save(ctx, records.load(ctx, group_id, Group), state)
    records.post(ctx, group, pings=records.others_awaited(ctx, group))
    concealed = secret or not all(EVERYONE.unveils(actor) for actor in state.rollers)
    return records.shown(ctx, group) if concealed else None


@contextmanager
def _unasked() -> Iterator[None]:
    try:
        yield
    except Unsettled:
        raise Refusal("Pick an opposition, or a target and its opposing skill.") from None


def _request(actor: Actor, attempt: Attempt) -> RollRequest:
    return RollRequest(attempt=attempt, figure=actor, untrained=True, target_untrained=True)
