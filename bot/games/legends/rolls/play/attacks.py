"""Which attack a reaction answers, and for which of its targets; and taking it unanswered."""

from dataclasses import dataclass, replace

from bot.core import characters, records
from bot.core.context import Context
from bot.domain import limits
from bot.domain.arguments import pack
from bot.domain.log import Topic
from bot.domain.people import Actor, mention
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.records import Record, State
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game
from bot.games.legends.rolls.model import Outcome, Roll, RollRequest, counted, is_one, outcomes
from bot.games.legends.rolls.play import effects, events, setup
from bot.games.legends.rolls.play.effects import Spot


@dataclass(frozen=True)
class Threat:
    """An attack, as it concerns one of its targets."""

    attack: Record[Roll]
    at: int | None
    """None for a roll that is aimed at nobody."""

    @property
    def target(self) -> Actor | None:
        return None if self.at is None else self.attack.state.targets[self.at].actor

    @property
    def spot(self) -> Spot:
        return Spot(self.attack.id, self.at or 0)

    @property
    def label(self) -> str:
        roll = self.attack.state
        whom = "" if self.at is None else f" at {roll.target_names[self.at]}"
        return f"#{self.attack.number} · {roll.actor.label}'s {roll.move or roll.skill}{whom}"


@dataclass(frozen=True)
class WhichThreat:
    """A tap on React or Take it could be for any of these."""

    card: Record[State]
    threats: list[Threat]
    taking: bool


def tapped(
    ctx: Context, card_id: int, spot: Spot | None, *, taking: bool = False
) -> Threat | WhichThreat:
    """What a tap on a card is for: the caller's own targets, or for a judge anyone's."""
    card = records.load(ctx, card_id, State)
    if spot:
        return load(ctx, *spot)
    waiting = [threat for attack in effects.attacks_on(card) for threat in _waiting(attack)]
    own = [t for t in waiting if t.target and t.target.user_id == ctx.caller.user_id]
    threats = own or (waiting if ctx.is_judge else [])
    if len(threats) > 1 and (taking or not own):
        return WhichThreat(card, threats, taking)
    if threats:
        return load(ctx, *threats[0].spot)
    if isinstance(card.state, Roll) and len(card.state.targets) < 2:
        return load(ctx, card_id, 0)
    whose = dict.fromkeys(mention(t.target.user_id) for t in waiting if t.target)
    why = f"That step is for {', '.join(whose)}, or a judge." if whose else "All have answered."
    raise records.stale(ctx, card, f"{why} Nothing changed.")


def meant(ctx: Context, request: RollRequest) -> Threat | None:
    """What a reaction answers. None for a roll that was made elsewhere."""
    if request.parent_id is not None:
        return load(ctx, request.parent_id, request.target_at or 0)
    if request.result is not None:
        return None
    named = setup.roller(ctx, request) if request.character or request.character_id else None

    def is_theirs(actor: Actor) -> bool:
        return is_one(actor, named.actor) if named else actor.user_id == ctx.caller.user_id

    pending = [
        records.load(ctx, found.id, Roll)
        for found in reversed(records.open_here(ctx, Roll))
        if found.audience.open and any(is_theirs(t.actor) for t in found.state.targets)
    ]
    waiting = [
        t for attack in pending for t in _waiting(attack) if t.target and is_theirs(t.target)
    ]
    if len(waiting) > 1:
        text = "Several attacks wait for you. Which one is this reaction to?"
        raise Unsettled(Question(text, menu=tuple(map(_choice, waiting)), placeholder="Attack"))
    if waiting:
        return waiting[0]
    missed = ""
    for found in records.recent_here(ctx, Roll):
        roll = found.state
        if not (found.stands and found.audience.open) or roll.result is None:
            continue
        if places := [at for at, target in enumerate(roll.targets) if is_theirs(target.actor)]:
            if roll.succeeded:
                return load(ctx, found.id, places[0])
            missed = f"{found.name} missed {roll.target_names[places[0]]}. "
            break
        if roll.invites_reaction and not roll.targets and not is_theirs(roll.actor):
            text = f"Nothing is aimed at you. {found.name}, {roll.headline}, has no target."
            choice = replace(_choice(Threat(found, None)), label=f"React to #{found.number} anyway")
            raise Unsettled(Question(text, (choice,)))
    raise Refusal(
        f"{missed}No successful roll here waits for {named.name if named else 'you'} to react. "
        "For a roll made elsewhere, give its total in the result option."
    )


