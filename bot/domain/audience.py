"""Who may see a record, a lock or a line of the log."""

from dataclasses import dataclass
from enum import StrEnum

from bot.domain.people import Actor

NO_ROOM = 0


class Secrecy(StrEnum):
    OPEN = "open"
    SECRET = "secret"
    """For its reader and the judges."""
    BLIND = "blind"
    """For the judges alone."""
    PERSONAL = "personal"
    """For its reader alone."""


@dataclass(frozen=True, slots=True)
class Audience:
    secrecy: Secrecy = Secrecy.OPEN
    room: int = NO_ROOM
    """The private thread or linked channel that it was made in; else the table's own channel."""
    reader_id: int | None = None
    term: int = 0
    """The table's term when it was made. Only the judges who hold that term see its secrets."""

    @property
    def open(self) -> bool:
        return self.secrecy is Secrecy.OPEN


@dataclass(frozen=True, slots=True)
class Viewer:
    """Someone looking, and from where."""

    user_id: int | None = None
    judge: bool = False
    room: int = NO_ROOM
    """The private thread that they are in, whose play shows nowhere else."""
    channels: frozenset[int] = frozenset({NO_ROOM})
    """The rooms of those of the table's channels that they can read."""
    sealed: frozenset[int] = frozenset()
    """For a judge, the terms whose secrets were never passed to them."""

    @property
    def rooms(self) -> frozenset[int]:
        return self.channels | {self.room} if self.room else self.channels

    def reaches(self, audience: Audience) -> bool:
        """Whether this viewer is somewhere that the thing may be spoken of at all."""
        return audience.room in self.rooms

    def sees(self, audience: Audience) -> bool:
        """Whether the thing's secrecy admits this viewer."""
        reader = self.user_id is not None and self.user_id == audience.reader_id
        match audience.secrecy:
            case Secrecy.OPEN:
                return True
            case Secrecy.SECRET:
                return reader or self.holds(audience.term)
            case Secrecy.BLIND:
                return self.holds(audience.term)
            case Secrecy.PERSONAL:
                return reader

    def holds(self, term: int) -> bool:
        """Whether this viewer is a judge who may know the secrets of a term."""
        return self.judge and term not in self.sealed

    def keeps(self, actor: Actor) -> bool:
        """Whether this viewer owns the character, or is a judge to whom it was entrusted."""
        return self.user_id == actor.user_id or self.holds(actor.term)

    def unveils(self, actor: Actor) -> bool:
        """Whether this viewer may see the numbers that the character plays with."""
        return not actor.hidden or self.keeps(actor)

    def plays(self, actor: Actor) -> bool:
        """Whether this viewer may act for someone who is in a scene or a fight."""
        return self.user_id == actor.user_id or (self.judge and self.unveils(actor))

    def reads(self, actor: Actor, *, in_scene: bool) -> bool:
        """Whether this viewer may see all its numbers. Outside a scene, an NPC's are not public."""
        return self.unveils(actor) and (in_scene or not actor.npc or self.keeps(actor))


EVERYONE = Viewer()
"""Sees only what may go on a public card."""
