"""Whom the caller can play here and whom they can aim at, each under a key for the controls."""

from dataclasses import dataclass
from functools import cached_property

from bot.cogs.acting import store
from bot.cogs.acting.model import LastChoices, character_key, mark
from bot.core import characters
from bot.core.context import Context
from bot.domain import wording
from bot.domain.names import name_key
from bot.domain.people import Character, Listing
from bot.domain.sheets import Game, Sheet
from bot.games.legends.scenes.model import Figure, Participant, Scene
from bot.games.legends.scenes.play import stage
from bot.games.marvel.fights.play import finding as fights


@dataclass(frozen=True)
class Entry:
    """One line of a menu: a character, a one-off, a whole mob or a whole side."""

    key: str
    name: str
    detail: str
    figures: tuple[Figure, ...] = ()
    """In a scene. Of a mob or a side, those who are not out."""
    character_id: int | None = None
    """Outside a scene."""
    group: bool = False

    @property
    def out(self) -> bool:
        return any(f.participant and f.participant.out for f in self.figures)

    @property
    def side(self) -> str | None:
        return next((f.participant.side for f in self.figures if f.participant), None)

    @property
    def memory_key(self) -> str:
        """Mobs and one-offs go by name, so that the next scene's goblins act like the last's."""
        placed = any(figure.actor.place for figure in self.figures)
        return f"{'mob' if self.group else 'npc'} {name_key(self.name)}" if placed else self.key


