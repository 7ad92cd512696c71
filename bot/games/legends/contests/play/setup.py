"""Starting a contest."""

from dataclasses import dataclass, replace
from typing import ClassVar

from bot.cogs.scenes.play import current
from bot.core import characters, encounters, records
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.domain.log import Topic
from bot.domain.names import LABEL_MARK, checked_text, close_names, optional_text
from bot.domain.people import Actor, Character
from bot.domain.questions import Choice, Question, Request, Unsettled
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet
from bot.games.legends import stage
from bot.games.legends.contests import events
from bot.games.legends.contests.model import PLACES, Contest, Party
from bot.games.legends.contests.play import conditions, exchanges
from bot.games.legends.skills import Numbers, numbers, unknown_skill
from bot.games.legends.stage import Figure
from bot.store import characters as stored_characters
from rules.legends.contest import Side, can_be_won

_NAMES_COMPARED = 200


@dataclass(frozen=True)
class Entrant:
    """One side as typed."""

    name: str
    rank: int | None = None
    threshold: int | None = None
    advantage: int = 0
    disadvantage: int = 0
    new: bool = False
    """A one-off NPC is meant, although its name is near a known one."""


@dataclass(frozen=True, kw_only=True)
class ContestRequest(Request):
    kind: ClassVar[str] = "ContestRequest"

    first: Entrant
    second: Entrant
    skill: str
    second_skill: str | None = None
    length: int = 1
    margin: int = 1
    goal: str | None = None
    manual: bool = False
    untrained: bool = False
    second_untrained: bool = False


@dataclass(frozen=True)
class _Entry:
    party: Party
    character: Character[Sheet] | None = None
    flags: tuple[str, ...] = ()


def preview(ctx: Context, request: ContestRequest) -> Contest:
    """The contest as it would begin. Nothing is stored."""
    return _contest(ctx, request, _enter(ctx, request, 0), _enter(ctx, request, 1))


def start(ctx: Context, request: ContestRequest) -> None:
    ctx.claim_judge("start a contest")
    first, second = _enter(ctx, request, 0), _enter(ctx, request, 1)
    contest = _contest(ctx, request, first, second)
    flags = [*first.flags, *second.flags]
    for entry in (first, second):
        flags += characters.bring(ctx, entry.character) if entry.character else ()
    contest = replace(contest, flags=tuple(flags))
    record = encounters.start(ctx, contest)
    skill, other = first.party.skill, second.party.skill
    event = exchanges.about(
        events.STARTS,
        contest,
        0,
        skill=skill,
        other_skill=other if other != skill else None,
        length=contest.length,
        margin=str(contest.margin),
    )
    ctx.log(Topic.CONTEST, event, record)
    record = records.save(ctx, record, exchanges.play_on(ctx, record, contest))
    records.post(ctx, record, pings=records.others_awaited(ctx, record))


def _contest(ctx: Context, request: ContestRequest, first: _Entry, second: _Entry) -> Contest:
    if first.party.actor.stands_for(second.party.actor):
        raise Refusal(f"{first.party.actor.label} cannot take both sides. Name another second.")
    if not can_be_won((first.party.side, second.party.side)):
        raise Refusal(
            "Neither side could ever succeed: each must roll more dice than its Threshold. "
            "Check the ranks and Thresholds."
        )
    contest = Contest(
        parties=(first.party, second.party),
        length=request.length,
        margin=request.margin,
        goal=optional_text("A goal", request.goal),
    )
    return conditions.from_scene(ctx, contest)


def _enter(ctx: Context, request: ContestRequest, side: int) -> _Entry:
    entrant = request.second if side else request.first
    skill = (request.second_skill if side else None) or request.skill
    if entrant.rank is not None and entrant.threshold is not None:
        figure = _lookup(ctx, entrant, PLACES[side])
    else:
        figure = _find(ctx, entrant.name, PLACES[side])
    if figure:
        sheet = stage.require_readable(ctx, figure).sheet
        actor, used = figure.actor, numbers(figure, skill, entrant.rank, entrant.threshold)
        confirmed = request.second_untrained if side else request.untrained
        if used.sheet_rank is None and entrant.rank is None and not confirmed:
            prefix = "second_" if side else ""
            untrained = Choice("Roll untrained", f"{prefix}untrained")
            raise unknown_skill([sheet], used.skill, f"{prefix}skill", untrained)
    else:
        user_id = characters.mentioned(entrant.name)
        name = "" if user_id else checked_text("An NPC's name", entrant.name)
        actor = Actor(name, user_id) if user_id else ctx.new_npc(name)
        actor = ctx.caller.actor if user_id == ctx.caller.user_id else actor
        skill = checked_text("A skill's name", skill)
        used = Numbers(skill, entrant.rank or 0, entrant.threshold or 0, None, ())
    by_hand = figure and figure.participant and figure.participant.manual
    party = Party(
        actor=actor,
        skill=used.skill,
        side=Side(used.rank, used.threshold, entrant.advantage, entrant.disadvantage),
        automatic=actor.npc and not (request.manual or by_hand),
    )
    return _Entry(party, figure.character if figure else None, used.flags)


def _lookup(ctx: Context, entrant: Entrant, option: str) -> Figure | None:
    """For a side with both numbers typed, which needs no sheet."""
    if user_id := characters.mentioned(entrant.name):
        active = characters.active(ctx, user_id, Game.LEGENDS)
        return stage.of_character(ctx, active) if active else None
    figure = stage.lookup(ctx, entrant.name)
    if figure or entrant.new:
        return figure
    name = checked_text("An NPC's name", entrant.name)
    known = _known_names(ctx, name)
    if close := close_names(name, known):
        meant = (Choice(each, option, known[each]) for each in close)
        text = f"Nobody is called {name}. Did you mean {' or '.join(close)}?"
        raise Unsettled(Question(text, (*meant, Choice(f"New NPC: {name}", f"{option}_new"))))
    return None


def _known_names(ctx: Context, typed: str) -> dict[str, str]:
    """The names that a slip may be for, each with the text that finds its bearer."""
    elsewhere = stored_characters.players(ctx.db, ctx.caller.scope_id, typed[:1], _NAMES_COMPARED)
    listings = (*elsewhere, *characters.mine(ctx), *characters.at_table(ctx))
    scene = current.scene(ctx)
    present = scene.state.names.values() if scene else ()
    known = {c.name: f"{c.name}{LABEL_MARK}#{c.id}" for c in listings if c.game is Game.LEGENDS}
    return known | {name: name for name in present}


def _amended(ctx: Context, request: ContestRequest, choice: Choice) -> ContestRequest:
    first = choice.name.startswith(PLACES[0])
    entrant = request.first if first else request.second
    entrant = replace(entrant, name=choice.value) if choice.value else replace(entrant, new=True)
    return replace(request, first=entrant) if first else replace(request, second=entrant)


def _find(ctx: Context, name: str, option: str) -> Figure:
    try:
        return stage.find(ctx, name)
    except Refusal as refusal:
        one_off = f"For a side with no sheet, give {option}_rank and {option}_threshold."
        raise Refusal(f"{refusal} {one_off}") from None


START = Procedure(
    ContestRequest,
    start,
    {
        **dict.fromkeys(("first", "second", "first_new", "second_new"), _amended),
        "skill": lambda _, request, choice: replace(request, skill=choice.value),
        "second_skill": lambda _, request, choice: replace(request, second_skill=choice.value),
        "untrained": lambda _, request, choice: replace(request, untrained=True),
        "second_untrained": lambda _, request, choice: replace(request, second_untrained=True),
    },
)
