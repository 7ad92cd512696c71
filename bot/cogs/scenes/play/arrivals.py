"""Bringing characters, mobs and one-offs into a scene."""

from dataclasses import dataclass, replace
from typing import ClassVar

from bot.cogs.scenes import events
from bot.cogs.scenes.model import (
    MOST_PARTICIPANTS,
    OffStage,
    Participant,
    Scene,
)
from bot.cogs.scenes.play import current, ledger, off_stage, opening, panels, part, steps
from bot.cogs.scenes.play.ledger import Ledger
from bot.cogs.sheets.play import first_sheet
from bot.core import characters, hiding, records, requests, rulings
from bot.core.context import Context
from bot.core.game import parts
from bot.core.registry import Procedure
from bot.core.roster import finding, joining, naming
from bot.core.roster.members import NPCS, PLAYERS
from bot.domain.commands import Command
from bot.domain.names import checked_text, close_names, named
from bot.domain.people import Actor, Character
from bot.domain.questions import Choice, Question, Request, Unsettled
from bot.domain.records import Record
from bot.domain.refusals import Refusal, check_range
from bot.domain.sheets import Game, Sheet
from bot.domain.stored import Fields

COUNTS = range(1, MOST_PARTICIPANTS + 1)
_OFFERED_NAMES = 4
_OPTIONS = ("name", "threshold", "score", "skills", "side", "hidden", "manual")


def _without_ask_count(addition: Fields) -> Fields:
    return {name: value for name, value in addition.items() if name != "ask_count"}


@dataclass(frozen=True, kw_only=True)
class Addition(Request):
    kind: ClassVar[str] = "scene addition"
    upgrades: ClassVar = (_without_ask_count,)

    name: str = ""
    character_id: int | None = None
    count: int | None = None
    threshold: int | None = None
    score: int | None = None
    health: int | None = None
    skills: str | None = None
    side: str | None = None
    hidden: bool = False
    manual: bool = False
    off_stage: bool = False
    new: bool = False
    """Its name is meant as typed, however like another's."""
    scene_id: int | None = None
    """The scene whose panel it came from, and leads back to."""

    @property
    def typed(self) -> part.Typed:
        return part.Typed(self.threshold, self.score, self.health, self.skills)


@dataclass(frozen=True, kw_only=True)
class Joining(Request):
    kind: ClassVar[str] = "scene joining"

    scene_id: int
    character_id: int | None = None
    game: Game = Game.LEGENDS
    """The scene's, which says what kind of sheet the form for a first one makes."""


@dataclass(frozen=True)
class _Source:
    """Whom newcomers are made from."""

    actor: Actor
    sheet: Sheet | None = None
    character: Character[Sheet] | None = None
    remark: str = ""
    fellow: Participant | None = None
    """One of the mob that they reinforce."""
    copied: Character[Sheet] | None = None
    """The sheet of which a one-off is a copy."""


def add(ctx: Context, request: Addition) -> object:
    record = (
        records.load_open(ctx, request.scene_id, Scene) if request.scene_id else current.scene(ctx)
    )
    own = record is not None and _is_own_hero(ctx, record.state, request)
    if ctx.table.judges and not own:
        ctx.require_judge("bring others into a scene")
    if record and (waiting := _waiting_named(ctx, record.state, request)):
        return _with_screen(ctx, request, _enter(ctx, record, waiting))
    state = record.state if record else Scene(game=_game_meant(ctx, request))
    source = _source(ctx, state, request)
    if not own:
        ctx.claim_judge("bring others into a scene")
    opened, left_out = record is None, ""
    if record is None:
        record, left_out = opening.begin(ctx, game=state.game)
    came_with_party = opened and record.state.participant(source.actor) and not request.count
    remark = "" if came_with_party else _admit(ctx, record, source, request)
    if opened:
        ctx.redraws[:] = [record_id for record_id in ctx.redraws if record_id != record.id]
        records.post(ctx, records.load(ctx, record.id, Scene))
    return _with_screen(ctx, request, " ".join(filter(None, (remark, source.remark, left_out))))


