"""A throw of dice by notation, put on record like any other roll."""

from collections.abc import Callable

from bot.cogs.dice import notation
from bot.cogs.dice.model import Throw, Thrown
from bot.core import records
from bot.core.context import Context
from bot.domain.audience import Secrecy
from bot.domain.log import GAME_DICE, Topic
from bot.domain.records import Shown


def throw(ctx: Context, text: str, *, secret: bool) -> Shown | None:
    # Rolled once, outside the transaction, so that a slow expression holds up nobody's write.
    rolled = ctx.prepared(_roll, text, ctx.dice.roll, len(ctx.news))
    state = Throw(
        actor=ctx.caller.actor,
        expression=rolled.expression,
        comment=rolled.comment,
        results=rolled.results,
        notes=rolled.notes,
    )
    secrecy = Secrecy.SECRET if secret else Secrecy.OPEN
    record = records.create(ctx, state, ctx.audience(secrecy, ctx.caller.user_id))
    faces = tuple((sides, face) for sides, face in rolled.faces if sides in GAME_DICE)
    ctx.log(Topic.ROLL, Thrown(state, faces), record)
    records.post(ctx, record)
    return records.shown(ctx, record) if secret else None


def _roll(text: str, die: Callable[[int], int], place: int) -> notation.Rolled:
    """`place` tells apart two throws of the same dice in one step of an adventure."""
    return notation.roll(text, die)
