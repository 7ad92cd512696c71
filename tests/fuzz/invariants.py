"""What must hold of the stored games after any step."""

import dataclasses
import re

from bot.domain.people import FORGOTTEN
from bot.domain.records import Encounter
from tests.support.contents import differing
from tests.support.seen import quotes

# What a card shows of the latest move, and copies of sheets, which undo need not put back.
_INCIDENTAL = {
    "latest",
    "last",
    "flags",
    "actor",
    "host",
    "kit",
    "revision",
    "by_judge",
    "last_key",
}
# What has been rolled or declared for a step that is not yet over.
_UNDER_WAY = {"pool", "rolled_under", "plan", "lost_target", "pending", "previewers"}


def check_refusal(result):
    """A reply may also say what was saved, and then why no more could be done."""
    opens_so = result.refused and quotes(result.text, result.refused, first=True)
    denies = re.search(r"nothing (changed|was (saved|done|undone))", result.text, re.IGNORECASE)
    if opens_so or (denies and "sheet is saved" not in result.text):
        assert not result.changed, f"a refusal changed {result.changed}\n{result.text}"


def check_waiting(world, card_of):
    """Every open game waits for somebody who exists, and its card has something to tap."""
    owners = {row["id"]: row["owner_id"] for row in world.rows("characters")}
    for record in (record for record in world.records.values() if record.open):
        # A judge plays on for a player who has deleted their data.
        for actor in (each for each in record.awaited if each.user_id != FORGOTTEN):
            gone = actor.character_id and actor.character_id not in owners
            assert not gone or actor.npc, f"a game waits for a deleted character\n{record.name}"
        sides = getattr(record.state, "sides", ())
        decided = len(sides) > 1 and not getattr(record.state, "opposed", True)
        assert record.awaited or not decided, (
            f"a fight with no opponent waits for nobody\n{record.name}"
        )
        if card := card_of(record):
            usable = [each for each in card.controls if not each.get("disabled")]
            assert usable, f"an open game's card has nothing to tap\n{card.text}"


@dataclasses.dataclass
class Move:
    """A step that moved one game on, by no more than one exchange or round."""

    before: object
    record: object
    """The game as it was."""
    played: int

    @classmethod
    def between(cls, before, after):
        # The tick that a roll leaves in a scene goes with that roll's void, and is no move.
        rolled = any(
            not isinstance(new.state, Encounter) and before.records.get(at) is not new
            for at, new in after.records.items()
        )
        ignored = _UNDER_WAY | ({"ticks"} if rolled else set())
        moved = [
            (old, new)
            for at, old in before.records.items()
            if isinstance(old.state, Encounter) and (new := after.records.get(at, old)) is not old
            if _position(old, ignored) != _position(new, ignored)
        ]
        # A new scene shows in the contests that are open, and is no move of theirs.
        begun = (new for at, new in after.records.items() if at not in before.records)
        if any(isinstance(new.state, Encounter) for new in begun):
            return None
        if len(moved) != 1 or "characters" in differing(before.contents, after.contents):
            return None
        [(old, new)] = moved
        # Applying an effect to several targets is a move for each.
        known = {row["id"] for row in before.rows("log")}
        names = [row["move"] or "" for row in after.rows("log") if row["id"] not in known]
        if sum(name.startswith("the change to ") for name in names) > 1:
            return None
        played = getattr(new.state, "played", 0) - getattr(old.state, "played", 0)
        struck = [sum(row["struck"] for row in world.rows("log")) for world in (before, after)]
        return cls(before, old, played) if played in (0, 1) and struck[0] == struck[1] else None

    def check_undone(self, result, after):
        """An exchange or a round is undone to its start. Any other move is undone exactly."""
        assert not result.refused, f"a move could not be undone\n{result.text}"
        ignored = _UNDER_WAY if self.played else ()
        was, now = (
            _position(self.record, ignored),
            _position(after.records[self.record.id], ignored),
        )
        left = [
            f"{at}: {was.get(at)} -> {now.get(at)}"
            for at in was | now
            if was.get(at) != now.get(at)
        ]
        was, now = _kept_elsewhere(self.before), _kept_elsewhere(after)
        left += [f"{row} {'is gone' if row in was else 'stays'}" for row in was ^ now]
        assert not left, "\n".join(["undo did not put the game back", *left[:8]])


def _kept_elsewhere(world):
    wounds = {
        ("wound", row["character_id"], row["lost"]) for row in world.rows("wounds") if row["lost"]
    }
    return wounds | {("lock", row["name"], row["task"]) for row in world.rows("locks")}


def _position(record, ignored):
    def leaves(value, path):
        if dataclasses.is_dataclass(value):
            for name in (each.name for each in dataclasses.fields(value)):
                if name not in _INCIDENTAL and name not in ignored:
                    yield from leaves(getattr(value, name), f"{path}.{name}")
        elif isinstance(value, tuple):
            for at, each in enumerate(value):
                yield from leaves(each, f"{path}[{at}]")
        else:
            yield path, value

    return {"open": record.open, **dict(leaves(record.state, record.state.kind))}