def load(ctx: Context, attack_id: int, at: int) -> Threat:
    attack = records.load(ctx, attack_id, Roll)
    records.require_here(ctx, attack)
    if not attack.audience.open:
        raise records.stale(ctx, attack, "Nobody can react to a secret roll until it is revealed.")
    if not attack.stands:
        raise records.stale(ctx, attack, f"{attack.name} has been settled by the judge.")
    if attack.state.ambush:
        raise records.stale(ctx, attack, f"{attack.name} was an ambush: it allows no reaction.")
    if not attack.state.invites_reaction:
        raise records.stale(ctx, attack, "Only a successful skill roll can be reacted to.")
    return Threat(attack, at if attack.state.targets else None)


def take(ctx: Context, card_id: int, spot: Spot | None, *, every: bool) -> WhichThreat | None:
    """Decline to react."""
    found = tapped(ctx, card_id, spot, taking=True)
    if isinstance(found, Threat):
        _take(ctx, found)
        return None
    if not every:
        return found
    for threat in found.threats:
        if not keeping(threat):
            _take(ctx, load(ctx, *threat.spot))
    return None


def keeping(threat: Threat) -> Record[Roll] | None:
    """The target's reaction, if it has begun and waits for a choice."""
    roll = threat.attack.state
    if threat.at is None:
        return None
    reaction = roll.reaction_of(roll.targets[threat.at], threat.attack.children)
    return reaction if reaction and reaction.open else None


def check_may_answer(ctx: Context, threat: Threat, actor: Actor) -> None:
    attack, roll = threat.attack, threat.attack.state
    answered = roll.answered_by(attack.children)
    if is_one(roll.actor, actor):
        raise records.stale(
            ctx, attack, "Nobody reacts to their own roll. That button is for others."
        )
    for reaction in counted(attack.children):
        if reaction.open and is_one(reaction.state.actor, actor):
            raise records.stale(ctx, reaction, "That reaction has begun, so finish it here.")
    if any(is_one(actor, other) for other in answered) or (len(roll.targets) == 1 and answered):
        raise records.stale(ctx, attack, f"{actor.label} has already answered {attack.name}.")
    if len(answered) >= limits.CHARACTERS_PER_CARD:
        raise Refusal(
            f"A roll takes at most {limits.CHARACTERS_PER_CARD} reactions. "
            "Use /react with the result option."
        )


def _take(ctx: Context, threat: Threat) -> None:
    attack, roll = threat.attack, threat.attack.state
    actor = threat.target or _own_actor(ctx)
    stand_in = records.acts_for(ctx, attack, actor)
    check_may_answer(ctx, threat, actor)
    flags = (*roll.flags, characters.stand_in_flag(actor)) if stand_in else roll.flags
    taken = replace(roll, taken_by=(*roll.taken_by, actor), flags=flags)
    records.redraw(ctx, records.save(ctx, attack, taken))
    records.touch_parent(ctx, attack)
    ctx.log(Topic.ROLL, events.Unanswered.of(attack, actor, declined=True), attack)


def _own_actor(ctx: Context) -> Actor:
    active = characters.active(ctx, game=Game.LEGENDS)
    return active.actor if active and not active.sheet.npc else Actor("", ctx.caller.user_id)


def _waiting(attack: Record[Roll]) -> list[Threat]:
    found = outcomes(attack) if attack.state.succeeded else []
    return [Threat(attack, at) for at, outcome in enumerate(found) if outcome is Outcome.WAITING]


def _choice(threat: Threat) -> Choice:
    return Choice(threat.label, "attack", pack(threat.spot))
