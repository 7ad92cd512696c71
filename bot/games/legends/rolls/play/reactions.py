"""Reactions to successful skill rolls."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core import characters, records, requests
from bot.core.context import Context
from bot.domain import wording
from bot.domain.audience import EVERYONE
from bot.domain.names import checked_text, name_key
from bot.domain.people import Actor
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.records import Record, Shown
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, Skill
from bot.games.legends import stage
from bot.games.legends.rolls.model import Roll, RollRequest
from bot.games.legends.rolls.play import attacks, rolls, setup, windows
from bot.games.legends.rolls.play.attacks import Threat
from bot.games.legends.rolls.play.effects import Spot
from bot.games.legends.skills import UNTRAINED, check_count, defences
from bot.games.legends.stage import Figure
from rules.legends.skill import RANKS, THRESHOLDS


@dataclass(frozen=True)
class ReactionChoices:
    """The ways in which one character could react. `offered` are those to show as buttons."""

    offered: tuple[Roll, ...]
    possible: tuple[Roll, ...]
    others: tuple[Choice, ...]
    """Other characters who could react instead."""
    attack: Record[Roll] | None
    odds: bool


class Way(NamedTuple):
    """One way to react, as its button carries it."""

    dice: int
    """0 where the attacker's rank is hidden, so that the dice are chosen afterwards."""
    skill: str


def open_panel(ctx: Context, card_id: int, spot: Spot | None) -> object:
    """A tap on React, which also leads back to a keep that is waiting."""
    threat = attacks.tapped(ctx, card_id, spot)
    if not isinstance(threat, Threat):
        return threat
    if reaction := attacks.keeping(threat):
        records.acts_for(ctx, threat.attack, reaction.state.actor)
        return records.shown(ctx, reaction)
    request = RollRequest(
        reacting=True, browsing=True, parent_id=threat.attack.id, target_at=threat.at
    )
    return requests.submit(ctx, request)


def make_reaction(ctx: Context, request: RollRequest) -> Shown | None:
    threat = attacks.meant(ctx, request)
    attack = threat.attack if threat else None
    figure = _reactor(ctx, request, threat)
    actor, dice = figure.actor if figure else ctx.caller.actor, request.attempt.dice
    # The panel of an attack on nobody in particular may still switch to another character.
    if threat and (threat.target or not _others(ctx, threat.attack, actor) or dice is not None):
        attacks.check_may_answer(ctx, threat, actor)
    reaction = _set_up(ctx, request, figure, attack)
    choosing = len(reaction.counts) != 1 or reaction.waivable
    if dice is None and (request.browsing or (choosing and not reaction.binding)):
        raise Unsettled(_choices(ctx, request, figure, reaction, attack))
    if threat:
        attacks.check_may_answer(ctx, threat, actor)
    if dice and not reaction.binding:
        _check_reach(reaction, dice)
    record = rolls.start(
        ctx, reaction, figure, dice or None, parent_id=attack.id if attack else None
    )
    return rolls.private_view(ctx, record)


def _reactor(ctx: Context, request: RollRequest, threat: Threat | None) -> setup.Roller:
    target = threat.target if threat else None
    if threat is None or target is None:
        return setup.roller(ctx, request)
    records.acts_for(ctx, threat.attack, target)
    if target.sheetless and target.user_id == ctx.caller.user_id:
        return setup.roller(ctx, replace(request, parent_id=threat.attack.id))
    if not target.sheetless:
        figure = stage.of_actor(ctx, target)
        if figure or target.npc:
            return figure or _stranger(ctx, request, threat, target)
    elif character := characters.active(ctx, target.user_id, Game.LEGENDS):
        return stage.of_character(ctx, character)
    raise records.stale(ctx, threat.attack, f"{target.label} has no sheet here. Tap Take it.")


