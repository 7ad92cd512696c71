"""Who can roll or be targeted, with their numbers: those in the scene, and stored characters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from bot.cogs.scenes.model import Condition, Participant, Scene
from bot.cogs.scenes.play import current
from bot.core import characters
from bot.core.context import Context, not_passed_on
from bot.core.roster import finding
from bot.domain.names import checked_text, did_you_mean, name_key, named, tidy
from bot.domain.people import Actor, Character, mention
from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet
from bot.domain.wording import summary

S = TypeVar("S", bound=Sheet, covariant=True)
T = TypeVar("T", bound=Sheet)


@dataclass(frozen=True)
class Figure(Generic[S]):
    """Anyone who can roll or be targeted: a stored character, one of a mob, or a one-off."""

    actor: Actor
    sheet: S
    """It has the figure's own name."""
    character: Character[S] | None = None
    """The stored sheet behind it, which a whole mob shares."""
    automatic: bool = False
    """It reacts by itself."""
    participant: Participant | None = None
    """Its place in this channel's scene."""
    conditions_not_applied: tuple[Condition, ...] = ()
    """The whole scene's conditions, for one who is not in it."""

    @classmethod
    def of(cls, character: Character[S]) -> Self:
        return cls(character.actor, character.sheet, character)

    @property
    def name(self) -> str:
        return self.actor.name


class Stage(Generic[S]):
    """Finds one game's figures. A scene of another game counts as none."""

    def __init__(self, sheet: type[S]) -> None:
        self.sheet, self.game = sheet, sheet.game

    def present(self, ctx: Context) -> list[Figure[S]]:
        """Everyone in this channel's scene, those who are out too."""
        return self.figures_of(ctx, current.state(ctx, self.game).participants)

    def lookup(self, ctx: Context, text: str) -> Figure[S] | None:
        """Someone in the scene, or else a character that the caller may know of."""
        return self._lookup(ctx, current.state(ctx, self.game), text)

    def find(self, ctx: Context, text: str) -> Figure[S]:
        state = current.state(ctx, self.game)
        if figure := self._lookup(ctx, state, text):
            return figure
        if hint := did_you_mean(text, state.names.values()):
            raise Refusal(f"There is no character called {checked_text('A name', text)}.{hint}")
        return self.of_character(ctx, characters.find(ctx, text, self.game))

    def lookup_many(self, ctx: Context, text: str) -> list[Figure[S] | str]:
        """A typed list, in which a name that nobody known has stays as it was typed.

        A mob, a side or "all" stands for those of them who are not out.
        """
        state = current.state(ctx, self.game)
        found: dict[object, Figure[S] | str] = {}
        for item in finding.split(ctx, state, text):
            members = [] if finding.one(ctx, state, item) else finding.group(state, item)
            if members and all(p.out for p in members):
                raise Refusal(f"All of {tidy(item)} are out. Name one of them if you mean it.")
            figures = self.figures_of(ctx, [p for p in members if not p.out])
            if not members and (single := self._lookup(ctx, state, item)):
                figures = [single]
            found.update({figure.actor: figure for figure in figures})
            if not figures:
                found.setdefault(name_key(item), item)
        return list(found.values())

    def of_actor(self, ctx: Context, actor: Actor) -> Figure[S] | None:
        """An actor as it is now, whoever asks. None if it has no numbers of this game any more."""
        if actor.place:
            record = current.home(ctx, actor)
            found = record.state.here_or_departed(actor) if record else None
            return next(iter(self.figures_of(ctx, [found] if found else [])), None)
        character = self._stored(ctx, actor)
        return self.of_character(ctx, character) if character else None

    def of_character(self, ctx: Context, character: Character[Sheet]) -> Figure[S]:
        """Refuses a character of the other game."""
        own = characters.of_game(character, self.sheet)
        state = current.state(ctx, self.game)
        if participant := state.participant(character.actor):
            return _figure(participant, own.sheet, own)
        return replace(Figure.of(own), conditions_not_applied=state.conditions_on_all)

    def playable(self, ctx: Context, name: str | None) -> Figure[S]:
        """The named figure if the caller may play it, or else their active character."""
        figure = self.lookup(ctx, name) if name is not None else None
        if figure and figure.participant:
            if ctx.is_judge or may_play(ctx, figure):
                return require_readable(ctx, figure)
            if not named(name or "", characters.mine(ctx), lambda listing: listing.name):
                whose = mention(figure.actor.user_id)
                raise Refusal(f"{figure.name} belongs to {whose}. /sheet list shows your own.")
        return self.of_character(ctx, characters.playable(ctx, name, self.game))

    def playable_actor(self, ctx: Context, actor: Actor) -> Figure[S]:
        figure = self.of_actor(ctx, actor)
        if actor.place is None and not (figure and figure.participant and ctx.is_judge):
            return self.of_character(ctx, characters.playable_by_id(ctx, actor.character_id or 0))
        if figure and ctx.is_judge:
            return require_readable(ctx, figure)
        if figure is None or not may_play(ctx, figure):
            raise Refusal(f"{actor.label} has left the scene, or is not yours to play.")
        return figure

    def _lookup(self, ctx: Context, state: Scene, text: str) -> Figure[S] | None:
        single = finding.one(ctx, state, text)
        members = [single] if single else finding.mob(state, text)
        members = [p for p in members if not p.out] or members
        if len(members) > 1:
            raise Refusal(f"Say which you mean: {summary([p.actor.name for p in members], 6)}.")
        if figures := self.figures_of(ctx, members):
            return figures[0]
        character = characters.lookup(ctx, text, self.game)
        return self.of_character(ctx, character) if character else None

    def _stored(self, ctx: Context, actor: Actor) -> Character[S] | None:
        if actor.character_id is None:
            return None
        character = characters.get(ctx, actor.character_id)
        fits = character and isinstance(character.sheet, self.sheet)
        return characters.of_game(character, self.sheet) if character and fits else None

    def figures_of(self, ctx: Context, participants: Sequence[Participant]) -> list[Figure[S]]:
        sources = {p.actor.character_id: p.actor for p in participants}
        stored = {character_id: self._stored(ctx, actor) for character_id, actor in sources.items()}
        figures = []
        for participant in participants:
            character = stored[participant.actor.character_id]
            sheet = participant.sheet or (character.sheet if character else None)
            if isinstance(sheet, self.sheet):
                figures.append(_figure(participant, sheet, character))
        return figures


def may_play(ctx: Context, figure: Figure[Sheet]) -> bool:
    return figure.actor.user_id == ctx.caller.user_id or (ctx.is_judge and may_read(ctx, figure))


def may_read(ctx: Context, figure: Figure[Sheet]) -> bool:
    """Whether the caller may know all of a figure's ranks, its Threshold and its counters."""
    return ctx.viewer.reads(figure.actor, in_scene=figure.participant is not None)


def require_readable(ctx: Context, figure: Figure[S]) -> Figure[S]:
    """Refuse a judge the use of an NPC that was never entrusted to them."""
    if not may_read(ctx, figure):
        raise Refusal(not_passed_on(figure.name))
    return figure


def _figure(participant: Participant, sheet: T, character: Character[T] | None) -> Figure[T]:
    actor = participant.actor
    if character:
        actor = replace(actor, portrait=character.portrait)
    sheet = replace(sheet, name=actor.name)
    automatic = actor.npc and not (participant.manual or participant.out)
    return Figure(actor, sheet, character, automatic, participant)
