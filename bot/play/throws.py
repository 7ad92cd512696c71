"""A throw of dice by notation, put on record like any other roll."""

from bot.domain.audience import Secrecy
from bot.domain.log import GAME_DICE, Topic
from bot.domain.records import Shown
from bot.domain.throws import Throw
from bot.play import board, notation
from bot.play.turn import Turn


def throw(turn: Turn, text: str, *, secret: bool) -> Shown | None:
    # Rolled once, outside the transaction, so that a slow expression holds up nobody's write.
    rolled = turn.prepared(notation.roll, text, turn.dice.roll)
    state = Throw(
        actor=turn.caller.actor,
        expression=rolled.expression,
        working=rolled.working,
        total=rolled.total,
        comment=rolled.comment,
    )
    secrecy = Secrecy.SECRET if secret else Secrecy.OPEN
    record = board.create(turn, state, turn.audience(secrecy, turn.caller.user_id))
    faces = tuple((sides, face) for sides, face in rolled.faces if sides in GAME_DICE)
    turn.log(Topic.ROLL, _account(state), record=record, faces=faces)
    board.post(turn, record)
    return board.shown(turn, record) if secret else None


def _account(state: Throw) -> str:
    purpose = f" for “{state.comment}”" if state.comment else ""
    working = "".join(f"({p.text})" if p.removed else p.text for p in state.working)
    return f"rolls {state.expression}{purpose}: {working} = {state.total}."