def _stranger(ctx: Context, request: RollRequest, threat: Threat, target: Actor) -> Figure:
    """A target that was only a name reacts with the judge's sheet of that name, or as they say."""
    attempt = request.attempt
    known = stage.lookup(ctx, target.name)
    if known and known.actor.npc and stage.may_play(ctx, known):
        actor = replace(target, hidden=known.actor.hidden, term=known.actor.term)
        return Figure(actor, known.sheet, participant=known.participant)
    skill = attempt.skill or next(iter(threat.attack.state.against), "Reaction")
    if attempt.rank is None:
        ranks = tuple(Choice(str(rank), "rank", str(rank)) for rank in RANKS)
        what = f"in {skill}" if attempt.skill or threat.attack.state.against else "to react with"
        raise Unsettled(Question(f"What is {target.name}'s rank {what}?", ranks))
    if attempt.threshold is None:
        menu = tuple(Choice(str(number), "threshold", str(number)) for number in THRESHOLDS)
        raise Unsettled(Question(f"What is {target.name}'s Threshold?", (), menu, "Threshold"))
    skills = (Skill(checked_text("A skill's name", skill), attempt.rank),)
    return Figure(
        target, LegendsSheet(name=target.name, threshold=attempt.threshold, skills=skills)
    )


def _set_up(
    ctx: Context, request: RollRequest, figure: setup.Roller, attack: Record[Roll] | None
) -> Roll:
    opposition = request.attempt.opposition
    flags: tuple[str, ...] = ()
    if attack is None:
        flags = (f"Answers a result of {request.result} from a roll made elsewhere.",)
    elif opposition is None:
        opposition = attack.state.rank
    elif not EVERYONE.unveils(attack.state.actor):
        flags = (f"Typed opposition {opposition}.",)
    elif opposition != attack.state.rank:
        flags = (f"Typed opposition {opposition}; the attacker's rank is {attack.state.rank}.",)
    if opposition is None:
        raise Unsettled(setup.ask_opposition("What is the opposition: the attacker's rank?"))
    if request.browsing:
        attempt = replace(request.attempt, skill=request.attempt.skill or UNTRAINED)
        request = replace(request, attempt=attempt, untrained=True)
    reaction = setup.set_up(ctx, request, figure, opposition)
    veiled = attack is not None and not ctx.viewer.unveils(attack.state.actor)
    return replace(
        reaction,
        binding=veiled and request.attempt.opposition is None,
        beats=attack.state.result if attack else request.result,
        attacker=attack.state.actor if attack else None,
        joined=attack is not None,
        flags=(*reaction.flags, *flags),
    )


def _check_reach(reaction: Roll, count: int) -> None:
    if reason := windows.why_impossible([reaction]):
        raise Refusal(reason)
    check_count(reaction.rank, reaction.opposition, count)
    if count not in reaction.counts:
        choices = " or ".join(map(str, reaction.counts))
        raise Refusal(f"{wording.dice_count(count)} cannot reach the window. Roll {choices}.")


def _choices(
    ctx: Context,
    request: RollRequest,
    figure: setup.Roller,
    reaction: Roll,
    attack: Record[Roll] | None,
) -> ReactionChoices | Question:
    attempt = request.attempt
    others = _others(ctx, attack, reaction.actor) if attack and request.browsing else ()
    if attack and others and reaction.actor.stands_for(attack.state.actor):
        return Question("Who reacts?", menu=others, placeholder="Character")
    wanted, every = [reaction] if attempt.skill else [], []
    if figure and request.browsing:
        every = windows.by_skill(figure, reaction, attempt.waived)
        every = every[:-1] if attempt.rank is not None else every
    if figure and attack and attack.state.against and not attempt.skill:
        opposing = defences(figure.sheet, attack.state.against)
        wanted = [windows.made_with(figure, reaction, way, attempt.waived) for way in opposing]
    ways = {name_key(way.skill): way for way in (*wanted, *every)}
    possible = tuple(way for way in ways.values() if way.counts)
    if reason := windows.why_impossible(list(ways.values())):
        if not others:
            raise Refusal(reason)
        return Question(reason, menu=others, placeholder="React with another character")
    trained = tuple(way for way in possible if way.skill != UNTRAINED)
    offered = tuple(way for way in wanted if way.counts) or trained or possible
    return ReactionChoices(offered, possible, others, attack, ctx.table.settings.odds)


def _others(ctx: Context, attack: Record[Roll], actor: Actor) -> tuple[Choice, ...]:
    """The caller's other characters who could answer an attack that has no target."""
    if attack.state.targets:
        return ()
    spent = (actor, attack.state.actor, *attack.state.answered_by(attack.children))
    pool = (*characters.mine(ctx), *(characters.at_table(ctx) if ctx.is_judge else ()))
    return tuple(
        Choice(listing.name, "character_id", str(listing.id))
        for listing in dict.fromkeys(pool)
        if listing.game is Game.LEGENDS and all(listing.id != one.character_id for one in spent)
    )
