"""Putting the character that a player has just chosen in the place of the one in the scene."""

from dataclasses import dataclass, replace
from typing import ClassVar

from bot.cogs.scenes import events
from bot.cogs.scenes.model import MOST_PARTICIPANTS, Participant, Scene
from bot.cogs.scenes.play import arrivals, current, part, steps
from bot.cogs.scenes.play.ledger import Ledger
from bot.cogs.sheets.play import changes, sheets
from bot.core import characters, records, requests
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.domain.people import Character
from bot.domain.questions import Choice, Question, Request, Unsettled
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet
from bot.store import seats


@dataclass(frozen=True, kw_only=True)
class Swap(Request):
    kind: ClassVar[str] = "scene swap"

    scene_id: int
    character_id: int
    key: int | None = None
    """The participant who leaves, or else stays and is made active again."""
    stays: bool = False


def offer(ctx: Context, character: Character[Sheet]) -> object:
    record = current.scene(ctx)
    if record and _replaceable(record.state, character):
        return requests.submit(ctx, Swap(scene_id=record.id, character_id=character.id))
    return None


def _replaceable(state: Scene, character: Character[Sheet]) -> list[Participant]:
    sheet = character.sheet
    if sheet.npc or sheet.game is not state.game or state.participant(character.actor):
        return []
    theirs = (p for p in state.participants if p.actor.user_id == character.owner_id)
    return [p for p in theirs if not p.actor.npc]


def _proceed(ctx: Context, request: Swap) -> str:
    record = records.load_open(ctx, request.scene_id, Scene)
    character = changes.require_owned(ctx, request.character_id)
    characters.of_game(character, part.of(record.state).sheet)
    theirs = _replaceable(record.state, character)
    if request.key is None:
        swaps = (Choice(f"Swap {p.label} for {character.name}", "swap", str(p.key)) for p in theirs)
        keep = Choice(f"Keep playing {theirs[0].label}", "keep", str(theirs[0].key))
        text = f"{sheets.now_active(ctx, character)} But the scene still has {theirs[0].label}."
        raise Unsettled(Question(text, (*swaps, keep)))
    old = next((p for p in theirs if p.key == request.key), None)
    if old is None:
        raise Refusal("The scene has changed since that was offered, so nothing changed.")
    if request.stays:
        character = changes.require_owned(ctx, old.actor.character_id or 0)
    else:
        _swap(ctx, record, old, character)
    seats.take(ctx.db, ctx.table, character)
    return f"{character.name} is your active character, and is in the scene."


def _swap(ctx: Context, record: Record[Scene], old: Participant, new: Character[Sheet]) -> None:
    """The newcomer takes over the side and the turn, so a swap gives nobody a second one."""
    state, books, key = record.state, Ledger(ctx), record.state.last_key + 1
    newcomer = Participant(
        key=key,
        actor=new.actor,
        side=old.side,
        conditions=state.conditions_on_all,
        late_in=old.late_in,
    )
    newcomer = arrivals.with_counters(books, record, newcomer, new.sheet)
    characters.bring(ctx, new, rolling=False)
    after = replace(
        state,
        participants=tuple(newcomer if p is old else p for p in state.participants),
        departed=(*state.departed, old)[-MOST_PARTICIPANTS:],
        order=tuple(key if each == old.key else each for each in state.order),
        last_key=key,
    )
    ticks = [replace(t, key=key) for t in state.ticks if (t.key, t.round) == (old.key, state.round)]
    event = events.SWAPS(old=old.actor, who=new.actor)
    steps.make(ctx, record, after, event, changes=tuple(books.save()), ticks=tuple(ticks))


SWAP = Procedure(
    Swap,
    _proceed,
    {
        "swap": lambda _, request, choice: replace(request, key=int(choice.value)),
        "keep": lambda _, request, choice: replace(request, key=int(choice.value), stays=True),
    },
)
