"""A judge's call for rolls, and the answers to it."""

from dataclasses import replace

from bot.core import characters, records, requests, rulings
from bot.core.context import Context
from bot.core.roster import finding
from bot.domain import limits
from bot.domain.audience import Secrecy
from bot.domain.log import Topic
from bot.domain.names import checked_text, name_key, optional_text
from bot.domain.people import Actor, told_apart
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.records import Record, Shown
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, entry_named
from bot.games.legends import stage
from bot.games.legends.rolls.model import (
    Attempt,
    Call,
    CallRequest,
    Roll,
    RollRequest,
    counted,
    is_one,
)
from bot.games.legends.rolls.play import aiming, events, locks, rolls, setup
from bot.games.legends.rolls.play.aiming import Aimed
from bot.games.legends.skills import unknown_skill
from bot.games.legends.stage import Figure

_CROWDS = ("@everyone", "@here")


def make(ctx: Context, request: CallRequest) -> Shown | None:
    blind = request.secrecy is Secrecy.BLIND
    ctx.claim_judge("call for a roll")
    guests, passed_over = _guests(ctx, request.who or ("all" if blind else None), blind=blind)
    sheets = [stage.require_readable(ctx, figure).sheet for _, figure in guests if figure]
    known = next((s for sheet in sheets if (s := entry_named(sheet.skills, request.skill))), None)
    call = Call(
        skill=known.name if known else checked_text("A skill's name", request.skill),
        opposition=request.opposition,
        task=optional_text("A task", request.task),
        stakes=optional_text("The stakes", request.stakes),
        advantage=request.advantage,
        disadvantage=request.disadvantage,
        passed_over=passed_over,
        in_scene=any(figure and figure.participant for _, figure in guests),
    )
    if blind and sheets and not known and not request.untrained:
        raise unknown_skill(sheets, call.skill, "skill", Choice("Roll untrained", "untrained"))
    call = _with_guests(ctx, call, guests, blind=blind)
    record = records.create(ctx, call, ctx.audience(request.secrecy))
    ctx.log(Topic.RULING, events.Called(replace(call, excused=(), passed_over=())), record)
    if not blind:
        rulings.make_known(ctx, (actor for actor, _ in guests))
        records.post(ctx, record, pings=records.others_awaited(ctx, record))
        return None
    for actor, figure in guests:
        if actor in call.invited:
            roll = _set_up(ctx, call, RollRequest(untrained=True), figure)
            roll = replace(roll, flags=())  # nobody is stood in for: a blind roll is the judge's
            rolls.put(ctx, roll, figure, roll.counts[0], Secrecy.BLIND, record.id, unattended=True)
    return records.shown(ctx, records.save(ctx, records.load(ctx, record.id, Call), call))


def tap(ctx: Context, call_id: int) -> object:
    call = records.load_open(ctx, call_id, Call).state
    return requests.submit(ctx, RollRequest(attempt=Attempt(skill=call.skill), parent_id=call_id))


def answer(ctx: Context, request: RollRequest) -> Shown | None:
    record = records.load_open(ctx, request.parent_id or 0, Call)
    call, answers = record.state, counted(record.children)
    request = _with_roller(ctx, record, request)
    for earlier in answers:
        if earlier.open and request.figure and is_one(earlier.state.actor, request.figure):
            return records.shown(ctx, earlier)
    if request.figure and request.figure.sheetless:
        request = replace(request, figure=None)
    figure = setup.roller(ctx, request)
    actor = figure.actor if figure else ctx.caller.actor
    for earlier in answers:
        if is_one(earlier.state.actor, actor) and earlier.open:
            return records.shown(ctx, earlier)
        if is_one(earlier.state.actor, actor):
            raise records.stale(ctx, record, f"{actor.label} has already answered this call.")
    if call.invited and not any(is_one(actor, one) for one in call.unanswered(record.children)):
        raise records.stale(ctx, record, f"This call does not wait for {actor.label}.")
    if len(answers) >= limits.CHARACTERS_PER_CARD:
        raise Refusal(f"A call takes at most {limits.CHARACTERS_PER_CARD} answers. Use /roll.")
    roll = _set_up(ctx, call, request, figure)
    return rolls.private_view(
        ctx, rolls.start(ctx, roll, figure, None, record.audience.secrecy, record.id)
    )


def rollers(ctx: Context, record: Record[Call]) -> list[Actor]:
    """Those for whom the caller could answer."""
    own = [actor for actor in record.to_ping if actor.user_id == ctx.caller.user_id]
    if own or not ctx.is_judge:
        return own
    if record.state.invited:
        found = (
            character.actor
            if actor.sheetless
            and (character := characters.active(ctx, actor.user_id, Game.LEGENDS))
            else actor
            for actor in record.to_ping
        )
        return [actor for actor in found if not actor.sheetless]
    present = [figure.actor for figure in stage.present(ctx)]
    in_scene = {actor.character_id for actor in present}
    listed = dict.fromkeys((*characters.at_table(ctx), *characters.mine(ctx)))
    others = [
        Actor(listing.name, listing.owner_id, listing.id, listing.npc)
        for listing in listed
        if listing.game is Game.LEGENDS and listing.id not in in_scene
    ]
    done = [child.state.actor for child in counted(record.children) if not child.open]
    return [actor for actor in (*present, *others) if not any(is_one(actor, d) for d in done)]


