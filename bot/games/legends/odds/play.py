"""The numbers behind a question about Legends odds, from sheets or as typed. No sums are done."""

from dataclasses import dataclass, replace

from bot.cogs.odds.play import for_the_judges, or_numbers, require_odds
from bot.cogs.scenes.model import Condition
from bot.core import characters
from bot.core.context import Context
from bot.domain.names import checked_text, did_you_mean
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, entry_named
from bot.games.legends import stage
from bot.games.legends.skills import UNTRAINED, defences, numbers, saved_move, skill_names
from bot.games.legends.stage import Figure
from rules.legends.contest import Side, can_be_won
from rules.legends.pool import EXTRA_DICE
from rules.legends.skill import RANKS, Defence, dice_range


@dataclass(frozen=True)
class Typed:
    """One party as typed. `prefix` begins the names of its rank and Threshold options."""

    character: str | None
    skill: str | None
    rank: int | None
    threshold: int | None
    advantage: int = 0
    disadvantage: int = 0
    prefix: str = ""

    @property
    def complete(self) -> bool:
        return self.rank is not None and self.threshold is not None

    @property
    def remedy(self) -> str:
        return f"give {self.prefix}rank and {self.prefix}threshold."


@dataclass(frozen=True)
class Party:
    """`name` and `skill` are empty where the numbers were only typed."""

    name: str
    skill: str
    side: Side
    conditions: tuple[Condition, ...] = ()
    """Those whose dice `side` includes."""


@dataclass(frozen=True)
class Target:
    name: str
    defences: tuple[Defence, ...]
    """The reactions that it could make; none if its numbers are hidden from the caller."""
    conditions: tuple[Condition, ...] = ()
    readable: bool = True
    """Otherwise only the chances are told, as on a roll's buttons."""


@dataclass(frozen=True)
class RollQuestion:
    roller: Party
    opposition: int | None
    """None asks about every number of dice."""
    targets: tuple[Target, ...] = ()
    result: int = 0
    """For a reaction, what it must beat."""
    move: str = ""

    @property
    def counts(self) -> range:
        if self.opposition is None:
            return RANKS[1:]
        return dice_range(self.roller.side.rank, self.opposition)


@dataclass(frozen=True)
class ContestQuestion:
    first: Party
    second: Party
    length: int
    margin: int


def roll(ctx: Context, roller: Typed, opposition: int | None, target: Typed) -> RollQuestion:
    """`roller.skill` may be a saved move, and `target` may list several names and skills."""
    require_odds(ctx)
    figure = None if roller.complete else _readable(ctx, roller)
    move = saved_move(figure.sheet, roller.skill) if figure and roller.skill else None
    if figure and move:
        roller = replace(
            roller,
            skill=move.skill,
            rank=numbers(figure, move.skill, roller.rank, None).rank,
            advantage=roller.advantage + move.advantage,
            disadvantage=roller.disadvantage + move.disadvantage,
        )
    question = RollQuestion(_party(ctx, roller, figure), opposition, move=move.name if move else "")
    if (target.character, target.skill, target.rank, target.threshold) == (None,) * 4:
        return question
    usual = move.against if move else ()
    targets = _targets(ctx, target, usual, figure)
    opposed = target.skill or usual or target.rank is not None
    if opposition is None and opposed and all(each.defences for each in targets):
        opposition = max(defence.rank for each in targets for defence in each.defences)
    return replace(question, opposition=opposition, targets=targets)


def reaction(ctx: Context, reactor: Typed, result: int, opposition: int | None) -> RollQuestion:
    require_odds(ctx)
    party = _party(ctx, reactor)
    if result >= party.side.threshold:
        raise Refusal(
            f"No reaction is possible: {result} leaves no window under a Threshold of "
            f"{party.side.threshold}. Only a lower result can be answered."
        )
    return RollQuestion(party, opposition, result=result)


def contest(ctx: Context, first: Typed, second: Typed, length: int, margin: int) -> ContestQuestion:
    require_odds(ctx)
    if second.character is None and not second.complete:
        raise Refusal("Name the second side, or give second_rank and second_threshold.")
    parties = _party(ctx, first), _party(ctx, second)
    if not can_be_won((parties[0].side, parties[1].side)):
        raise Refusal(
            "Nobody would ever win: both sides roll more dice than their Thresholds. "
            "Lower a rank, or raise a Threshold."
        )
    return ContestQuestion(*parties, length, margin)


def _readable(ctx: Context, typed: Typed) -> Figure:
    """The named or else the active character, if the caller may know its numbers."""
    try:
        if typed.character is None:
            return stage.of_character(ctx, characters.own(ctx, None, Game.LEGENDS))
        figure = stage.find(ctx, typed.character)
    except Refusal as refusal:
        raise or_numbers(str(refusal), typed.remedy) from None
    if not stage.may_read(ctx, figure):
        raise for_the_judges(figure.name, typed.remedy)
    return figure


