"""Bringing characters, mobs and one-offs into a scene."""

from dataclasses import dataclass, replace
from itertools import count, islice
from typing import ClassVar

from rapidfuzz import fuzz

from bot import formats
from bot.cogs.sheets.play.first_sheet import FORMS, FirstSheet, ShortForm
from bot.core import characters, hiding, records, requests
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.domain.names import checked_text, close_names, name_key, named, plain_key
from bot.domain.people import MOB_NAME_LENGTH, Actor, Character
from bot.domain.questions import Choice, Question, Request, Unsettled
from bot.domain.records import Record
from bot.domain.refusals import Refusal, check_range
from bot.domain.sheets import Game, LegendsSheet
from bot.games.legends.scenes import events, phrases, store
from bot.games.legends.scenes.model import (
    MOST_PARTICIPANTS,
    NPCS,
    PLAYERS,
    Participant,
    Scene,
)
from bot.games.legends.scenes.play import finding, first_hero, opening, panels, roster, steps

COUNTS = range(1, MOST_PARTICIPANTS + 1)
_OFFERED_COUNTS = range(1, 11)
_OFFERED_THRESHOLDS = range(6, 31)
_NEARLY = 80


@dataclass(frozen=True, kw_only=True)
class Addition(Request):
    kind: ClassVar[str] = "scene addition"

    name: str = ""
    character_id: int | None = None
    count: int | None = None
    threshold: int | None = None
    skills: str | None = None
    side: str | None = None
    hidden: bool = False
    manual: bool = False
    new: bool = False
    """Its name is meant as typed, however like another's."""
    ask_count: bool = False
    scene_id: int | None = None
    """The scene whose panel it came from, and leads back to."""


@dataclass(frozen=True, kw_only=True)
class Joining(Request):
    kind: ClassVar[str] = "scene joining"

    scene_id: int
    character_id: int | None = None


@dataclass(frozen=True)
class _Source:
    """Whom newcomers are made from."""

    actor: Actor
    sheet: LegendsSheet | None = None
    character: Character[LegendsSheet] | None = None
    remark: str = ""
    fellow: Participant | None = None
    """One of the mob that they reinforce."""
    copied: Character[LegendsSheet] | None = None
    """The sheet of which a one-off is a copy."""


def add(ctx: Context, request: Addition) -> object:
    record = (
        records.load_open(ctx, request.scene_id, Scene) if request.scene_id else finding.scene(ctx)
    )
    own = record is not None and _is_own_hero(ctx, request)
    if ctx.table.judges and not own:
        ctx.require_judge("bring others into a scene")
    source = _source(ctx, record.state if record else Scene(), request)
    if request.ask_count and source.actor.npc and request.count is None:
        counts = tuple(Choice(str(number), "count", str(number)) for number in _OFFERED_COUNTS)
        raise Unsettled(Question(f"How many of {source.actor.name}?", counts))
    if not own:
        ctx.claim_judge("bring others into a scene")
    opened, left_out = record is None, ""
    if record is None:
        record, left_out = opening.begin(ctx)
    came_with_party = opened and record.state.participant(source.actor) and not request.count
    remark = "" if came_with_party else _admit(ctx, record, source, request)
    if opened:
        ctx.redraws[:] = [record_id for record_id in ctx.redraws if record_id != record.id]
        records.post(ctx, records.load(ctx, record.id, Scene))
    remark = " ".join(filter(None, (remark, source.remark, left_out)))
    return panels.judge(ctx, record.id, remark) if request.scene_id else remark


def bring(ctx: Context, character_id: int) -> object:
    return requests.submit(ctx, Addition(character_id=character_id))


def join(ctx: Context, request: Joining) -> str:
    record = records.load_open(ctx, request.scene_id, Scene)
    character_id = request.character_id or _hero_to_join(ctx, record.state)
    character = characters.of_game(characters.playable_by_id(ctx, character_id), LegendsSheet)
    _admit(ctx, record, _Source(character.actor, character=character), Addition())
    return f"{character.name} is in the scene. Tap Act on its card."


