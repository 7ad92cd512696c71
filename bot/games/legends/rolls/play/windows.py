"""The reactions that someone could make, and why they can make none."""

from collections.abc import Sequence
from dataclasses import replace

from bot.domain import wording
from bot.domain.audience import EVERYONE
from bot.games.legends import phrases
from bot.games.legends.rolls.model import Roll, net_dice
from bot.games.legends.rolls.play import setup
from bot.games.legends.skills import UNTRAINED, defences
from bot.games.legends.stage import Figure
from rules.legends import odds
from rules.legends.skill import Defence, dice_range

_HIDDEN_SKILL = "a hidden skill"


def known_defences(figure: Figure | None, against: Sequence[str]) -> tuple[Defence, ...]:
    """What an attacker's odds may be worked out from."""
    return _defences(figure, against) if figure and EVERYONE.unveils(figure.actor) else ()


def by_skill(figure: Figure, reaction: Roll, waived: tuple[str, ...] = ()) -> list[Roll]:
    """The same reaction made with each of a sheet's skills, and then untrained."""
    return [made_with(figure, reaction, way, waived) for way in defences(figure.sheet, ())]


def made_with(figure: Figure, reaction: Roll, way: Defence, waived: tuple[str, ...] = ()) -> Roll:
    conditions = setup.conditions(figure, way.skill, waived)
    return replace(
        reaction, skill=way.skill, rank=way.rank, threshold=way.threshold, conditions=conditions
    )


def best(figure: Figure, attack: Roll) -> tuple[Roll, int]:
    """The reaction that an NPC makes by itself, with its number of dice."""
    ways = _defences(figure, attack.against)
    way, count, _ = odds.best_reaction(attack.result or 0, attack.rank, ways)
    reaction = made_with(figure, _untrained(figure, attack), way)
    # Only a skill that the attacker named may be named back.
    if not EVERYONE.unveils(figure.actor):
        named = len(attack.against) == 1
        reaction = replace(reaction, skill=attack.against[0] if named else _HIDDEN_SKILL)
    return reaction, count


def why_defenceless(figure: Figure, attack: Roll) -> str | None:
    """Why a target cannot answer an attack; None if they can, or if their numbers are hidden."""
    if not EVERYONE.unveils(figure.actor):
        return None
    if figure.automatic:
        ways = _defences(figure, attack.against)
        return why_impossible([made_with(figure, _untrained(figure, attack), way) for way in ways])
    return why_impossible(by_skill(figure, _untrained(figure, attack)))


def why_impossible(reactions: Sequence[Roll]) -> str | None:
    """Why none of these reactions to one attack could succeed; None if one could."""
    if any(reaction.counts for reaction in reactions):
        return None
    nearest = max(reactions, key=lambda reaction: (reaction.threshold, reaction.rank))
    name = nearest.actor.label
    if not nearest.window:
        return (
            f"No reaction is possible: {nearest.beats} leaves no window "
            f"under {name}'s Threshold of {nearest.threshold}."
        )
    allowed = dice_range(nearest.rank, nearest.opposition)
    count = allowed[0] if allowed[0] > nearest.threshold else allowed[-1]
    return (
        f"No reaction is possible: {name} needs {phrases.needed(nearest.window)}, "
        f"which {wording.dice_count(count)} cannot reach."
    )


def _defences(figure: Figure, against: Sequence[str]) -> tuple[Defence, ...]:
    against = against or figure.sheet.defends_with
    return defences(figure.sheet, against, lambda skill: net_dice(setup.conditions(figure, skill)))


def _untrained(figure: Figure, attack: Roll) -> Roll:
    return Roll(
        actor=figure.actor,
        skill=UNTRAINED,
        rank=0,
        threshold=figure.sheet.threshold,
        opposition=attack.rank,
        joined=True,
        beats=attack.result,
        attacker=attack.actor,
    )