def enter(ctx: Context, scene_id: int, key: int) -> object:
    record = panels.judged(ctx, scene_id)
    remark = _enter(ctx, record, off_stage.find(ctx, record, key))
    scene = records.load(ctx, scene_id, Scene).state
    newcomers = [p for p in scene.participants if p.key > record.state.last_key]
    followed = part.of(scene).on_entering(ctx, newcomers)
    return panels.judge(ctx, scene_id, f"{remark} {followed}".strip())


def _with_screen(ctx: Context, request: Addition, remark: str) -> object:
    return panels.judge(ctx, request.scene_id, remark) if request.scene_id else remark


def _waiting_named(ctx: Context, state: Scene, request: Addition) -> OffStage | None:
    """A name with nothing more brings in whoever waits under it."""
    bare = request == Addition(name=request.name, scene_id=request.scene_id)
    known = off_stage.known(state, ctx.viewer) if bare and ctx.is_judge else []
    return next(iter(named(request.name, known, lambda each: each.first.label)), None)


def _enter(ctx: Context, record: Record[Scene], waiting: OffStage) -> str:
    first = waiting.first
    character = characters.get(ctx, first.actor.character_id or 0)
    if character and character.sheet.game is not record.state.game:
        raise Refusal(f"{character.name}'s sheet is now for another game, so it cannot come in.")
    source = _Source(character.actor if character else first.actor, first.sheet, character)
    request = Addition(
        count=waiting.count,
        side=None if first.side == NPCS else first.side,
        hidden=first.actor.hidden and character is None,
        manual=first.manual,
    )
    return _admit(ctx, record, source, request, waiting)


def pick(ctx: Context, scene_id: int, character_id: int, count: int, when: panels.When) -> object:
    """Add a sheet that was picked in the panel."""
    panels.judged(ctx, scene_id)
    addition = Addition(character_id=character_id, count=count, scene_id=scene_id)
    name = characters.playable_by_id(ctx, character_id).name
    return submit(
        ctx, replace(addition, name=name) if when is panels.When.LATER else addition, when
    )


def submit(ctx: Context, addition: Addition, when: panels.When) -> object:
    if when is not panels.When.LATER:
        return requests.submit(ctx, replace(addition, off_stage=when is panels.When.OFF_STAGE))
    options = {name: getattr(addition, name) for name in _OPTIONS}
    count = None if addition.count == 1 else addition.count
    return rulings.save_for_later(ctx, Command("scene add", options | {"count": count}))


def check_numbers(request: Addition) -> None:
    """Refuse a one-off that could be made in no scene."""
    for offered in parts(part.ScenePart).values():
        if getattr(request, offered.number):
            offered.one_off("NPC", request.typed, None)


def bring(ctx: Context, character_id: int) -> object:
    return requests.submit(ctx, Addition(character_id=character_id))


def tap_join(ctx: Context, scene_id: int) -> object:
    game = records.load_open(ctx, scene_id, Scene).state.game
    return requests.submit(ctx, Joining(scene_id=scene_id, game=game))


def join(ctx: Context, request: Joining) -> str:
    record = records.load_open(ctx, request.scene_id, Scene)
    character_id = request.character_id or joining.hero_to_join(ctx, record.state, "character")
    if character_id is None and ctx.is_judge:
        raise Refusal("You have no character of your own. To bring in an NPC, tap Judge, then Add.")
    if character_id is None:
        raise first_sheet.offer(ctx)
    found = characters.playable_by_id(ctx, character_id)
    character = characters.of_game(found, part.of(record.state).sheet)
    _admit(ctx, record, _Source(character.actor, character=character), Addition())
    return f"{character.name} is in the scene. Tap Act on its card."


