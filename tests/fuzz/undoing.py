"""Follows the steps that undo must take back, and checks that it takes back exactly each.

What counts as a step is told from how the games changed, not from what the bot logged.
"""

import dataclasses

from bot.cogs.start.model import Welcome
from bot.domain.records import Encounter, Status

# What a card shows of the latest step, and copies of sheets, which undo need not put back.
_INCIDENTAL = {"latest", "flags", "actor", "host", "kit", "revision", "by_judge", "last_key"}
# What has been rolled or declared for an exchange or a round that is not yet over.
_UNDER_WAY = frozenset({"pool", "rolled_under", "plan", "pending", "previewers"})
# These change without a step: a declaration clears the first, and an undone round leaves the other.
_BETWEEN_STEPS = frozenset({"lost_target", "last"})


@dataclasses.dataclass
class Step:
    """One command or tap that moved a game on."""

    before: object
    after: object
    record: object
    """The game as it was."""
    ignored: frozenset

    @property
    def played(self):
        """The exchanges or rounds that it played."""
        return _played(self.after.records[self.record.id]) - _played(self.record)


class Steps:
    """The latest steps of one game, for as long as nothing else has changed any game."""

    def __init__(self):
        self._steps = []

    @property
    def last(self):
        return self._steps[-1] if self._steps else None

    def follow(self, before, after, channel_id, *, undoing):
        """Note whatever led from one world to the next, if that was not the checked undo."""
        if before is after:
            return
        voided = any(
            new.status is Status.VOID is not old.status for old, new in _pairs(before, after)
        )
        if undoing or voided or before.contents["characters"] != after.contents["characters"]:
            self._steps.clear()
        elif record := _moved(before, after, channel_id):
            self._steps = [step for step in self._steps if step.record.id == record.id]
            self._steps.append(Step(before, after, record, frozenset()))
        elif _differences(before, after, _UNDER_WAY | _BETWEEN_STEPS) or _named(before, after):
            self._steps.clear()
        elif self.last and not after.records[self.last.record.id].open:
            self._steps.clear()  # once play has gone on, an undo asks before it reopens a game
        elif _differences(before, after):
            self._loosen()

    def check_undone(self, result, before, after):
        """An exchange or a round is undone to its start. Any other step is undone exactly.

        Of several that one tap played automatically, an undo may take back only the last.
        """
        step, record_id = self.last, self.last.record.id
        assert not result.refused, f"a step could not be undone\n{result.text}"
        was, now = before.records[record_id], after.records[record_id]
        if _played(step.record) < _played(now) == _played(was) - 1:
            return
        self._steps.pop()
        ignored = step.ignored | (_UNDER_WAY | {"last"} if step.played else set())
        left = _differences(step.before, after, frozenset(ignored))
        if step.played == 1 and (undone := _declared(step.after, record_id)) != _declared(
            after, record_id
        ):
            left.append(f"Same as last round is not the undone {undone}")
        assert not left, "\n".join(["undo did not put the game back", *left[:8]])
        if step.played:
            self._loosen()

    def _loosen(self):
        """Dice and declarations have changed since these steps, and their undo leaves that be."""
        for step in self._steps:
            step.ignored = _UNDER_WAY | _BETWEEN_STEPS


def _moved(before, after, channel_id):
    """The game whose own state changed, or else the scene here if a counter or effect did."""
    games = [pair for pair in _pairs(before, after) if isinstance(pair[0].state, Encounter)]
    moved = [old for old, new in games if _own(old) != _own(new)]
    here = [
        pair for pair in games if (pair[0].state.kind, pair[0].channel_id) == ("scene", channel_id)
    ]
    applied = any(effects(old) != effects(new) for old, new in _pairs(before, after))
    moved = moved or [old for old, new in here if applied or _counters(old) != _counters(new)]
    return moved[0] if len(moved) == 1 else None


def effects(record):
    return (
        [target.applied for target in record.state.targets] if record.state.kind == "roll" else []
    )


def _counters(scene):
    return [participant.counters for participant in scene.state.participants]


def _own(record):
    """A game's position without what it copies: a scene's conditions, counters, rolls' ticks."""
    state = record.state
    if state.kind == "scene":
        here = tuple(
            dataclasses.replace(p, counters=()) if p.actor.place is None else p
            for p in state.participants
        )
        ticks = tuple(tick for tick in state.ticks if tick.roll_id is None)
        state = dataclasses.replace(state, participants=here, departed=(), ticks=ticks)
    copies = {"conditions", "in_scene"} if state.kind == "contest" else set()
    return record.open, _position(state, frozenset(_UNDER_WAY | _BETWEEN_STEPS | copies))


def _named(before, after):
    """Whether the log has a new step that changed no position, as a roll for the preview does."""
    known = {row["id"] for row in before.rows("log")}
    return any(row["move"] and row["id"] not in known for row in after.rows("log"))


def _differences(before, after, ignored=frozenset()):
    """In every record that both worlds have, and in what is kept outside the records."""
    found = []
    for old, new in _pairs(before, after):
        was, now = ({"open": r.open, **_position(r.state, ignored)} for r in (old, new))
        changed = (at for at in was | now if was.get(at) != now.get(at))
        found += [f"{old.name}{at}: {was.get(at)} -> {now.get(at)}" for at in changed]
    was, now = _kept_elsewhere(before), _kept_elsewhere(after)
    return found + [f"{row} {'is gone' if row in was else 'stays'}" for row in was ^ now]


def _pairs(before, after):
    """Each record that has been written, as it was and as it is."""
    pairs = ((old, after.records.get(at, old)) for at, old in before.records.items())
    # A welcome card shows the judge's seat, which no undo gives up.
    pairs = (pair for pair in pairs if not isinstance(pair[0].state, Welcome))
    return [(old, new) for old, new in pairs if old is not new]


def _kept_elsewhere(world):
    wounds = (row for row in world.rows("wounds") if row["lost"])
    return {
        *(("wound", row["table_id"], row["character_id"], row["lost"]) for row in wounds),
        *(("lock", row["name"], row["task"]) for row in world.rows("locks")),
        *(("counters", *row) for row in world.contents["counters"]),
    }


def _played(record):
    return 0 if record.state.kind == "scene" else record.state.played


def _declared(world, record_id):
    combatants = getattr(world.records[record_id].state, "combatants", ())
    return {combatant.key: combatant.last for combatant in combatants}


def _position(state, ignored):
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

    return dict(leaves(state, ""))
