"""Reading and writing counters, which live at the table for a sheet and else in the scene."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.cogs.scenes import store
from bot.cogs.scenes.events import CountersChanged
from bot.cogs.scenes.model import (
    LABEL_LENGTH,
    MOST_COUNTERS,
    VALUES,
    Counter,
    CounterChange,
    Participant,
    Scene,
)
from bot.cogs.scenes.play import current, steps
from bot.core import characters, records
from bot.core.context import Context
from bot.domain.audience import Secrecy
from bot.domain.log import Topic
from bot.domain.names import checked_text
from bot.domain.people import Actor
from bot.domain.records import Record, State
from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet, entry_named

Edit = Callable[[Counter | None], Counter | None]


class Ledger:
    """Counters as one use case changes them. Nothing is stored until `save`."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._held: dict[object, tuple[Actor, tuple[Counter, ...]]] = {}
        self._homes: dict[int, Record[Scene] | None] = {}
        self._changes: dict[object, CounterChange] = {}

    def of(self, actor: Actor) -> tuple[Counter, ...]:
        if edited := self._held.get(actor.place or actor.character_id):
            return edited[1]
        if actor.place is None:
            return store.kept(self._ctx.db, self._ctx.table.id, actor.character_id or 0)
        if actor.place[0] not in self._homes:
            self._homes[actor.place[0]] = current.home(self._ctx, actor)
        record = self._homes[actor.place[0]]
        participant = record.state.here_or_departed(actor) if record else None
        return participant.counters if participant else ()

    def edit(self, actor: Actor, name: str, edit: Edit, at: int = MOST_COUNTERS) -> CounterChange:
        """A counter that this makes goes in at that place."""
        counters = list(self.of(actor))
        before = entry_named(counters, name)
        after = edit(before)
        at = counters.index(before) if before else at
        counters[at : at + bool(before)] = [after] if after else []
        self._held[actor.place or actor.character_id] = (actor, tuple(counters))
        counter = after or before
        change = CounterChange(actor, counter.name if counter else name, before, after, position=at)
        first = self._changes.get(change.counter_key)
        self._changes[change.counter_key] = replace(first, after=after) if first else change
        return change

    def give(self, actor: Actor, counters: Sequence[Counter]) -> None:
        """Those that they lack, as far as there is room."""
        for counter in counters:
            if len(held := self.of(actor)) < MOST_COUNTERS and not entry_named(held, counter.name):
                self.edit(actor, counter.name, partial(_given, counter))

    def check_limits(self) -> None:
        for change in self._changes.values():
            if not change.before and change.after and len(self.of(change.actor)) > MOST_COUNTERS:
                raise Refusal(
                    f"{change.actor.label} has {MOST_COUNTERS} counters, the most that anyone can. "
                    "Remove one first, with /scene counter and its clear option."
                )
            if change.after and change.after.value not in VALUES:
                most = f"{VALUES[0]} to {VALUES[-1]}"
                raise Refusal(f"A counter runs from {most}, so nothing changed.")

    def save(self, but: Record[Scene] | None = None) -> list[CounterChange]:
        """Store the counters, and show them in every scene. Returns one change for each.

        The scene `but` is left for the caller to store, as `shown_in` gives it.
        """
        ctx = self._ctx
        opened = records.open_in_server(ctx, Scene)
        scenes = {record.id: record for record in opened if record.table_id == ctx.table.id}
        for actor, counters in self._held.values():
            if actor.place is None:
                store.keep(ctx.db, ctx.table.id, actor.character_id or 0, counters)
            elif actor.place[0] not in scenes and (ended := current.home(ctx, actor)):
                scenes[ended.id] = ended
        for record in scenes.values():
            if but and but.id == record.id:
                continue
            if (state := self.shown_in(record.state)) != record.state:
                steps.save(ctx, record, state)
        return list(self._changes.values())

    def shown_in(self, scene: Scene) -> Scene:
        return scene.with_each(self._as_edited)

    def _as_edited(self, participant: Participant) -> Participant:
        actor = participant.actor
        edited = self._held.get(actor.place or actor.character_id)
        return replace(participant, counters=edited[1]) if edited else participant


def reverse(ctx: Context, changes: Sequence[CounterChange], about: Record[State]) -> None:
    """Logs what that leaves, since any later line of the log had these changes in its sum."""
    books, unseen = Ledger(ctx), []
    for change in changes:
        record = current.home(ctx, change.actor)
        participant = record.state.participant(change.actor) if record else None
        actor = participant.actor if participant else change.actor
        if actor.place or characters.get(ctx, actor.character_id or 0):
            books.edit(actor, change.name, change.taken_from, change.position)
            # Outside a scene, an NPC's counters are its owner's secret.
            unseen += [actor] if actor.npc and not participant else []
    made = [change for change in books.save() if change.before != change.after]
    if shown := [change for change in made if change.actor not in unseen]:
        ctx.log(Topic.SCENE, CountersChanged(tuple(shown), taken_back=True), about)
    for change in (change for change in made if change.actor in unseen):
        secret = ctx.audience(Secrecy.SECRET, change.actor.user_id)
        ctx.log(Topic.SCENE, CountersChanged((change,), taken_back=True), secret)


def starting(sheet: Sheet | None, for_all: Sequence[Counter] = ()) -> tuple[Counter, ...]:
    """The counters with which someone enters a scene. Their sheet's come first."""
    own = [Counter(c.name, c.value, c.most) for c in sheet.counters] if sheet else []
    return (*own, *(c for c in for_all if not entry_named(own, c.name)))[:MOST_COUNTERS]


def _given(counter: Counter, old: Counter | None) -> Counter:
    return counter


def checked_name(name: str) -> str:
    return checked_text("A counter's name", name, LABEL_LENGTH)


def adding(name: str, amount: int) -> Edit:
    return lambda old: replace(old, value=old.value + amount) if old else Counter(name, amount)


def holder(ctx: Context, actor: Actor) -> Actor:
    """The target of an effect as it is now. Refuses one that has nowhere to keep a counter."""
    record = current.home(ctx, actor)
    participant = record.state.participant(actor) if record and record.open else None
    if participant is None and (
        actor.place or characters.get(ctx, actor.character_id or 0) is None
    ):
        raise Refusal(f"{actor.label} is not in an open scene, and has no sheet to keep counters.")
    return participant.actor if participant else actor