def _game_meant(ctx: Context, request: Addition) -> Game:
    """The game of the scene that an addition opens."""
    for game, offered in parts(part.ScenePart).items():
        if getattr(request, offered.number):
            return game
    played = current.game_played(ctx)
    found = characters.by_id(ctx, request.character_id) or (
        characters.lookup(ctx, request.name, played) if request.name else None
    )
    return found.sheet.game if found else played


def _is_own_hero(ctx: Context, state: Scene, request: Addition) -> bool:
    found = characters.lookup(ctx, request.name, state.game) if request.name else None
    return found is not None and found.owner_id == ctx.caller.user_id and not found.sheet.npc


def _source(ctx: Context, state: Scene, request: Addition) -> _Source:
    typed, offered = any(request.typed), part.of(state)
    if (request.threshold or request.score) and not getattr(request, offered.number):
        raise Refusal(
            f"This is a {state.game.full_name} scene, so give a one-off a {offered.number_name}."
        )
    if request.character_id is not None:
        found = characters.playable_by_id(ctx, request.character_id)
    elif characters.mentioned(request.name):
        found = characters.find(ctx, request.name, state.game)
    else:
        known = characters.lookup(ctx, request.name, state.game)
        if known is None or (typed and known.sheet.game is not state.game):
            return _one_off(ctx, state, request)
        found = known
    character = characters.entrusted(ctx, characters.of_game(found, part.of(state).sheet))
    npc_options = (
        typed or request.off_stage or request.hidden or request.manual or (request.count or 1) > 1
    )
    if npc_options and not character.sheet.npc:
        raise Refusal(
            f"{character.name} is a player's character, and comes in as their sheet has them. "
            "Give only the name and a side, or choose another name."
        )
    if not typed:
        return _Source(character.actor, character=character)
    sheet, remark = offered.one_off(character.name, request.typed, character.sheet)
    return _Source(
        ctx.new_npc(character.name, hidden=character.actor.hidden),
        sheet,
        copied=character,
        remark=f"It has the typed numbers, and its sheet is unchanged. {remark}".strip(),
    )


def _one_off(ctx: Context, state: Scene, request: Addition) -> _Source:
    name = checked_text("A name", request.name)
    if finding.is_everyone(name):
        raise Refusal(f"“{name}” stands for everyone in a scene. Choose another name.")
    one_offs = [p for p in state.participants if p.sheet]
    fellows = named(name, one_offs, lambda p: p.base_name)
    if fellows and not any(request.typed):
        fellow = fellows[-1]
        ctx.require_unveiled(fellow.actor)
        actor = replace(fellow.actor, name=fellow.base_name)
        return _Source(actor, fellow.sheet, fellow=fellow)
    known = [
        c.name for c in (*characters.mine(ctx), *characters.at_table(ctx)) if c.game is state.game
    ]
    known += dict.fromkeys(p.base_name for p in one_offs if not fellows)
    sheets, others = joining.near_misses(ctx, state, name)
    close = [*(listing.name for listing in sheets), *(p.base_name for p in others)][:_OFFERED_NAMES]
    offered = part.of(state)
    if getattr(request, offered.number) is None:
        number = offered.number_name
        close = [] if request.new else list(dict.fromkeys((*close, *close_names(name, known))))
        hint = f" Did you mean {' or '.join(close)}? If not, it" if close else " It"
        raise Unsettled(
            Question(
                f"You have no sheet called {name}.{hint} can be a one-off, with a {number}.",
                tuple(Choice(other, "name", other) for other in close),
                tuple(
                    Choice(f"{number.capitalize()} {n}", offered.number, str(n))
                    for n in offered.likely_numbers
                ),
                f"A one-off with this {number}",
            )
        )
    if close and not request.new:
        meant = (Choice(other, "name", other) for other in close)
        question = f"{name} is nearly {' or '.join(close)}. Which do you mean?"
        raise Unsettled(Question(question, (*meant, Choice(f"A new one-off, {name}", "new"))))
    sheet, remark = offered.one_off(name, request.typed, None)
    return _Source(ctx.new_npc(name), sheet, remark=remark)


