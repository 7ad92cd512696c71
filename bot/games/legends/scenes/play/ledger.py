"""Reading and writing counters, which live at the table for a sheet and else in the scene."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.core.context import About, Context
from bot.domain.log import Details, Highlight, Line, Mark, Topic
from bot.domain.names import checked_text
from bot.domain.people import Actor
from bot.domain.records import of_kind
from bot.domain.refusals import Refusal
from bot.domain.sheets import entry_named
from bot.domain.wording import summary
from bot.games.legends.scenes import store
from bot.games.legends.scenes.model import (
    LABEL_LENGTH,
    MOST_COUNTERS,
    VALUES,
    Counter,
    CounterChange,
    Scene,
)
from bot.games.legends.scenes.play import moves
from bot.store import characters as stored_characters
from bot.store import records as stored_records

Edit = Callable[[Counter | None], Counter | None]


class Ledger:
    """Counters as one use case changes them. Its `state` is then for the caller to store."""

    def __init__(self, ctx: Context, scene_id: int | None, state: Scene) -> None:
        self._ctx = ctx
        self._scene_id = scene_id
        self.state = state

    def of(self, actor: Actor) -> tuple[Counter, ...]:
        if actor.place is None and actor.character_id is not None:
            return store.kept(self._ctx.db, self._ctx.table.id, actor.character_id)
        everyone = (*self.state.participants, *self.state.departed)
        return next((p.counters for p in everyone if p.actor.stands_for(actor)), ())

    def edit(self, actor: Actor, name: str, edit: Edit) -> CounterChange:
        counters = self.of(actor)
        before = entry_named(counters, name)
        after = edit(before)
        if after and not before and len(counters) >= MOST_COUNTERS:
            raise Refusal(
                f"{actor.label} has {MOST_COUNTERS} counters, the most that anyone can. "
                "Remove one first, with /scene counter and its clear option."
            )
        if after and after.value not in VALUES:
            raise Refusal(f"A counter runs from {VALUES[0]} to {VALUES[-1]}, so nothing changed.")
        self._write(actor, counters, before, after)
        counter = after or before
        change = CounterChange(actor, counter.name if counter else name, before, after)
        return replace(change, position=counters.index(before)) if before else change

    def take_back(self, changes: Iterable[CounterChange], about: About) -> None:
        """Logs what that leaves, since any later line of the log had these changes in its sum."""
        ctx, reversed_ = self._ctx, []
        for change in changes:
            participant = self.state.participant(change.actor)
            actor = participant.actor if participant else change.actor
            character_id = actor.character_id or 0
            if actor.place or stored_characters.get(ctx.db, ctx.caller.scope_id, character_id):
                counters = self.of(actor)
                now = entry_named(counters, change.name)
                left = change.taken_from(now)
                self._write(actor, counters, now, left, change.position)
                if left != now:
                    reversed_.append(CounterChange(actor, change.name, now, left))
        if reversed_:
            ctx.log(Topic.SCENE, line(reversed_, deed="takes back a change to"), about)

    def _write(
        self,
        actor: Actor,
        had: tuple[Counter, ...],
        old: Counter | None,
        new: Counter | None,
        position: int = MOST_COUNTERS,
    ) -> None:
        if new == old:
            return
        edited = [new if counter is old else counter for counter in had]
        if not old:
            edited.insert(position, new)
        counters = tuple(filter(None, edited))
        self.state = self.state.with_counters(actor, counters)
        if actor.place is None and actor.character_id is not None:
            store.keep(self._ctx.db, self._ctx.table.id, actor.character_id, counters)
            self._copy_to_other_scenes(actor, counters)

    def _copy_to_other_scenes(self, actor: Actor, counters: tuple[Counter, ...]) -> None:
        ctx = self._ctx
        for record in of_kind(stored_records.open_in_scope(ctx.db, ctx.caller.scope_id), Scene):
            if record.table_id == ctx.table.id and record.id != self._scene_id:
                state = record.state.with_counters(actor, counters)
                if state != record.state:
                    moves.save(ctx, record, state)


def checked_name(name: str) -> str:
    return checked_text("A counter's name", name, LABEL_LENGTH)


def adding(name: str, amount: int) -> Edit:
    return lambda old: replace(old, value=old.value + amount) if old else Counter(name, amount)


def line(changes: Iterable[CounterChange], *, deed: str = "changes", cause: str = "") -> Line:
    """As in "changes Wounds: Ayla 2 → 5". A hidden NPC's numbers are for the judges."""
    every = list(changes)
    lead = f"{deed} {every[0].name}{cause}: "
    public = [c.actor.label if c.actor.hidden else described(c) for c in every]
    highlights = tuple(
        Highlight(Mark.COUNTER, c.actor.label, c.name, c.after.value if c.after else None)
        for c in every
        if not c.actor.hidden
    )
    ids = tuple(filter(None, dict.fromkeys(c.actor.character_id for c in every)))
    return Line(
        lead + summary(public, len(every)),
        full_text=lead + summary(list(map(described, every)), len(every)),
        details=Details(characters=ids, highlights=highlights),
    )


def described(change: CounterChange) -> str:
    if change.after is None:
        return f"{change.actor.label} no longer has it"
    was = f"{change.before.reading} → " if change.before else "starts at "
    return f"{change.actor.label} {was}{change.after.reading}"
