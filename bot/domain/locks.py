"""The ban on retrying a failed task."""

from dataclasses import dataclass

from bot.domain.audience import Audience


@dataclass(frozen=True, slots=True)
class Lock:
    id: int
    table_id: int
    name: str
    """Whose it is."""
    skill: str
    task: str
    rank: int
    """The rank at which the task was failed."""
    pending: bool
    """The roll still waits for its keep."""
    audience: Audience
