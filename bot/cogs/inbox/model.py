"""The steps that wait for someone, and for how long they have."""

from dataclasses import dataclass, replace
from enum import IntEnum

from bot.domain.audience import NO_ROOM
from bot.domain.people import Actor, told_apart
from bot.domain.records import Record, State
from bot.domain.tables import Table
from bot.domain.wording import amount

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Reminded(IntEnum):
    """Who has been reminded of a wait so far."""

    NOBODY = 0
    PLAYER = 1
    JUDGES = 2


@dataclass(frozen=True, kw_only=True)
class Wait:
    """That a record waits for a user. Times are seconds since 1970."""

    record_id: int
    user_id: int
    step: int
    round: int
    since: int
    nudged_at: int | None = None
    reminders: int = Reminded.NOBODY
    due_at: int | None = None
    """When the next reminder is owed, if any is."""
    claimed_at: int | None = None
    """When its latest reminder was claimed, while that may not have been sent."""


@dataclass(frozen=True)
class Place:
    """The channel or private thread whose readers may know of a step."""

    scope_id: int
    channel_id: int
    private: bool


@dataclass(frozen=True)
class Channel:
    """A channel or thread to which reminders go, and the table that its steps belong to."""

    scope_id: int
    table_id: int
    channel_id: int


@dataclass(frozen=True)
class Step:
    """A record, with some of those for whom it waits."""

    record: Record[State]
    card: Record[State]
    """The record on whose card it shows."""
    table: Table
    waits: tuple[Wait, ...]

    @property
    def since(self) -> int:
        return min(wait.since for wait in self.waits)

    @property
    def user_ids(self) -> tuple[int, ...]:
        return tuple(wait.user_id for wait in self.waits)

    @property
    def actors(self) -> list[Actor]:
        """With namesakes told apart."""
        every = self.record.to_remind
        return [
            replace(actor, name=label) if actor.name else actor
            for actor, label in zip(every, told_apart(every), strict=True)
            if actor.user_id in self.user_ids
        ]

    @property
    def place(self) -> Place:
        room = self.record.audience.room
        private = room != NO_ROOM and room not in self.table.links
        return Place(self.table.scope_id, room or self.table.id, private)

    def involves(self, user_id: int) -> bool:
        """Whether that user began it, or has a character in it."""
        actors = (*self.record.state.actors, *self.record.to_ping)
        return user_id == self.record.user_id or any(a.user_id == user_id for a in actors)

    def is_secret_from(self, user_id: int) -> bool:
        return not (self.record.public or self.table.viewer(user_id).sees(self.record.audience))


def awaited_ids(record: Record[State]) -> tuple[int, ...]:
    """With any former player, whose step a judge must hear of, since nobody else will take it."""
    return tuple(dict.fromkeys(actor.user_id for actor in record.to_remind))


def duration(seconds: int) -> str:
    """Rounded down, as in "5 minutes", "36 hours" or "2 days"."""
    if seconds >= 2 * DAY:
        return amount(seconds // DAY, "day")
    if seconds >= HOUR:
        return amount(seconds // HOUR, "hour")
    return amount(seconds // MINUTE, "minute") if seconds >= MINUTE else "under a minute"
