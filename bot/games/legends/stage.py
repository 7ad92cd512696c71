"""Who can roll or be targeted, with their numbers: those in the scene, and stored characters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from bot.cogs.scenes.model import Condition, Participant, Scene
from bot.cogs.scenes.play import current
from bot.core import characters
from bot.core.context import Context, not_passed_on
from bot.core.roster import finding
from bot.domain.names import checked_text, did_you_mean, name_key, named, tidy
from bot.domain.people import Actor, Character, mention
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, Sheet
from bot.domain.wording import summary


@dataclass(frozen=True)
class Figure:
    """Anyone who can roll or be targeted: a stored character, one of a mob, or a one-off."""

    actor: Actor
    sheet: LegendsSheet
    """It has the figure's own name."""
    character: Character[LegendsSheet] | None = None
    """The stored sheet behind it, which a whole mob shares."""
    automatic: bool = False
    """It reacts by itself."""
    participant: Participant | None = None
    """Its place in this channel's scene."""
    conditions_not_applied: tuple[Condition, ...] = ()
    """The whole scene's conditions, for one who is not in it."""

    @classmethod
    def of(cls, character: Character[LegendsSheet]) -> Self:
        return cls(character.actor, character.sheet, character)

    @property
    def name(self) -> str:
        return self.actor.name


def present(ctx: Context) -> list[Figure]:
    """Everyone in this channel's scene, those who are out too."""
    return figures_of(ctx, current.state(ctx).participants)


def lookup(ctx: Context, text: str) -> Figure | None:
    """Someone in the scene, or else a character that the caller may know of."""
    return _lookup(ctx, current.state(ctx), text)


def find(ctx: Context, text: str) -> Figure:
    state = current.state(ctx)
    if figure := _lookup(ctx, state, text):
        return figure
    if hint := did_you_mean(text, state.names.values()):
        raise Refusal(f"There is no character called {checked_text('A name', text)}.{hint}")
    return of_character(ctx, characters.find(ctx, text, Game.LEGENDS))


def lookup_many(ctx: Context, text: str) -> list[Figure | str]:
    """A typed list, in which a name that nobody known has stays as it was typed.

    A mob, a side or "all" stands for those of them who are not out.
    """
    state = current.state(ctx)
    found: dict[object, Figure | str] = {}
    for item in finding.split(ctx, state, text):
        members = [] if finding.one(ctx, state, item) else finding.group(state, item)
        if members and all(p.out for p in members):
            raise Refusal(f"All of {tidy(item)} are out. Name one of them if you mean it.")
        figures = figures_of(ctx, [p for p in members if not p.out])
        if not members and (single := _lookup(ctx, state, item)):
            figures = [single]
        found.update({figure.actor: figure for figure in figures})
        if not figures:
            found.setdefault(name_key(item), item)
    return list(found.values())


def of_actor(ctx: Context, actor: Actor) -> Figure | None:
    """An actor as it is now, whoever asks. None if it has no Legends numbers any more."""
    if actor.place:
        record = current.home(ctx, actor)
        everyone = (*record.state.participants, *record.state.departed) if record else ()
        return next(iter(figures_of(ctx, [p for p in everyone if p.actor.stands_for(actor)])), None)
    character = _stored(ctx, actor)
    return of_character(ctx, character) if character else None


def of_character(ctx: Context, character: Character[Sheet]) -> Figure:
    """Refuses a character of the other game."""
    legends = characters.of_game(character, LegendsSheet)
    state = current.state(ctx)
    if participant := state.participant(character.actor):
        return _figure(participant, legends.sheet, legends)
    return replace(Figure.of(legends), conditions_not_applied=state.conditions_on_all)


def playable(ctx: Context, name: str | None) -> Figure:
    """The named figure if the caller may play it, or else their active character."""
    figure = lookup(ctx, name) if name is not None else None
    if figure and figure.participant:
        if ctx.is_judge or may_play(ctx, figure):
            return require_readable(ctx, figure)
        if not named(name or "", characters.mine(ctx), lambda listing: listing.name):
            whose = mention(figure.actor.user_id)
            raise Refusal(f"{figure.name} belongs to {whose}. /sheet list shows your own.")
    return of_character(ctx, characters.playable(ctx, name, Game.LEGENDS))


def may_play(ctx: Context, figure: Figure) -> bool:
    return figure.actor.user_id == ctx.caller.user_id or (ctx.is_judge and may_read(ctx, figure))


def may_read(ctx: Context, figure: Figure) -> bool:
    """Whether the caller may know all of a figure's ranks, its Threshold and its counters."""
    return ctx.viewer.reads(figure.actor, in_scene=figure.participant is not None)


def require_readable(ctx: Context, figure: Figure) -> Figure:
    """Refuse a judge the use of an NPC that was never entrusted to them."""
    if not may_read(ctx, figure):
        raise Refusal(not_passed_on(figure.name))
    return figure


def remarks(roller: Figure | None, targets: Sequence[Figure]) -> tuple[str, ...]:
    """What the table might miss about those in a roll: who is out, and who is not in the scene."""
    figures = filter(None, (roller, *targets))
    out = [figure.name for figure in figures if figure.participant and figure.participant.out]
    told = [f"Marked out: {summary(out)}."] if out else []
    if roller and (
        spared := [c.name for c in roller.conditions_not_applied if c.advantage or c.disadvantage]
    ):
        told.append(f"Not in the scene, so not under {summary(spared)}.")
    return tuple(told)


def _lookup(ctx: Context, state: Scene, text: str) -> Figure | None:
    single = finding.one(ctx, state, text)
    members = [single] if single else finding.mob(state, text)
    members = [p for p in members if not p.out] or members
    if len(members) > 1:
        raise Refusal(f"Say which you mean: {summary([p.actor.name for p in members], 6)}.")
    if figures := figures_of(ctx, members):
        return figures[0]
    character = characters.lookup(ctx, text, Game.LEGENDS)
    return of_character(ctx, character) if character else None


def _stored(ctx: Context, actor: Actor) -> Character[LegendsSheet] | None:
    if actor.character_id is None:
        return None
    character = characters.get(ctx, actor.character_id)
    legends = character and isinstance(character.sheet, LegendsSheet)
    return characters.of_game(character, LegendsSheet) if character and legends else None


def figures_of(ctx: Context, participants: Sequence[Participant]) -> list[Figure]:
    sources = {p.actor.character_id: p.actor for p in participants}
    stored = {character_id: _stored(ctx, actor) for character_id, actor in sources.items()}
    figures = []
    for participant in participants:
        character = stored[participant.actor.character_id]
        if sheet := participant.sheet or (character.sheet if character else None):
            figures.append(_figure(participant, sheet, character))
    return figures


def _figure(
    participant: Participant, sheet: LegendsSheet, character: Character[LegendsSheet] | None
) -> Figure:
    actor = participant.actor
    if character:
        actor = replace(actor, portrait=character.portrait)
    sheet = replace(sheet, name=actor.name)
    automatic = actor.npc and not (participant.manual or participant.out)
    return Figure(actor, sheet, character, automatic, participant)