class Roster:
    """Read once for each tap."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.record = stage.scene(ctx)
        self.scene = self.record.state if self.record else Scene()
        self._names, self._acted = self.scene.names, self.scene.acted
        present = stage.present(ctx) if self.record else []
        self._figures = {f.participant.key: f for f in present if f.participant}

    @cached_property
    def playable(self) -> dict[str, Entry]:
        """The caller's own before those for whom a judge may stand in."""
        ctx = self.ctx
        here = [e for e in (*self._mobs, *self._singles) if self._may_play(e)]
        here.sort(key=lambda e: (self._standing_in(e), e.out, self._done(e)))
        known = [*characters.mine(ctx), *(characters.at_table(ctx) if ctx.is_judge else ())]
        entries = {entry.key: entry for entry in here}
        for listing in known:
            entries.setdefault(character_key(listing.id), self._listed(listing))
        return entries

    def targets(self, who: Entry) -> dict[str, Entry]:
        """In a scene, the other sides come first, and those who are out last."""
        ctx = self.ctx
        if not self.record:
            known = (*characters.at_table(ctx), *(characters.mine(ctx) if ctx.is_judge else ()))
            listed = (self._listed(c) for c in known if c.game is Game.LEGENDS)
            return {entry.key: entry for entry in listed if entry.key != who.key}
        own = {figure.actor.place or figure.actor.character_id for figure in who.figures}
        entries = [
            entry
            for entry in (*self._singles, *self._mobs, *self._sides)
            if not own & {f.actor.place or f.actor.character_id for f in entry.figures}
        ]
        side = who.side or next((p.side for p in self.scene.participants if not p.actor.npc), None)
        entries.sort(key=lambda e: (e.out, e.side == side, e.group != who.group))
        return {entry.key: entry for entry in entries}

    def usual(self) -> Entry | None:
        """Whom the panel opens on. None if the caller must say."""
        ctx, playable = self.ctx, self.playable
        own = [e for e in playable.values() if e.figures and not self._standing_in(e)]
        if (turn := self.scene.turn) and (due := [e for e in own if self._holds(e, turn)]):
            # A mob that has begun to act one by one goes on so.
            begun = any(f.participant and f.participant.key in self._acted for f in due[0].figures)
            return due[-1] if begun else due[0]
        choices = [e for e in own if e.group or not any(self._within(e, mob) for mob in own)]
        if len(choices) > 1 and any(f.actor.npc for entry in choices for f in entry.figures):
            return None
        fighting = not choices and fights.open_here(ctx)
        game = Game.MARVEL if fighting else Game.LEGENDS if self.record else None
        active = characters.active(ctx, game=game) or characters.active(ctx)
        usual = playable.get(character_key(active.id)) if active else None
        if choices and usual not in choices:
            return choices[0]
        return usual

    def character(self, entry: Entry) -> Character[Sheet] | None:
        """The stored sheet behind an entry, if there is one."""
        if entry.figures:
            return entry.figures[0].character
        return characters.by_id(self.ctx, entry.character_id)

    def figures(self, entry: Entry) -> tuple[Figure, ...]:
        character = None if entry.figures else self.character(entry)
        return (stage.of_character(self.ctx, character),) if character else entry.figures

    def yet_to_act(self, entry: Entry) -> tuple[Figure, ...]:
        """Of a mob that has all acted, all of it."""
        figures = self.figures(entry)
        rest = (f for f in figures if not (f.participant and f.participant.key in self._acted))
        return tuple(rest) or figures

    def recall(self, entry: Entry) -> LastChoices:
        ctx = self.ctx
        return store.recall(ctx.db, ctx.table.id, ctx.caller.user_id, entry.memory_key)

    def remember(self, entry: Entry, choices: LastChoices) -> None:
        ctx = self.ctx
        store.remember(ctx.db, ctx.table.id, ctx.caller.user_id, entry.memory_key, choices)

    def standing(self, entry: Entry) -> str:
        """How an entry stands in the scene, in a few words."""
        turn = self.scene.turn
        if not entry.figures:
            return "not in the scene" if self.record else ""
        if entry.out:
            return "out"
        if turn and self._holds(entry, turn):
            return "has the turn"
        return "has acted" if self._done(entry) else "yet to act"

    @cached_property
    def _singles(self) -> list[Entry]:
        entries = []
        for participant in self.scene.participants:
            if figure := self._figures.get(participant.key):
                place = figure.actor.place
                key = f"p{place[0]}.{place[1]}" if place else ""
                counters = participant.counters if stage.may_read(self.ctx, figure) else ()
                details = [participant.side, *(f"{c.name} {c.reading}" for c in counters)]
                key = key or character_key(figure.actor.character_id or 0)
                entries.append(
                    Entry(key, self._names[participant.key], " · ".join(details), (figure,))
                )
        return entries

    @cached_property
    def _mobs(self) -> list[Entry]:
        return self._groups("mob", self.scene.mobs)

    @cached_property
    def _sides(self) -> list[Entry]:
        mobs = [mob.figures for mob in self._mobs]
        return [side for side in self._groups("side", self.scene.sides) if side.figures not in mobs]

    def _groups(self, what: str, groups: dict[str, list[Participant]]) -> list[Entry]:
        entries = []
        for name, members in groups.items():
            keys = (p.key for p in members if not p.out)
            figures = tuple(self._figures[key] for key in keys if key in self._figures)
            if figures and len(members) > 1:
                detail = wording.summary([figure.name for figure in figures], 4)
                label = f"{name} mob" if what == "mob" else name
                entries.append(Entry(what[0] + mark(name), label, detail, figures, group=True))
        return entries

    def _listed(self, listing: Listing) -> Entry:
        whose = listing.owner_id != self.ctx.caller.user_id and not listing.npc
        details = [listing.game.full_name, *["NPC"] * listing.npc, *[listing.owner_name] * whose]
        key = character_key(listing.id)
        return Entry(key, listing.name, " · ".join(details), character_id=listing.id)

    def _may_play(self, entry: Entry) -> bool:
        return all(stage.may_play(self.ctx, figure) for figure in entry.figures)

    def _standing_in(self, entry: Entry) -> bool:
        user_id = self.ctx.caller.user_id
        return any(not f.actor.npc and f.actor.user_id != user_id for f in entry.figures)

    def _done(self, entry: Entry) -> bool:
        return all(f.participant and f.participant.key in self._acted for f in entry.figures)

    @staticmethod
    def _holds(entry: Entry, participant: Participant) -> bool:
        return any(f.participant and f.participant.key == participant.key for f in entry.figures)

    @staticmethod
    def _within(entry: Entry, mob: Entry) -> bool:
        return mob.group and (entry.out or entry.figures[0] in mob.figures)
