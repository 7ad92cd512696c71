"""What else a judge does on a hit's card: marking its target out, and giving it an effect."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import eq

from bot.cogs.scenes import events
from bot.cogs.scenes.model import Participant, Scene
from bot.cogs.scenes.play import current, members, steps
from bot.core import records, undo
from bot.core.context import Context
from bot.domain.events import Deed
from bot.domain.log import Topic
from bot.domain.people import Actor, is_one
from bot.domain.records import Record, State
from bot.domain.refusals import Refusal
from bot.games.legends import stage
from bot.games.legends.rolls.model.rolls import MarkedOut, Roll
from bot.games.legends.rolls.play import effects
from bot.games.legends.rolls.play.effects import Hit, Spot

LADDER = ("Shut Down", "1", "LD", "HD", "HD+2", "HD+4", "HD+6", "HD+8", "2HD")
_GIVES_EFFECT = Deed("roll.gives_effect", "gives {record} the effect {effect}")


@dataclass(frozen=True)
class WhichEffect:
    card: Record[State]
    attacks: list[Record[Roll]]


def markable(card: Record[State]) -> list[Hit]:
    """One for each target."""
    found = effects.landed(card)
    out = [hit.target.actor for hit in found if hit.target.out]
    standing = (hit for hit in found if hit.target.in_play and hit.target.actor not in out)
    return list({hit.target.actor: hit for hit in standing}.values())


def mark_out(ctx: Context, card_id: int, spot: Spot) -> None:
    card = effects.load(ctx, card_id, "mark someone out")
    hit = next((each for each in markable(card) if each.spot == spot), None)
    if hit is None:
        raise records.stale(ctx, card, "That is no longer on offer, so nothing changed.")
    scene = current.scene(ctx)
    participant = _participant(scene, card, hit.target.actor)
    if not (scene and participant) or participant.out:
        raise Refusal(f"{hit.name} is out already, or no longer in the scene, so nothing changed.")
    members.mark_out(ctx, scene, [participant], out=True, changes=(MarkedOut(*spot),))
    _show_out(ctx, spot, out=True)


def withdraw(ctx: Context, attack_id: int, actors: Sequence[Actor]) -> None:
    """Take back what a hit did to these targets, now that it no longer counts."""
    effects.withdraw(ctx, attack_id, actors)
    attack = records.load(ctx, attack_id, Roll)
    for at, target in enumerate(attack.state.targets):
        if target.out and any(is_one(target.actor, actor) for actor in actors):
            undo.withdraw(ctx, attack, partial(eq, MarkedOut(attack_id, at)))
            scene = current.scene(ctx)
            if scene and (fallen := _participant(scene, attack, target.actor)) and fallen.out:
                back = scene.state.changing([fallen.key], lambda p: replace(p, out=False))
                ctx.log(Topic.SCENE, events.MARKS_IN(who=fallen.actor), scene)
                steps.save(ctx, scene, back)


def reverse(ctx: Context, changes: Sequence[MarkedOut], about: Record[State]) -> None:
    for change in changes:
        _show_out(ctx, Spot(change.roll_id, change.at), out=False)


def without_effect(card: Record[State]) -> list[Record[Roll]]:
    found = {hit.attack.id: hit.attack for hit in effects.landed(card)}
    return [attack for attack in found.values() if attack.state.effect is None]


def which_effect(ctx: Context, card_id: int) -> WhichEffect:
    card = effects.load(ctx, card_id, "give a roll an effect")
    if not (attacks := without_effect(card)):
        raise records.stale(ctx, card, "That roll has an effect by now, or no longer gets through.")
    for attack in attacks:
        ctx.require_unveiled(attack.state.actor)
    return WhichEffect(card, attacks)


def give_effect(ctx: Context, card_id: int, rung: int) -> str:
    effect = LADDER[rung]
    for attack in which_effect(ctx, card_id).attacks:
        found = (stage.of_actor(ctx, target.actor) for target in attack.state.targets)
        roll = effects.offered(ctx, replace(attack.state, effect=effect), [*filter(None, found)])
        _save(ctx, attack, roll)
        ctx.log(Topic.RULING, _GIVES_EFFECT(effect=effect), attack)
    return f"The effect is {effect}, and the roll's card now shows it."


def _participant(
    scene: Record[Scene] | None, card: Record[State], actor: Actor
) -> Participant | None:
    """Nobody, in a scene that began after the card."""
    return scene.state.participant(actor) if scene and scene.id < card.id else None


def _show_out(ctx: Context, spot: Spot, *, out: bool) -> None:
    attack = records.load(ctx, spot.attack, Roll)
    roll = attack.state
    _save(ctx, attack, roll.with_target(spot.at, replace(roll.targets[spot.at], out=out)))


def _save(ctx: Context, attack: Record[Roll], roll: Roll) -> None:
    records.redraw(ctx, records.save(ctx, attack, roll))
    records.touch_parent(ctx, attack)