def _hero_to_join(ctx: Context, state: Scene) -> int:
    heroes = [c for c in characters.mine(ctx) if c.game is Game.LEGENDS and not c.npc]
    if not heroes and ctx.is_judge:
        raise Refusal("You have no character of your own. To bring in an NPC, tap Judge, then Add.")
    if not heroes:
        raise Unsettled(FirstSheet(first_hero.NO_CHARACTER))
    here = {p.actor.character_id for p in state.participants}
    waiting = [hero for hero in heroes if hero.id not in here]
    if not waiting:
        raise Refusal("You are in the scene already. Tap Act to do something.")
    active = characters.active(ctx, game=Game.LEGENDS)
    if len(waiting) == len(heroes) and active and not active.sheet.npc:
        return active.id
    choices = tuple(Choice(hero.name, "character", str(hero.id)) for hero in waiting)
    text = "Who joins?" if len(waiting) == len(heroes) else "You are in already. Who else joins?"
    raise Unsettled(Question(text, menu=choices, placeholder="Your characters"))


def _is_own_hero(ctx: Context, request: Addition) -> bool:
    found = characters.lookup(ctx, request.name, Game.LEGENDS) if request.name else None
    return found is not None and found.owner_id == ctx.caller.user_id and not found.sheet.npc


def _source(ctx: Context, state: Scene, request: Addition) -> _Source:
    typed = request.threshold is not None or bool(request.skills)
    if request.character_id is not None:
        found = characters.playable_by_id(ctx, request.character_id)
    elif characters.mentioned(request.name):
        found = characters.find(ctx, request.name, Game.LEGENDS)
    else:
        known = characters.lookup(ctx, request.name, Game.LEGENDS)
        if known is None or (typed and known.sheet.game is not Game.LEGENDS):
            return _one_off(ctx, state, request)
        found = known
    character = characters.entrusted(ctx, characters.of_game(found, LegendsSheet))
    npc_options = typed or request.hidden or request.manual or (request.count or 1) > 1
    if npc_options and not character.sheet.npc:
        raise Refusal(
            f"{character.name} is a player's character, and comes in as their sheet has them. "
            "Leave out count, threshold, skills, hidden and manual, or choose another name."
        )
    if not typed:
        return _Source(character.actor, character=character)
    sheet, remark = _typed_sheet(
        character.name, request.threshold or character.sheet.threshold, request
    )
    skills = sheet.skills if request.skills else character.sheet.skills
    sheet = replace(character.sheet, threshold=sheet.threshold, skills=skills, notes=())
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
    fellows = named(name, one_offs, lambda p: p.mob or p.actor.name)
    if fellows and request.threshold is None and not request.skills:
        fellow = fellows[-1]
        ctx.require_unveiled(fellow.actor)
        actor = replace(fellow.actor, name=fellow.mob or fellow.actor.name)
        return _Source(actor, fellow.sheet, fellow=fellow)
    known = [
        c.name for c in (*characters.mine(ctx), *characters.at_table(ctx)) if c.game is Game.LEGENDS
    ]
    known += dict.fromkeys(p.mob or p.actor.name for p in one_offs if not fellows)
    if request.threshold is None:
        close = [] if request.new else close_names(name, known)
        hint = f" Did you mean {' or '.join(close)}? If not, it" if close else " It"
        raise Unsettled(
            Question(
                f"You have no sheet called {name}.{hint} can be a one-off, with a Threshold.",
                tuple(Choice(other, "name", other) for other in close),
                tuple(Choice(f"Threshold {t}", "threshold", str(t)) for t in _OFFERED_THRESHOLDS),
                "A one-off with this Threshold",
            )
        )
    close = [other for other in close_names(name, known) if _is_slip(name, other)]
    if close and not request.new:
        meant = (Choice(other, "name", other) for other in close)
        question = f"{name} is nearly {' or '.join(close)}. Which do you mean?"
        raise Unsettled(Question(question, (*meant, Choice(f"A new one-off, {name}", "new"))))
    sheet, remark = _typed_sheet(name, request.threshold, request)
    return _Source(ctx.new_npc(name), sheet, remark=remark)


def _is_slip(name: str, other: str) -> bool:
    one, two = (plain_key(text).rstrip("0123456789") for text in (name, other))
    return one != two and fuzz.ratio(one, two) >= _NEARLY


