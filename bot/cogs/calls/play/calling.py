"""Making a call: its game, and whom it names."""

from dataclasses import replace
from typing import NamedTuple

from bot.cogs.calls.model import Call, Called, CallRequest
from bot.cogs.calls.play import part
from bot.cogs.scenes.play import current
from bot.cogs.scenes.play.stage import Figure, require_readable
from bot.core import characters, records, rulings
from bot.core.context import Context
from bot.core.game import parts
from bot.core.registry import Procedure
from bot.core.roster import finding
from bot.domain import limits
from bot.domain.audience import Secrecy
from bot.domain.log import Topic
from bot.domain.names import checked_text, name_key, named, optional_text
from bot.domain.people import Actor
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.records import Record, Shown
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet

_CROWDS = ("@everyone", "@here")


class Guest(NamedTuple):
    actor: Actor
    figure: Figure[Sheet] | None = None
    """None for a member of the server who has no sheet."""


def make(ctx: Context, request: CallRequest) -> Shown | None:
    blind = request.secrecy is Secrecy.BLIND
    ctx.claim_judge("call for a roll")
    call, guests = _set_up(ctx, request)
    offered = part.of(call.game)
    offered.check(replace(request, skill=call.skill), [g.figure.sheet for g in guests if g.figure])
    call = _with_guests(ctx, call, guests, blind=blind)
    record = records.create(ctx, call, ctx.audience(request.secrecy))
    ctx.log(Topic.RULING, Called(replace(call, excused=(), passed_over=())), record)
    if not blind:
        rulings.make_known(ctx, (actor for actor, _ in guests))
        records.post(ctx, record, pings=records.others_awaited(ctx, record))
        return None
    for actor, figure in guests:
        if figure and actor in call.invited:
            offered.roll_blind(ctx, record, figure)
    return records.shown(ctx, records.save(ctx, records.load(ctx, record.id, Call), call))


def party_skills(ctx: Context, game: Game) -> list[str]:
    """All that the table's player characters of a game can be called on to roll."""
    party = [c for c in characters.at_table(ctx) if not c.npc and c.game is game]
    found = (characters.get(ctx, listing.id) for listing in party[: limits.CHARACTERS_PER_CARD])
    return ctx.table.words(game).first(s for c in found if c for s in part.of(game).skills(c.sheet))


def on_reveal(ctx: Context, record: Record[Call]) -> None:
    rulings.make_known(ctx, record.state.invited)


def _set_up(ctx: Context, request: CallRequest) -> tuple[Call, list[Guest]]:
    game, number = _difficulty(ctx, request)
    blind = request.secrecy is Secrecy.BLIND
    who = request.who or ("all" if blind else None)
    guests, passed_over = _guests(ctx, game, who, pinging=not blind)
    if len(guests) > limits.CHARACTERS_PER_CARD:
        raise Refusal(f"A call names at most {limits.CHARACTERS_PER_CARD}. Make two calls.")
    sheets = [require_readable(ctx, figure).sheet for _, figure in guests if figure]
    known = named(request.skill, [s for sheet in sheets for s in part.of(game).skills(sheet)], str)
    call = Call(
        game=game,
        skill=known[0] if known else checked_text("A skill's name", request.skill),
        opposition=number,
        task=optional_text("A task", request.task),
        stakes=optional_text("The stakes", request.stakes),
        advantage=request.advantage,
        disadvantage=request.disadvantage,
        modifier=request.modifier,
        passed_over=passed_over,
        in_scene=any(figure and figure.participant for _, figure in guests),
    )
    return call, guests


def checked_number(request: CallRequest) -> tuple[Game, int] | None:
    """The game whose number was given, and that number. Options of another game are refused."""
    numbers = {game: getattr(request, each.number) for game, each in parts(part.CallPart).items()}
    given = [(game, number) for game, number in numbers.items() if number is not None]
    if len(given) > 1:
        raise Refusal("Give opposition for Stuff of Legends or beat for Marvel, not both.")
    for game, _ in given:
        part.of(game).check(request, [])
    return next(iter(given), None)