def _party(ctx: Context, typed: Typed, figure: Figure | None = None) -> Party:
    if figure is None and typed.rank is not None and typed.threshold is not None:
        name = checked_text("A name", typed.character) if typed.character else ""
        skill = checked_text("A skill's name", typed.skill) if typed.skill else ""
        rank, threshold = typed.rank, typed.threshold
        conditions = _conditions(_in_scene(ctx, name), skill)
    else:
        figure = figure or _readable(ctx, typed)
        used = numbers(figure, typed.skill or UNTRAINED, typed.rank, typed.threshold)
        if used.sheet_rank is None and typed.rank is None:
            raise _no_such_skill(figure.sheet, typed.skill and used.skill, typed.prefix)
        name, skill = figure.name, used.skill if typed.skill else ""
        rank, threshold = used.rank, used.threshold
        conditions = _conditions(figure, skill)
    dice = _dice(conditions, typed.advantage, typed.disadvantage)
    return Party(name, skill, Side(rank, threshold, *dice), conditions)


def _no_such_skill(sheet: LegendsSheet, skill: str | None, prefix: str) -> Refusal:
    if not skill:
        return Refusal(f"Name one of {sheet.name}'s skills, or give {prefix}rank.")
    hint = did_you_mean(skill, (known.name for known in sheet.skills))
    return Refusal(
        f"{skill} is not on {sheet.name}'s sheet.{hint} "
        f"For an untrained skill, set {prefix}rank to 0."
    )


def _in_scene(ctx: Context, name: str) -> Figure | None:
    """Whom a name beside typed numbers stands for, if their conditions may be known."""
    try:
        figure = stage.lookup(ctx, name) if name else None
    except Refusal:
        return None
    return figure if figure and figure.participant and stage.may_read(ctx, figure) else None


def _conditions(figure: Figure | None, skill: str) -> tuple[Condition, ...]:
    held = figure.participant.conditions if figure and figure.participant else ()
    return tuple(c for c in held if c.applies_to(skill) and (c.advantage or c.disadvantage))


def _dice(conditions: tuple[Condition, ...], green: int = 0, red: int = 0) -> tuple[int, int]:
    green += sum(condition.advantage for condition in conditions)
    red += sum(condition.disadvantage for condition in conditions)
    return min(green, EXTRA_DICE[-1]), min(red, EXTRA_DICE[-1])


def _targets(
    ctx: Context, typed: Typed, usual: tuple[str, ...], roller: Figure | None
) -> tuple[Target, ...]:
    """`usual` has a saved move's opposing skills, for which typed ones stand in."""
    if typed.complete:
        party = _party(ctx, typed)
        side = party.side
        defence = Defence(
            party.skill, side.rank, side.threshold, side.advantage - side.disadvantage
        )
        return (Target(party.name, (defence,), party.conditions),)
    found = stage.lookup_many(ctx, typed.character) if typed.character else []
    if not found:
        raise Refusal("Name the target, or give both target_rank and target_threshold.")
    figures = []
    for each in found:
        if not isinstance(each, str) and (each.participant or ctx.viewer.unveils(each.actor)):
            figures.append(each)
        elif not isinstance(each, str):
            raise for_the_judges(each.name, typed.remedy)
        else:
            figures.append(_readable(ctx, replace(typed, character=each)))
    # As in a roll, a crowd leaves out the roller.
    figures = [f for f in figures if not (roller and f.actor.stands_for(roller.actor))] or figures
    sheets = [figure.sheet for figure in figures if stage.may_read(ctx, figure)]
    if typed.skill and typed.rank is None and len(sheets) == len(figures):
        listed = [(sheet, name) for sheet in sheets for name in skill_names(typed.skill, sheet)]
        if listed and not any(entry_named(sheet.skills, name) for sheet, name in listed):
            raise _no_such_skill(*listed[0], typed.prefix)
    return tuple(_target(ctx, figure, typed, usual) for figure in figures)


def _target(ctx: Context, figure: Figure, typed: Typed, usual: tuple[str, ...]) -> Target:
    if not ctx.viewer.unveils(figure.actor):
        return Target(figure.name, ())

    def extra(skill: str) -> int:
        green, red = _dice(_conditions(figure, skill))
        return green - red

    against = skill_names(typed.skill, figure.sheet) or usual
    if typed.rank is not None and not against:
        ways: tuple[Defence, ...] = (Defence("", typed.rank, figure.sheet.threshold, extra("")),)
    else:
        ways = defences(figure.sheet, against, extra)
    ways = tuple(
        replace(
            way,
            rank=way.rank if typed.rank is None else typed.rank,
            threshold=typed.threshold or way.threshold,
        )
        for way in ways
    )
    held = (condition for way in ways for condition in _conditions(figure, way.skill))
    return Target(figure.name, ways, tuple(dict.fromkeys(held)), stage.may_read(ctx, figure))