def tag(actor: Actor) -> str:
    """What tells the rollers of one call apart, short enough for a button."""
    return f"p{actor.place[1]}" if actor.place else f"c{actor.character_id}"


def on_reveal(ctx: Context, record: Record[Call]) -> None:
    rulings.make_known(ctx, record.state.invited)


def _set_up(ctx: Context, call: Call, request: RollRequest, figure: setup.Roller) -> Roll:
    attempt = replace(
        request.attempt,
        skill=request.attempt.skill or call.skill,
        task=call.task,
        advantage=call.advantage,
        disadvantage=call.disadvantage,
    )
    roll = setup.set_up(ctx, replace(request, attempt=attempt), figure, call.opposition)
    return replace(roll, called=True)


def _with_roller(ctx: Context, record: Record[Call], request: RollRequest) -> RollRequest:
    """The request with the character that a tap on "Roll" is for, where the call decides that."""
    if request.character_id is not None or request.figure:
        return request
    actors, invited = rollers(ctx, record), record.state.invited
    if len(actors) == 1 and actors[0] in record.to_ping and actors[0].user_id == ctx.caller.user_id:
        return replace(request, figure=actors[0])
    if not actors and invited and ctx.is_judge:
        raise records.stale(ctx, record, "Those awaited have no sheet. The Judge button closes it.")
    if not actors and invited:
        raise records.stale(ctx, record, "This call does not wait for you, so nothing changed.")
    if not actors or (ctx.caller.in_dm and len(actors) == 1):
        return request
    both = zip(told_apart(actors), actors, strict=True)
    choices = tuple(Choice(name, "roller", tag(actor)) for name, actor in both)
    raise Unsettled(Question("Roll for whom?", menu=choices, placeholder="Character"))


def _guests(ctx: Context, who: str | None, *, blind: bool) -> tuple[list[Aimed], tuple[Actor, ...]]:
    """Those who are named, and a character of each player whom "all" could not reach."""
    if who is None:
        return [], ()
    guests: list[Aimed] = []
    passed_over: tuple[Actor, ...] = ()
    _, names = aiming.typed_names(ctx, who)
    for name in names:
        everyone = finding.is_everyone(name) or name_key(name) in _CROWDS
        if not everyone or characters.lookup(ctx, name):
            guests += _named(ctx, name)
        elif ctx.caller.private_thread and not blind:
            raise Refusal("A ping can bring someone into a private thread, so name whom you call.")
        else:
            players = [figure for figure in stage.present(ctx) if not figure.actor.npc]
            party, idle = characters.party(ctx, Game.LEGENDS)
            figures = players or [Figure.of(characters.of_game(c, LegendsSheet)) for c in party]
            guests += [
                Aimed(f.actor, f) for f in figures if not (f.participant and f.participant.out)
            ]
            passed_over = (
                *(c.actor for c in party),
                *(Actor(c.name, c.owner_id, c.id) for c in idle),
            )
    distinct = list({guest.actor: guest for guest in guests}.values())
    if not distinct:
        raise Refusal("Nobody has an active character here. Name them in the who option.")
    if len(distinct) > limits.CHARACTERS_PER_CARD:
        raise Refusal(f"A call names at most {limits.CHARACTERS_PER_CARD}. Make two calls.")
    called = {guest.actor.user_id for guest in distinct if not guest.actor.npc}
    return distinct, tuple(actor for actor in passed_over if actor.user_id not in called)


def _named(ctx: Context, name: str) -> list[Aimed]:
    found = aiming.everyone_called(ctx, None, name)
    if any(actor.npc and figure is None for actor, figure in found):
        figure = stage.find(ctx, name)
        return [Aimed(figure.actor, figure)]
    return found


def _with_guests(ctx: Context, call: Call, guests: list[Aimed], *, blind: bool) -> Call:
    """The call with those who may try. Others are excused, unless that would tell of a secret."""
    invited, excused = [], []
    for actor, figure in guests:
        if figure is None and blind:
            raise Refusal(f"{actor.label} has no active character to roll blind. Name one.")
        lock = locks.barring(ctx, ctx.table.id, figure, call) if figure else None
        if lock and (blind or locks.is_public(ctx, lock)):
            excused.append(actor)
        else:
            invited.append(actor)
    if excused and not invited:
        raise Refusal(
            f"“{call.task}” is locked for everyone named. Use /locks lift, or call another."
        )
    return replace(call, invited=tuple(invited), excused=tuple(excused))
