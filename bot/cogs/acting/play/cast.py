"""Whom the caller can play here and whom they can aim at, each under a key for the controls."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.cogs.acting import store
from bot.cogs.acting.model import LastChoices, PlayRequest, character_key, mark
from bot.cogs.scenes.model import Participant, Scene
from bot.cogs.scenes.play import current
from bot.core import characters
from bot.core.context import Context
from bot.domain import wording
from bot.domain.names import name_key
from bot.domain.people import Character, Listing
from bot.domain.sheets import Game, Sheet


@dataclass(frozen=True)
class Entry:
    """One line of a menu: a character, a one-off, a whole mob or a whole side."""

    key: str
    name: str
    detail: str
    game: Game
    character_id: int | None
    members: tuple[Participant, ...] = ()
    """Empty outside a scene. A mob or a side leaves out those who are out."""
    group: bool = False

    @property
    def keys(self) -> set[int]:
        return {member.key for member in self.members}

    @property
    def out(self) -> bool:
        return any(member.out for member in self.members)

    @property
    def side(self) -> str | None:
        return self.members[0].side if self.members else None

    @property
    def memory_key(self) -> str:
        """Mobs and one-offs go by name, so that the next scene's goblins act like the last's."""
        placed = any(member.actor.place for member in self.members)
        return f"{'mob' if self.group else 'npc'} {name_key(self.name)}" if placed else self.key


class Cast:
    """The scene and the table's characters as the caller finds them. It is read once for a tap."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.record = current.scene(ctx)
        self.scene = self.record.state if self.record else Scene()
        self._acted, self._turn, self._viewer = self.scene.acted, self.scene.turn, ctx.viewer

    @cached_property
    def playable(self) -> dict[str, Entry]:
        """The caller's own come before those for whom a judge may stand in."""
        ctx = self.ctx
        here = [e for e in (*self._mobs, *self._singles) if self._may_play(e)]
        here.sort(key=lambda e: (self._of_another_player(e), e.out, e.keys <= self._acted))
        entries = {entry.key: entry for entry in here}
        present = {entry.character_id for entry in here}
        for listing in (*characters.mine(ctx), *(characters.at_table(ctx) if ctx.is_judge else ())):
            if listing.id not in present:
                entries.setdefault(character_key(listing.id), self._listed(listing))
        return entries

    def acting(self, request: PlayRequest) -> Entry | None:
        """None if nobody is chosen, or they have gone or are no longer the caller's to play."""
        return self.playable.get(request.who or "")

    def targets(self, who: Entry) -> dict[str, Entry]:
        """In a scene, the other sides come first, and those who are out last."""
        ctx = self.ctx
        if not self.record or who.game is not self.scene.game:
            known = (*characters.at_table(ctx), *(characters.mine(ctx) if ctx.is_judge else ()))
            listed = (self._listed(c) for c in known if c.game is who.game)
            return {entry.key: entry for entry in listed if entry.key != who.key}
        mobs = [mob.members for mob in self._mobs]
        sides = [s for s in self._groups("s", "{}", self.scene.sides) if s.members not in mobs]
        entries = [e for e in (*self._singles, *self._mobs, *sides) if not who.keys & e.keys]
        side = who.side or next((p.side for p in self.scene.participants if not p.actor.npc), None)
        entries.sort(key=lambda e: (e.out, e.side == side, e.group != who.group))
        return {entry.key: entry for entry in entries}

    def usual(self, in_play: Game | None) -> Entry | None:
        """Whom the panel opens on, if that is clear. `in_play` is the game of an open fight."""
        ctx, playable = self.ctx, self.playable
        own = [e for e in playable.values() if e.members and not self._of_another_player(e)]
        if due := [entry for entry in own if self._has_turn(entry)]:
            # A mob that has begun to act one by one goes on so.
            return due[-1] if due[0].keys & self._acted else due[0]
        mobs = [entry.keys for entry in own if entry.group]
        choices = [e for e in own if e.group or not any(e.out or e.keys <= mob for mob in mobs)]
        if len(choices) > 1 and any(p.actor.npc for entry in choices for p in entry.members):
            return None
        game = in_play if in_play and not choices else self.scene.game if self.record else None
        active = characters.active(ctx, game=game) or characters.active(ctx)
        usual = playable.get(character_key(active.id)) if active else None
        return choices[0] if choices and usual not in choices else usual

    def character(self, entry: Entry) -> Character[Sheet] | None:
        """The stored sheet behind an entry, if there is one."""
        return characters.get(self.ctx, entry.character_id) if entry.character_id else None

    def yet_to_act(self, entry: Entry) -> Entry:
        """A mob without those who have acted, unless all of them have."""
        rest = tuple(member for member in entry.members if member.key not in self._acted)
        return replace(entry, members=rest or entry.members)

    def recall(self, entry: Entry) -> LastChoices:
        ctx = self.ctx
        return store.recall(ctx.db, ctx.table.id, ctx.caller.user_id, entry.memory_key)

    def remember(self, entry: Entry, choices: LastChoices) -> None:
        ctx = self.ctx
        store.remember(ctx.db, ctx.table.id, ctx.caller.user_id, entry.memory_key, choices)

    def status(self, entry: Entry) -> str:
        if not entry.members:
            return "not in the scene" if self.record else ""
        if entry.out:
            return "out"
        if self._has_turn(entry):
            return "has the turn"
        return "has acted" if entry.keys <= self._acted else "yet to act"

    @cached_property
    def _singles(self) -> list[Entry]:
        entries, names = [], self.scene.names
        for p in self.scene.participants:
            place, character_id = p.actor.place, p.actor.character_id
            key = f"p{place[0]}.{place[1]}" if place else character_key(character_id or 0)
            counters = p.counters if self._viewer.unveils(p.actor) else ()
            detail = " · ".join((p.side, *(f"{c.name} {c.reading}" for c in counters)))
            entries.append(Entry(key, names[p.key], detail, self.scene.game, character_id, (p,)))
        return entries

    @cached_property
    def _mobs(self) -> list[Entry]:
        return self._groups("m", "{} mob", self.scene.mobs)

    def _groups(self, letter: str, label: str, groups: dict[str, list[Participant]]) -> list[Entry]:
        entries = []
        for name, members in groups.items():
            if len(members) > 1 and (able := tuple(p for p in members if not p.out)):
                key, detail = letter + mark(name), wording.summary([p.actor.name for p in able], 4)
                game, character_id = self.scene.game, able[0].actor.character_id
                entry = Entry(key, label.format(name), detail, game, character_id, able, group=True)
                entries.append(entry)
        return entries

    def _listed(self, listing: Listing) -> Entry:
        whose = listing.owner_id != self.ctx.caller.user_id and not listing.npc
        details = [listing.game.full_name, *["NPC"] * listing.npc, *[listing.owner_name] * whose]
        key = character_key(listing.id)
        return Entry(key, listing.name, " · ".join(details), listing.game, listing.id)

    def _may_play(self, entry: Entry) -> bool:
        return all(self._viewer.plays(member.actor) for member in entry.members)

    def _of_another_player(self, entry: Entry) -> bool:
        user_id = self.ctx.caller.user_id
        return any(not p.actor.npc and p.actor.user_id != user_id for p in entry.members)

    def _has_turn(self, entry: Entry) -> bool:
        return self._turn is not None and self._turn.key in entry.keys
