"""Opening and ending a scene, and what undo and a changed sheet do to it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.cogs.scenes import events
from bot.cogs.scenes.model import MOST_PARTICIPANTS, Participant, Scene
from bot.cogs.scenes.play import current, steps
from bot.cogs.scenes.play.ledger import Ledger, starting
from bot.core import characters, encounters, records, undo
from bot.core.context import Context
from bot.core.registry import Aftermath
from bot.core.roster import following
from bot.core.roster.members import PLAYERS
from bot.domain import limits
from bot.domain.log import Topic
from bot.domain.names import optional_text
from bot.domain.people import Actor, Character, mention
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet
from bot.domain.undo import UndoStep
from bot.domain.wording import summary


def start(ctx: Context, title: str | None, game: Game | None = None) -> str:
    record, remark = begin(ctx, title, game)
    records.post(ctx, record)
    return remark


def checked_title(title: str | None) -> str | None:
    return optional_text("A scene's title", title, limits.NAME_LENGTH * 2)


def begin(
    ctx: Context, title: str | None = None, game: Game | None = None
) -> tuple[Record[Scene], str]:
    """Open a scene with the party. With it comes a word for the judge on anyone left out."""
    ctx.claim_judge("open a scene")
    if other := current.scene(ctx):
        raise Refusal(
            f"{other.name} is still open here. End it with /scene end, or use a thread for another."
        )
    title = checked_title(title)
    game = game or current.game_played(ctx)
    party, unready = characters.party(ctx, game)
    participants, books = [], Ledger(ctx)
    for key, character in enumerate(party[:MOST_PARTICIPANTS], 1):
        characters.bring(ctx, character, rolling=False)
        books.give(character.actor, starting(character.sheet))
        counters = books.of(character.actor)
        participants.append(
            Participant(key=key, actor=character.actor, side=PLAYERS, counters=counters)
        )
    books.save()
    state = Scene(
        game=game,
        title=title or "",
        host=Actor("", ctx.caller.user_id),
        participants=tuple(participants),
        last_key=len(participants),
    )
    record = encounters.start(ctx, state)
    ctx.log(Topic.SCENE, events.OPENS(title=state.title, who=state.actors), record)
    remarks = []
    if unready:
        players = summary([mention(listing.owner_id) for listing in unready])
        remarks.append(f"No character is active here for {players}. They can tap Join.")
    if extra := [character.name for character in party[MOST_PARTICIPANTS:]]:
        remarks.append(f"A scene holds {MOST_PARTICIPANTS}, which left out {summary(extra)}.")
    return record, " ".join(remarks)


def end(ctx: Context, record: Record[Scene]) -> str:
    ctx.claim_judge("end a scene")
    on_close(ctx, record)
    records.redraw(ctx, record)
    return f"Ended {_called(record.state)}. /scene undo opens it again."


def on_close(ctx: Context, record: Record[Scene]) -> None:
    ended = record.state.differing_from(record.state)
    step = UndoStep(ended, ended)
    event = events.ENDS(title=ended.title, round=ended.round, who=record.state.actors)
    undo.log_step(ctx, record, Topic.SCENE, event, step)
    records.close(ctx, record)


def on_undo(ctx: Context, record: Record[Scene], restored: Scene, before: Scene) -> Scene:
    other = current.scene(ctx)
    if other and other.id != record.id:
        raise Refusal(
            f"{record.name} cannot reopen while {other.name} is open here. End that first."
        )
    present = (_as_now(ctx, record, participant) for participant in restored.participants)
    here = {p.key: p for p in present if p}
    state = replace(
        restored,
        participants=tuple(here.values()),
        departed=tuple(p for p in record.state.departed if p.key not in here),
        ticks=tuple(replace(t, round=min(t.round, restored.round)) for t in restored.ticks),
    )
    return _hosted(ctx, state)


def on_sheets_saved(ctx: Context, saved: Sequence[Character[Sheet]]) -> dict[int, Aftermath]:
    """A change to a sheet's name, owner or hiding counts at once in every scene."""
    by_id: dict[int | None, Character[Sheet]] = {character.id: character for character in saved}

    def followed(record: Record[Scene], p: Participant) -> Participant:
        sheet = by_id.get(p.actor.character_id)
        return (
            _following(record, p, characters.as_here(ctx, sheet, record.table_id)) if sheet else p
        )

    for record in records.open_in_server(ctx, Scene):
        if (state := record.state.with_each(partial(followed, record))) != record.state:
            steps.save(ctx, record, state)
    return {}


def on_table_changed(ctx: Context) -> None:
    """A scene that a former judge ran passes to a present one."""
    for record in records.open_in_server(ctx, Scene):
        state = _hosted(ctx, record.state)
        if record.table_id == ctx.table.id and state != record.state:
            records.save(ctx, record, state)


def _hosted(ctx: Context, state: Scene) -> Scene:
    return replace(state, host=following.present_host(ctx, state.host))


def _following(record: Record[Scene], p: Participant, character: Character[Sheet]) -> Participant:
    """A sheet that has changed to another game counts as lost."""
    if character.sheet.game is record.state.game:
        return p.following(character)
    return replace(p, actor=replace(p.actor, character_id=None))


def _as_now(ctx: Context, record: Record[Scene], participant: Participant) -> Participant | None:
    """Sheets and counters go on changing after someone has left, or a scene has ended."""
    actor = participant.actor
    participant = replace(participant, counters=Ledger(ctx).of(actor))
    if actor.character_id is None:
        return participant
    character = characters.get(ctx, actor.character_id)
    return _following(record, participant, character) if character else None


def _called(state: Scene) -> str:
    return f"the scene “{state.title}”" if state.title else "the scene"