def _typed_sheet(name: str, threshold: int, request: Addition) -> tuple[LegendsSheet, str]:
    reading = formats.read_typed(
        "NPC", request.skills or "", game=Game.LEGENDS, threshold=threshold, npc=True, hidden=False
    )
    [sheet] = reading.sheets
    if not isinstance(sheet, LegendsSheet):
        raise Refusal("A scene is for Stuff of Legends. Write skills as in “Melee 3, Reflexes 2”.")
    return replace(sheet, name=name), " ".join(reading.notices)


def _admit(ctx: Context, record: Record[Scene], source: _Source, request: Addition) -> str:
    if request.hidden and (sheet := source.character or source.copied):
        hiding.hide(ctx, sheet)
        record = records.load(ctx, record.id, Scene)
    state, wanted = record.state, check_range("The count", request.count or 1, COUNTS)
    if len(state.participants) + wanted > MOST_PARTICIPANTS:
        raise Refusal(
            f"A scene holds at most {MOST_PARTICIPANTS} participants, and this one has "
            f"{len(state.participants)}. Make room with /scene remove."
        )
    fellow = source.fellow or next(iter(state.mobs.get(source.actor.name, ())), None)
    usual = fellow.side if fellow else NPCS if source.actor.npc else PLAYERS
    side = roster.checked_side(state, request.side or usual)
    hidden = request.hidden or bool(fellow and fellow.actor.hidden)
    newcomers = []
    for key, number in enumerate(_numbers(state, source, request), state.last_key + 1):
        own_sheet = source.character and number is None
        name = f"{source.actor.name} {number}" if number else source.actor.name
        place = None if own_sheet else (record.id, key)
        kept = source.actor.character_id if own_sheet else None
        newcomers.append(
            Participant(
                key=key,
                actor=replace(
                    source.actor,
                    name=name,
                    hidden=source.actor.hidden or hidden,
                    place=place,
                    number=number or 0,
                ),
                side=side,
                number=number,
                sheet=source.sheet,
                manual=request.manual or bool(fellow and fellow.manual),
                counters=store.kept(ctx.db, ctx.table.id, kept) if kept else (),
                conditions=state.standing,
            )
        )
    if source.character:
        characters.bring(ctx, source.character, rolling=False)
    after = replace(
        state, participants=(*state.participants, *newcomers), last_key=newcomers[-1].key
    )
    [names] = phrases.gathered(after, newcomers)
    steps.make(ctx, record, after, events.BRINGS(who=steps.actors(newcomers), side=side))
    return f"Added {names} to the {side}."


def _numbers(state: Scene, source: _Source, request: Addition) -> list[int | None]:
    """Each newcomer's number in its mob, or None for one who comes under their own name."""
    actor, wanted = source.actor, request.count or 1
    mob = [p for p in state.participants if name_key(p.mob) == name_key(actor.name)]
    taken = {name_key(p.actor.name) for p in state.participants}
    twin = state.participant(actor) if source.character else name_key(actor.name) in taken
    if twin and not actor.npc:
        raise Refusal(f"{actor.name} is in the scene already.")
    if twin and not (request.count or mob):
        raise Refusal(f"{actor.name} is in the scene already. For more of them, give a count.")
    if not actor.npc or not (twin or mob or wanted > 1):
        return [None]
    if len(actor.name) > MOB_NAME_LENGTH:
        raise Refusal(f"A mob's name can have at most {MOB_NAME_LENGTH} characters.")
    gone = (p for p in state.departed if mob and name_key(p.mob) == name_key(actor.name))
    last = max((p.number or 0 for p in (*mob, *gone)), default=int(bool(twin)))
    free = (n for n in count(last + 1) if name_key(f"{actor.name} {n}") not in taken)
    return list(islice(free, wanted))


def _name_meant(ctx: Context, request: Addition, choice: Choice) -> Addition:
    return replace(request, name=choice.value, threshold=None, skills=None)


ADD = Procedure(
    Addition,
    add,
    {
        "name": _name_meant,
        "new": lambda _, request, __: replace(request, new=True),
        "threshold": lambda _, request, c: replace(request, threshold=int(c.value), new=True),
        "count": lambda _, request, c: replace(request, count=int(c.value)),
    },
)
JOIN = Procedure(
    Joining, join, {"character": lambda _, request, c: replace(request, character_id=int(c.value))}
)
FORMS[Joining] = ShortForm[Joining](
    first_hero.boxes, first_hero.sheet, lambda request, made: replace(request, character_id=made)
)