def _difficulty(ctx: Context, request: CallRequest) -> tuple[Game, int]:
    """With no number given, it asks for one."""
    if given := checked_number(request):
        return given
    offered = part.of(current.game_played(ctx))
    choices = tuple(Choice(str(n), offered.number, str(n)) for n in offered.likely_numbers)
    name = offered.number_name
    raise Unsettled(
        Question(f"What is the {name}? A higher one is harder.", (), choices, name.capitalize())
    )


def _guests(
    ctx: Context, game: Game, who: str | None, *, pinging: bool
) -> tuple[list[Guest], tuple[Actor, ...]]:
    """Those who are named, and a character of each player whom "all" could not reach."""
    if who is None:
        return [], ()
    stage = part.of(game).stage
    guests: list[Guest] = []
    passed_over: tuple[Actor, ...] = ()
    for name in finding.split(ctx, current.state(ctx, game), who):
        everyone = finding.is_everyone(name) or name_key(name) in _CROWDS
        if not everyone or characters.lookup(ctx, name):
            guests += (_named(ctx, game, each) for each in stage.lookup_many(ctx, name))
        elif ctx.caller.private_thread and pinging:
            raise Refusal("A ping can bring someone into a private thread, so name whom you call.")
        else:
            players = [figure for figure in stage.present(ctx) if not figure.actor.npc]
            party, idle = characters.party(ctx, game)
            figures = players or [Figure.of(character) for character in party]
            guests += [
                Guest(f.actor, f) for f in figures if not (f.participant and f.participant.out)
            ]
            passed_over = (
                *(c.actor for c in party),
                *(Actor(c.name, c.owner_id, c.id) for c in idle),
            )
    distinct = list({guest.actor: guest for guest in guests}.values())
    if not distinct:
        raise _nobody(ctx, game)
    called = {guest.actor.user_id for guest in distinct if not guest.actor.npc}
    return distinct, tuple(actor for actor in passed_over if actor.user_id not in called)


def _nobody(ctx: Context, game: Game) -> Refusal:
    if (played := current.game_played(ctx)) is not game and characters.party(ctx, played)[0]:
        return Refusal(
            f"The characters here play {played.full_name}, "
            f"so give {part.of(played).number} instead of {part.of(game).number}."
        )
    return ctx.not_set_up("Nobody has an active character here. /start lets each player pick one.")


def _named(ctx: Context, game: Game, found: Figure[Sheet] | str) -> Guest:
    if isinstance(found, str) and (user_id := characters.mentioned(found)):
        return Guest(Actor("", user_id))
    figure = part.of(game).stage.find(ctx, found) if isinstance(found, str) else found
    return Guest(figure.actor, figure)


def _with_guests(ctx: Context, call: Call, guests: list[Guest], *, blind: bool) -> Call:
    """The call with those who may try. The others are excused."""
    invited: list[Actor] = []
    excused: list[Actor] = []
    for actor, figure in guests:
        if figure is None and blind:
            raise Refusal(f"{actor.label} has no active character to roll blind. Name one.")
        barred = figure and part.of(call.game).is_excused(ctx, call, figure, blind)
        (excused if barred else invited).append(actor)
    if excused and not invited:
        raise Refusal(
            f"“{call.task}” is locked for everyone named. Use /locks lift, or call another."
        )
    return replace(call, invited=tuple(invited), excused=tuple(excused))


CALL = Procedure(
    CallRequest,
    make,
    {
        "skill": lambda _, request, choice: replace(request, skill=choice.value),
        "untrained": lambda _, request, choice: replace(request, untrained=True),
        "opposition": lambda _, request, choice: replace(request, opposition=int(choice.value)),
        "beat": lambda _, request, choice: replace(request, beat=int(choice.value)),
    },
)
