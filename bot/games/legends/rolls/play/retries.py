"""Noticing that a roll with no task may be a retry of a locked one, and asking about it."""

from bot.core.context import Context
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.refusals import Refusal
from bot.games.legends.rolls.model import Lock, Roll
from bot.games.legends.rolls.model.locks import SealedLock
from bot.games.legends.rolls.play import locks

_MOST_OFFERED = 4


def resembling(ctx: Context, roll: Roll) -> list[Lock]:
    """The locks that a roll with no task may be retrying: its skill, aim and opposition are theirs.

    A hidden opposition is not compared, since the answer would tell of it.
    """
    if roll.task:
        return []
    held = [lock for lock in locks.held_against(ctx, roll) if ctx.viewer.reaches(lock.audience)]
    failures = {r.id: r.state for r in locks.failed_rolls(ctx, [lock.record_id for lock in held])}

    def resembles(lock: Lock) -> bool:
        failed = failures.get(lock.record_id)
        if failed is None:  # an imported lock has no roll
            return not (roll.targets or isinstance(lock, SealedLock))
        same_aim = failed.target_names == roll.target_names
        return same_aim and (roll.binding or failed.opposition == roll.opposition)

    return list(filter(resembles, held))[-_MOST_OFFERED:]


def ask_if_retry(ctx: Context, roll: Roll) -> None:
    if found := resembling(ctx, roll):
        tasks = " or ".join(f"“{lock.task}”" for lock in found)
        text = f"Is this {tasks}? {roll.actor.name} may not try that again with {roll.skill} yet."
        same = (Choice(f"Yes, {lock.task}", "task", str(lock.id)) for lock in found)
        raise Unsettled(Question(text, (*same, Choice("It is another task", "other_task"))))


def task_of(ctx: Context, lock_id: int) -> str:
    """The task of a lock that a question offered."""
    for lock in locks.likely(ctx, f"#{lock_id}"):
        if lock.id == lock_id:
            return lock.task
    raise Refusal("That task is no longer locked. Roll again, and name it in the task option.")
