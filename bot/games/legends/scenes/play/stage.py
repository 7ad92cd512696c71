"""What rolls, contests and panels ask of a scene. All of it works with no scene open, too."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core import characters
from bot.core.context import Context, not_passed_on
from bot.domain.names import checked_text, did_you_mean, name_key, named, tidy
from bot.domain.people import Actor, Character, mention
from bot.domain.records import Record, State, of_kind
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, Sheet
from bot.domain.wording import summary
from bot.games.legends.scenes.model import (
    Condition,
    Figure,
    Participant,
    Scene,
    Tick,
)
from bot.games.legends.scenes.play import finding, steps
from bot.games.legends.scenes.play.finding import scene as scene
from bot.store import records as stored_records


def present(ctx: Context) -> list[Figure]:
    """Everyone in this channel's scene, those who are out too."""
    return _figures(ctx, list(_state(ctx).participants))


def lookup(ctx: Context, text: str) -> Figure | None:
    """Someone in the scene, or else a character that the caller may know of."""
    return _lookup(ctx, _state(ctx), text)


def find(ctx: Context, text: str) -> Figure:
    state = _state(ctx)
    if figure := _lookup(ctx, state, text):
        return figure
    if hint := did_you_mean(text, state.names.values()):
        raise Refusal(f"There is no character called {checked_text('A name', text)}.{hint}")
    return of_character(ctx, characters.find(ctx, text, Game.LEGENDS))


def lookup_many(ctx: Context, text: str) -> list[Figure | str]:
    """A typed list, in which a name that nobody known has stays as it was typed.

    A mob, a side or "all" stands for those of them who are not out.
    """
    state = _state(ctx)
    found: dict[object, Figure | str] = {}
    for item in characters.split_list(ctx, text, lambda name: finding.is_known(state, name)):
        members = [] if finding.one(ctx, state, item) else finding.group(state, item)
        if members and all(p.out for p in members):
            raise Refusal(f"All of {tidy(item)} are out. Name one of them if you mean it.")
        figures = _figures(ctx, [p for p in members if not p.out])
        if not members and (single := _lookup(ctx, state, item)):
            figures = [single]
        found.update({figure.actor: figure for figure in figures})
        if not figures:
            found.setdefault(name_key(item), item)
    return list(found.values())


def of_actor(ctx: Context, actor: Actor) -> Figure | None:
    """An actor as it is now, whoever asks. None if it has no Legends numbers any more."""
    if actor.place:
        record = finding.home(ctx, actor)
        everyone = (*record.state.participants, *record.state.departed) if record else ()
        return next(iter(_figures(ctx, [p for p in everyone if p.actor.stands_for(actor)])), None)
    character = _stored(ctx, actor)
    return of_character(ctx, character) if character else None


def of_character(ctx: Context, character: Character[Sheet]) -> Figure:
    """Refuses a character of the other game."""
    legends = characters.of_game(character, LegendsSheet)
    state = _state(ctx)
    if participant := state.participant(character.actor):
        return _figure(participant, legends.sheet, legends)
    return replace(Figure.of(legends), spared=state.standing)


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


def conditions(ctx: Context, actor: Actor, skill: str | None) -> tuple[Condition, ...]:
    """Those on an actor that bear on a roll of this skill, whether they have dice or not."""
    participant = _state(ctx).participant(actor)
    return tuple(c for c in participant.conditions if c.applies_to(skill)) if participant else ()


def remarks(roller: Figure | None, targets: Sequence[Figure]) -> tuple[str, ...]:
    """What the table might miss about those in a roll: who is out, and who is not in the scene."""
    figures = filter(None, (roller, *targets))
    out = [figure.name for figure in figures if figure.participant and figure.participant.out]
    told = [f"Marked out: {summary(out)}."] if out else []
    if roller and (spared := [c.name for c in roller.spared if c.advantage or c.disadvantage]):
        told.append(f"Not in the scene, so not under {summary(spared)}.")
    return tuple(told)


def this_round(ctx: Context) -> tuple[int, int] | None:
    """The open scene's id, and its round."""
    return (record.id, record.state.round) if (record := scene(ctx)) else None


def acted(ctx: Context, actor: Actor, roll_id: int, when: tuple[int, int] | None = None) -> None:
    """Tick someone off, which moves the turn on. `when` is what `this_round` gave earlier."""
    record = scene(ctx)
    participant = record.state.participant(actor) if record else None
    if record and participant:
        state = record.state
        scene_id, in_round = when or (record.id, state.round)
        tick = Tick(participant.key, min(in_round, state.round), roll_id)
        if scene_id == record.id and tick not in state.ticks:
            steps.save(ctx, record, state.ticking([tick]))


def unacted(ctx: Context, roll: Record[State]) -> None:
    """Take back the tick of a voided roll, if it left one."""
    found = stored_records.in_progress(
        ctx.db, roll.table_id, ctx.viewer, kinds=[Scene.kind], channel_id=roll.channel_id
    )
    for record in of_kind(found, Scene):
        ticks = tuple(tick for tick in record.state.ticks if tick.roll_id != roll.id)
        if ticks != record.state.ticks:
            steps.save(ctx, record, replace(record.state, ticks=ticks))


def counter_holder(ctx: Context, actor: Actor) -> Actor:
    """The target of an effect as it is now. Refuses one that has nowhere to keep a counter."""
    record = finding.home(ctx, actor)
    participant = record.state.participant(actor) if record and record.open else None
    if participant is None and (actor.place or _stored(ctx, actor) is None):
        raise Refusal(f"{actor.label} is not in an open scene, and has no sheet to keep counters.")
    return participant.actor if participant else actor


def _state(ctx: Context) -> Scene:
    record = scene(ctx)
    return record.state if record else Scene()


def _lookup(ctx: Context, state: Scene, text: str) -> Figure | None:
    single = finding.one(ctx, state, text)
    members = [single] if single else finding.mob(state, text)
    members = [p for p in members if not p.out] or members
    if len(members) > 1:
        raise Refusal(f"Say which you mean: {summary([p.actor.name for p in members], 6)}.")
    if figures := _figures(ctx, members):
        return figures[0]
    character = characters.lookup(ctx, text, Game.LEGENDS)
    return of_character(ctx, character) if character else None


def _stored(ctx: Context, actor: Actor) -> Character[LegendsSheet] | None:
    if actor.character_id is None:
        return None
    character = characters.get(ctx, actor.character_id)
    legends = character and isinstance(character.sheet, LegendsSheet)
    return characters.of_game(character, LegendsSheet) if character and legends else None


def _figures(ctx: Context, participants: list[Participant]) -> list[Figure]:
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
    sheet = replace(sheet, name=actor.name, hidden=actor.hidden)
    automatic = actor.npc and not (participant.manual or participant.out)
    return Figure(actor, sheet, character, automatic, participant)