def _admit(
    ctx: Context,
    record: Record[Scene],
    source: _Source,
    request: Addition,
    waiting: OffStage | None = None,
) -> str:
    if request.hidden and (sheet := source.character or source.copied):
        hiding.hide(ctx, sheet)
        record = records.load(ctx, record.id, Scene)
    state, wanted = record.state, check_range("The count", request.count or 1, COUNTS)
    if not source.actor.npc and state.participant(source.actor):
        raise Refusal(f"{source.actor.name} is in the scene already.")
    kin = (p for p in state.participants if p.actor.npc and p.base_name == source.actor.name)
    fellow = source.fellow or (next(kin, None) if source.actor.npc else None)
    hidden = request.hidden or source.actor.hidden or bool(fellow and fellow.actor.hidden)
    first = Participant(
        actor=replace(source.actor, hidden=hidden),
        side=fellow.side if fellow else NPCS if source.actor.npc else PLAYERS,
        sheet=source.sheet,
        manual=request.manual or bool(fellow and fellow.manual),
        conditions=state.conditions_on_all,
    )
    seated = joining.seated(state, first, wanted, request.side, state.last_key + 1)
    if request.off_stage:
        return off_stage.add(ctx, record, replace(first, side=seated[0].side), wanted)
    books, numbers = Ledger(ctx), source.character.sheet if source.character else source.sheet
    newcomers = [with_counters(books, record, p, numbers) for p in seated]
    changes = tuple(books.save())
    if source.character:
        characters.bring(ctx, source.character, rolling=False)
    after, side = _with_newcomers(state, newcomers), newcomers[0].side
    after = replace(after, off_stage=tuple(o for o in after.off_stage if o != waiting))
    [names] = naming.gathered(after, newcomers)
    event = events.BRINGS(who=steps.actors(newcomers), side=side)
    steps.make(ctx, record, after, event, changes=changes)
    return f"Added {names} to the {side}."


def with_counters(
    books: Ledger, record: Record[Scene], p: Participant, sheet: Sheet | None
) -> Participant:
    """The table keeps the counters of one who has a sheet to itself, and the scene all others'."""
    starting = ledger.starting(sheet, record.state.counters_on_all)
    if p.sheet or p.number:
        return replace(p, actor=replace(p.actor, place=(record.id, p.key)), counters=starting)
    books.give(p.actor, starting)
    return replace(p, actor=replace(p.actor, place=None), counters=books.of(p.actor))


def _with_newcomers(state: Scene, newcomers: list[Participant]) -> Scene:
    """More of a mob take their turns with it. In a round where that has passed, they go last."""
    keys, order = [p.key for p in newcomers], list(state.order)
    kin = [p.key for p in state.in_order if p.kin == newcomers[0].kin]
    if kin and kin[-1] in order:
        at = order.index(kin[-1]) + 1
        order[at:at] = keys
    after = replace(
        state, participants=(*state.participants, *newcomers), order=tuple(order), last_key=keys[-1]
    )
    if state.turn and after.turn != state.turn:
        return after.changing(keys, lambda p: replace(p, late_in=state.round))
    return after


def _name_meant(ctx: Context, request: Addition, choice: Choice) -> Addition:
    return replace(request, name=choice.value, threshold=None, score=None, health=None, skills=None)


ADD = Procedure(
    Addition,
    add,
    {
        "name": _name_meant,
        "new": lambda _, request, __: replace(request, new=True),
        "threshold": lambda _, request, c: replace(request, threshold=int(c.value), new=True),
        "score": lambda _, request, c: replace(request, score=int(c.value), new=True),
        "count": lambda _, request, c: replace(request, count=int(c.value)),
    },
)
JOIN = Procedure(
    Joining, join, {"character": lambda _, request, c: replace(request, character_id=int(c.value))}
)
