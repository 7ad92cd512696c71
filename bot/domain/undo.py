"""What one command or tap changed, and how that is taken out of a game that has moved on since."""

from dataclasses import dataclass, fields, replace
from typing import Any, Generic, Self, TypeVar

from bot.domain.people import Actor
from bot.domain.stored import Stored

S = TypeVar("S")


class Change(Stored):
    """A change to something that is kept outside a record, such as a counter or Health."""

    def wipes(self, earlier: "Change") -> bool:
        """Whether this is a reset that left nothing of the earlier change."""
        return False

    def without(self, earlier: Self) -> Self:
        """This reset as it would be if the change that it wiped had never been made."""
        raise NotImplementedError


@dataclass(frozen=True)
class Batch(Change):
    """Several commands ran at one tap. An undo of this goes back to the line `after_line`."""

    after_line: int
    opened: bool
    """They began the game, so the undo closes it."""


@dataclass(frozen=True)
class UndoStep(Generic[S]):
    """All that one command or tap changed. One that no game can undo has only its `changes`."""

    before: S | None = None
    after: S | None = None
    """Releases up to 1.1.0 kept none. `Encounter.from_old_log` works it out."""
    changes: tuple[Change, ...] = ()


class Keyed:
    """One of a list in a game's state, which undo follows by its `key`, or else by its place."""


def reverted(now: Any, before: Any, after: Any) -> Any:
    """`now`, with just what differs between `before` and `after` put back.

    An actor follows its character, so it stays as it is.
    """
    if before == after or isinstance(now, Actor):
        return now
    if issubclass(type(now), Stored | Keyed):
        parts = {
            field.name: reverted(*(getattr(each, field.name) for each in (now, before, after)))
            for field in fields(now)
        }
        return replace(now, **parts)
    if isinstance(now, tuple) and isinstance((*before, *after)[0], Keyed):
        return _members_reverted(*map(_by_key, (now, before, after)))
    if isinstance(now, tuple) and after[: len(before)] == before:
        # The step added to a list, and whatever has been added since stays.
        newest_first = list(reversed(now))
        for added in filter(newest_first.__contains__, after[len(before) :]):
            newest_first.remove(added)
        return tuple(reversed(newest_first))
    return before


def _members_reverted(
    now: dict[int, Keyed], before: dict[int, Keyed], after: dict[int, Keyed]
) -> tuple[Keyed, ...]:
    members = {key: member for key, member in before.items() if key not in after}
    for key, member in now.items():
        if key in before or key not in after:
            members[key] = reverted(member, before.get(key, member), after.get(key, member))
    return tuple(members[key] for key in sorted(members))


def _by_key(members: tuple[Keyed, ...]) -> dict[int, Keyed]:
    return {getattr(member, "key", at): member for at, member in enumerate(members)}
