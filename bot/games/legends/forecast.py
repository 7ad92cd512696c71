"""The forecast of a prepared contest, and of the blows in a prepared scene."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.cogs.forecasts.model import ASKED_LATER, Finding, Outlook
from bot.cogs.forecasts.play.part import ForecastPart
from bot.cogs.forecasts.play.rehearsal import Moment, Rehearsal
from bot.cogs.scenes.model import Participant
from bot.core.context import Context
from bot.core.roster import naming
from bot.domain.refusals import Refusal
from bot.domain.sheets import LegendsSheet, SavedMove, entry_named
from bot.games.legends.contests.model import PLACES, Party
from bot.games.legends.rolls.model import Attempt, RollRequest, Target
from bot.games.legends.rolls.play import chances, setup, windows
from bot.games.legends.skills import numbers
from bot.games.legends.stage import Figure
from rules.legends import odds
from rules.legends.contest import Side, can_be_won

_CONTESTS = ("contest start", "contest quick")
_MOVES_TRIED = 10
"""Of one character's moves, those of the highest ranks, which bounds the work."""


def _outlooks(rehearsal: Rehearsal) -> Iterator[Outlook]:
    for moment in (each for each in rehearsal.moments if each.command in _CONTESTS):
        goal = moment.options.get("goal")
        title = f"Contest: {goal}" if goal else "Contest"
        yield Outlook(moment.step, title, partial(_contest, rehearsal, moment))
    for step, scene in rehearsal.scenes:
        party = rehearsal.party(scene, LegendsSheet)
        alike: dict[object, list[Participant]] = {}
        for p in scene.participants:
            if p.actor.npc and isinstance(p.sheet, LegendsSheet):
                alike.setdefault((replace(p.sheet, name=p.base_name), p.conditions), []).append(p)
        for members in alike.values():
            blows = partial(
                _blows, rehearsal.ctx, party, rehearsal.figures(members, LegendsSheet)[0]
            )
            yield Outlook(step, f"Against {naming.who(scene, members)}", blows)


def _contest(rehearsal: Rehearsal, moment: Moment) -> list[Finding]:
    """A side that the step leaves open is tried with each of the party."""
    options = moment.options
    open_sides = [place for place in PLACES if place not in options]
    unsettled = moment.command == "contest start" and not {"length", "margin"} <= options.keys()
    if unsettled or "skill" not in options or len(open_sides) > 1:
        return [ASKED_LATER]
    firsts, seconds = (_parties(rehearsal, moment, place) for place in PLACES)
    length, margin = options.get("length", 1), options.get("margin", 1)
    findings = []
    for pair in ((one, other) for one in firsts for other in seconds if one.actor != other.actor):
        hero_is_second = open_sides == ["second"] or (pair[0].actor.npc and not pair[1].actor.npc)
        sides = (pair[0].rolls_as, pair[1].rolls_as)
        names = [party.actor.name for party in (reversed(pair) if hero_is_second else pair)]
        if can_be_won(sides):
            chance = odds.contest(*sides, length=length, margin=margin)
            chance = 1 - chance if hero_is_second else chance
            findings.append(Finding("**{}** beats {}: {}", [*names, chance]))
        else:
            findings.append(Finding("Neither **{}** nor {} can ever succeed.", names))
    return findings


def _parties(rehearsal: Rehearsal, moment: Moment, place: str) -> list[Party]:
    options, name = moment.options, moment.options.get(place)
    skill = options.get(f"{place}_skill", options["skill"])
    rank, threshold = options.get(f"{place}_rank"), options.get(f"{place}_threshold")
    dice = (options.get(f"{place}_advantage", 0), options.get(f"{place}_disadvantage", 0))
    try:
        figures = rehearsal.named(moment.scene, LegendsSheet, name or "all")
    except Refusal:
        if rank is None or threshold is None:
            raise
        side = Side(rank, threshold, *dice)
        return [Party(actor=rehearsal.ctx.new_npc(str(name)), skill=skill, side=side)]
    parties = []
    for figure in figures[:1] if name else figures:
        used = numbers(figure, skill, rank, threshold)
        held = figure.participant.conditions if figure.participant else ()
        side = Side(used.rank, used.threshold, *dice)
        applying = tuple(condition for condition in held if condition.applies_to(skill))
        parties.append(Party(actor=figure.actor, skill=skill, side=side, conditions=applying))
    return parties


def _blows(ctx: Context, party: list[Figure], npc: Figure) -> list[Finding]:
    return [
        Finding(
            "**{}** hits with {}: {}. Is hit by {}: {}.",
            [hero.name, *_best_move(ctx, hero, npc), *_best_move(ctx, npc, hero)],
        )
        for hero in party
    ]


def _best_move(ctx: Context, attacker: Figure, target: Figure) -> tuple[str, float]:
    """Its name and its chance to land. Someone with no saved move attacks with a skill."""
    sheet = attacker.sheet
    moves = sheet.moves or [SavedMove(skill.name, skill.name) for skill in sheet.skills]
    likely = sorted(moves, key=lambda move: -_rank(sheet, move.skill))[:_MOVES_TRIED]
    tried = (
        (move.name, _lands(ctx, attacker, move, target))
        for move in likely or [SavedMove("no skill", "no skill")]
    )
    return max(tried, key=lambda each: each[1])


def _lands(ctx: Context, attacker: Figure, move: SavedMove, target: Figure) -> float:
    """With the best number of dice, against the best reaction."""
    theirs = target.sheet
    against = move.against or theirs.defends_with or tuple(skill.name for skill in theirs.skills)
    opposition = max((_rank(theirs, skill) for skill in against), default=0)
    attempt = Attempt(skill=move.skill, advantage=move.advantage, disadvantage=move.disadvantage)
    roll = setup.set_up(ctx, RollRequest(attempt=attempt, untrained=True), attacker, opposition)
    roll = replace(roll, targets=(Target(target.actor, windows.known_defences(target, against)),))
    return max(chances.lands(roll, count)[0] for count in roll.counts)


def _rank(sheet: LegendsSheet, name: str) -> int:
    return skill.rank if (skill := entry_named(sheet.skills, name)) else 0


FORECAST = ForecastPart(_outlooks)
