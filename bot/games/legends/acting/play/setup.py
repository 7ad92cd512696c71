"""A Stuff of Legends roll in the panel: its terms as the choices stand, and making it."""

from dataclasses import dataclass, field, replace
from itertools import cycle
from typing import NamedTuple

from bot.cogs.acting.model import LastChoices, Plan, PlayRequest, Switch, mark
from bot.cogs.acting.play.cast import Cast, Entry
from bot.cogs.acting.play.header import PanelHeader
from bot.domain import limits
from bot.domain.people import Actor
from bot.domain.records import Shown
from bot.domain.refusals import Refusal
from bot.domain.sheets import LegendsSheet, SavedMove
from bot.games.legends import stage
from bot.games.legends.rolls.model import Attempt, Influence, Lock, Roll
from bot.games.legends.rolls.play import aiming, attempts, locks, retries
from bot.games.legends.rolls.play.aiming import Aimed
from bot.games.legends.skills import saved_move, skill_names
from bot.games.legends.stage import Figure


@dataclass(frozen=True)
class Setup:
    """A request as it works out now."""

    who: Entry
    actors: tuple[Figure, ...]
    """One, or those of a mob who go together."""
    last: LastChoices
    candidates: dict[str, Entry]
    aimed: list[Aimed] = field(default_factory=list)
    """A mob deals these out among its members. Anyone else aims at them all."""
    against: tuple[str, ...] = ()
    opposing: dict[str, int] = field(default_factory=dict)
    """The targets' skills that the caller may know, with the highest rank in each."""
    attempts: list[tuple[Actor, Attempt]] = field(default_factory=list)
    """Empty while a choice is missing."""
    rolls: list[Roll] = field(default_factory=list)
    """How each attempt stands."""
    bare: Roll | None = None
    """The roll short of its targets and its opposition, for the chance at each number."""
    veiled: bool = False
    """The opposition is a hidden NPC's rank, so nothing that follows from it may be shown."""
    problem: str = ""
    locked: tuple[Lock, ...] = ()
    """The failed tasks that this may be a retry of. No dice are offered while there are any."""
    terms: str = ""
    """A mark of all that the dice depend on, so that none fall on terms that were not shown."""

    @property
    def sheet(self) -> LegendsSheet:
        return self.actors[0].sheet

    @property
    def offered(self) -> list[str]:
        """The names of the sheet's saved moves and skills."""
        return [*(move.name for move in self.sheet.moves), *(s.name for s in self.sheet.skills)]

    @property
    def conditions(self) -> tuple[Influence, ...]:
        """Those that bear on any of the rolls, waived or not."""
        return tuple({c.name: c for roll in self.rolls for c in roll.conditions}.values())


class Panel(NamedTuple):
    header: PanelHeader
    setup: Setup


def set_up(cast: Cast, who: Entry, request: PlayRequest) -> Setup:
    plan = request.plan
    actors = _figures(cast, [cast.yet_to_act(who)])[: limits.CHARACTERS_PER_CARD]
    setup = Setup(who, actors, cast.recall(who), cast.targets(who))
    try:
        setup = _aim(cast, setup, plan)
        setup = replace(setup, bare=_bare(cast, setup, request))
        lost = plan.targets and not setup.aimed
        defended = setup.against or aiming.defend_themselves(cast.ctx, setup.aimed)
        opposed = plan.opposition is not None or (defended and setup.aimed)
        if plan.skill is None or lost or not opposed:
            return setup
        made = _attempts(setup, request)
        rolls = [attempts.preview(cast.ctx, *each) for each in made]
        for each in rolls if request.task else ():
            locks.check(cast.ctx, each)
    except Refusal as refusal:
        return replace(setup, problem=str(refusal))
    alike = (lock for each in rolls for lock in retries.resembling(cast.ctx, each))
    if locked := tuple(lock for lock in alike if lock.id not in request.other_than):
        return replace(setup, locked=locked)
    veiled = any(roll.binding for roll in rolls)
    terms = (
        [(r.actor.name, r.target_names, r.skill, r.rank, r.threshold, r.effect) for r in rolls],
        [(roll.extra, veiled or roll.opposition) for roll in rolls],
        setup.last.rolls,
    )
    return replace(setup, attempts=made, rolls=rolls, veiled=veiled, terms=mark(repr(terms)))


def roll(cast: Cast, setup: Setup, request: PlayRequest) -> Shown | None:
    best_keep = Switch.BEST_KEEP in request.switches
    cast.remember(setup.who, setup.last.after(request.plan, best_keep=best_keep))
    chosen = [(actor, replace(attempt, dice=request.dice)) for actor, attempt in setup.attempts]
    if setup.who.group:
        return attempts.make_together(cast.ctx, chosen)
    return attempts.make(cast.ctx, *chosen[0])


def move_of(sheet: LegendsSheet, plan: Plan) -> SavedMove | None:
    return saved_move(sheet, plan.skill) if plan.skill else None


def _bare(cast: Cast, setup: Setup, request: PlayRequest) -> Roll | None:
    if request.plan.skill is None or setup.who.group:
        return None
    attempt = Attempt(skill=request.plan.skill, waived=request.waived, added=request.added)
    return attempts.unopposed(cast.ctx, setup.actors[0], attempt)


def _figures(cast: Cast, entries: list[Entry]) -> tuple[Figure, ...]:
    found = []
    for entry in entries:
        found += stage.figures_of(cast.ctx, entry.members)
        if not entry.members and (character := cast.character(entry)):
            found.append(stage.of_character(cast.ctx, character))
    return tuple(found)


def _aim(cast: Cast, setup: Setup, plan: Plan) -> Setup:
    ctx, here = cast.ctx, setup.candidates
    picked = [here[key] for key in plan.targets if key in here]
    aimed = [Aimed(figure.actor, figure) for figure in _figures(cast, picked)]
    for name in aiming.typed_names(ctx, plan.named)[1] if plan.named else ():
        aimed += aiming.everyone_called(ctx, setup.actors[0].actor, name)
    if not setup.who.group:
        aimed = list({each.actor: each for each in aimed}.values())
    figures = [each.figure for each in aimed if each.figure]
    move = move_of(setup.sheet, plan)
    readable = [figure for figure in figures if stage.may_read(ctx, figure)]
    against = skill_names(plan.against, *(figure.sheet for figure in readable))
    return replace(
        setup,
        aimed=aimed,
        against=against or (move.against if move else ()),
        opposing=_opposing(readable),
    )


def _attempts(setup: Setup, request: PlayRequest) -> list[tuple[Actor, Attempt]]:
    plan, targets = request.plan, tuple(each.actor for each in setup.aimed)
    attempt = Attempt(
        skill=plan.skill,
        opposition=plan.opposition,
        targets=targets,
        against=plan.against if targets else None,
        effect=plan.effect,
        waived=request.waived,
        added=request.added,
        task=request.task,
        other_task=True,  # the panel has asked before it offers any dice
        ambush=Switch.AMBUSH in request.switches,
        secret=Switch.SECRET in request.switches,
        best_keep=Switch.BEST_KEEP in request.switches,
    )
    if not (setup.who.group and targets):
        return [(figure.actor, attempt) for figure in setup.actors]
    dealt = zip(setup.actors, cycle(targets))
    return [(figure.actor, replace(attempt, targets=(target,))) for figure, target in dealt]


def _opposing(readable: list[Figure]) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for skill in (skill for figure in readable for skill in figure.sheet.skills):
        ranks[skill.name] = max(skill.rank, ranks.get(skill.name, 0))
    return ranks
