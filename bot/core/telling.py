"""Putting the log's events into words, for one reader and under today's names."""

from dataclasses import replace
from functools import cached_property

import sqlalchemy as sa

from bot.domain.audience import Secrecy, Viewer
from bot.domain.events import Deed, Done, Event, Line
from bot.domain.log import Entry, LastStep
from bot.domain.names import name_key
from bot.domain.people import Actor, Listing
from bot.domain.rewrite import map_actors
from bot.store import characters, log, records

DELETES_SHEET = Deed("sheet.deletes", "deletes [{owner}'s ]{who}")


class Teller:
    """Reads one table's log for one viewer. Give it the newest entries first.

    With `owners`, player characters who share a name are told apart by their players' names.
    """

    def __init__(
        self, db: sa.Connection, table_id: int, viewer: Viewer, *, owners: bool = False
    ) -> None:
        self._db, self._table_id, self._viewer, self._owners = db, table_id, viewer, owners
        self._names: dict[tuple[int, bool], str | None] = {}

    def told(self, entry: Entry) -> Entry:
        """The entry with the subject, text and details that this viewer may read."""
        if entry.event is None:
            privy = self._viewer.sees(replace(entry.audience, secrecy=Secrecy.SECRET))
            return replace(entry, text=(privy and entry.full_text) or entry.text, full_text=None)
        line = self.line(entry.event, entry.record_id)
        return replace(entry, text=line.text, subject=line.subject, details=line.details)

    def line(self, event: Event, record_id: int | None = None) -> Line:
        ids: dict[int | None, None] = {}

        def noted(actor: Actor) -> Actor:
            ids[actor.character_id] = None
            return self._today(actor)

        event = map_actors(event, noted)
        if isinstance(event, Done):
            event = self._with_references(event, record_id)
        line = event.tell(self._viewer)
        return replace(line, details=replace(line.details, characters=tuple(filter(None, ids))))

    def last_step(self, record_id: int) -> LastStep | None:
        """The step of a game that an undo would take back."""
        step = log.last_step(self._db, record_id)
        return step and replace(step, name=self._step_name(step))

    def _with_references(self, done: Done, record_id: int | None) -> Done:
        if done.has_blank("step") and (step := log.step_at(self._db, int(done.word("undone")))):
            done = done.given(step=self._step_name(step))
        wanted = record_id and (done.has_blank("record") or done.has_blank("headline"))
        if wanted and (record := records.get(self._db, record_id or 0)):
            headline = map_actors(record.state, self._today).headline
            done = done.given(record=record.name, headline=headline)
        return done

    def _step_name(self, step: LastStep) -> str:
        return map_actors(step.event, self._today).step_name if step.event else step.name

    def _today(self, actor: Actor) -> Actor:
        if actor.character_id is None or (actor.place and not actor.number):
            return actor
        key = (actor.character_id, actor.npc)
        if key not in self._names:
            self._names[key] = self._present_name(actor.character_id, actor)
        name = self._names[key]
        return actor if name in (None, actor.mob or actor.name) else actor.renamed(name or "")

    def _present_name(self, character_id: int, actor: Actor) -> str | None:
        """A deleted sheet goes by its last name. What an NPC has become in secret is not told."""
        listing = characters.listing(self._db, character_id)
        if listing is None:
            return self._last_name(actor)
        if listing.npc != actor.npc:
            return None
        if listing.npc:
            known = listing.owner_id == self._viewer.user_id or listing in self._at_table
            return listing.name if known else None
        if self._owners and any(_are_namesakes(listing, other) for other in self._at_table):
            return f"{listing.name} ({listing.owner_name})"
        return listing.name

    def _last_name(self, deleted: Actor) -> str:
        if not deleted.npc or deleted.user_id == self._viewer.user_id:
            for deletion in log.deeds_of(self._db, deleted.user_id, DELETES_SHEET):
                for actor in deletion.actors():
                    if (actor.character_id, actor.npc) == (deleted.character_id, deleted.npc):
                        return actor.name
        return deleted.mob or deleted.name

    @cached_property
    def _at_table(self) -> set[Listing]:
        return set(characters.at_table(self._db, self._table_id, self._viewer))


def _are_namesakes(one: Listing, other: Listing) -> bool:
    return one.id != other.id and not other.npc and name_key(one.name) == name_key(other.name)
