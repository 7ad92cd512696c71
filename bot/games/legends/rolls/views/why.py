"""The longer answer behind a roll's card, with that roll's own numbers."""

from bot.domain import wording
from bot.domain.audience import Viewer
from bot.domain.records import Record, Shown, of_kind
from bot.domain.wording import percent
from bot.games.legends import phrases
from bot.games.legends.rolls.model import Roll, counted
from bot.games.legends.rolls.play import chances
from bot.games.legends.rolls.views import choices, lines
from bot.ui import frame
from bot.ui.messages import Card, Message, Section
from bot.ui.text import name, safe
from rules.legends.skill import dice_range

_TARGETS = 3
_RUNGS = {
    "LD": "the lowest kept die",
    "HD": "the highest kept die",
    "2HD": "the two highest kept dice",
}


def card(shown: Shown) -> Message:
    [record], viewer = of_kind([shown.record], Roll), shown.viewer
    roll = record.state
    if viewer.unveils(roll.actor):
        parts = {
            "How many dice": _count(roll) if roll.shows_terms(viewer.unveils) else [],
            "Green and red dice": _colours(roll),
            "The Threshold": _threshold(roll, viewer),
            "Boosts and Drops": _critical(roll, viewer),
            "The effect": _effect(roll),
        }
    else:
        parts = {
            "The dice": [f"{name(roll.actor)} is a hidden NPC: only a judge sees its numbers."]
        }
    parts["Reacting"] = _reacting(record, viewer)
    sections = [Section(heading, told) for heading, told in parts.items() if told]
    footer = frame.footer(record, "/help has every rule")
    return Message(cards=[Card("Why?", footer=footer, author=roll.headline, sections=sections)])


def _count(roll: Roll) -> list[str]:
    allowed = dice_range(roll.rank, roll.opposition)
    if roll.is_reaction:
        source = "The opposition to a reaction is the attacker's rank, unless another is given"
    elif roll.against:
        source = f"The opposition is the target's best rank in {safe(', '.join(roll.against))}"
    else:
        source = "The opposition says how hard this is"
    told = [f"{source}: **{roll.opposition}**. That is the fewest dice, but never none."]
    rank = f"{name(roll.actor)} has rank **{roll.rank}** in {safe(roll.skill)}"
    if len(allowed) > 1:
        return [*told, f"{rank}, and so may choose from {allowed[0]} to {allowed[-1]} dice."]
    return [*told, f"{rank}, which gives no more: {wording.dice_count(allowed[0])}."]


def _colours(roll: Roll) -> list[str]:
    told = choices.dice_lines(roll)
    if roll.extra > 0:
        told.append("For each green die, the roller removes any one die afterwards.")
    elif roll.extra < 0:
        told.append("For each red die, the lowest die is removed, so the total goes up.")
    return [*told, "A green die and a red one cancel."] if told else []


def _threshold(roll: Roll, viewer: Viewer) -> list[str]:
    told = [f"The kept dice are added up, and must not pass the Threshold of **{roll.threshold}**."]
    if roll.is_reaction:
        told.append(
            f"A reaction must also beat the attack, so it needs {lines.needed(roll, viewer)}."
        )
    if roll.result is not None:
        told.append(f"They make **{roll.result}**: {wording.verdict(roll.succeeded).lower()}.")
    return told


def _critical(roll: Roll, viewer: Viewer) -> list[str]:
    rule = (
        "Matching dice are a critical, worth one for each die in the set: Boosts improve a "
        "success, and Drops worsen a failure. The judge says how."
    )
    found = lines.critical(roll, viewer)
    return [rule, f"This roll has **{found}**."] if found else [rule]


def _effect(roll: Roll) -> list[str]:
    if not roll.effect:
        return []
    rung, _, bonus = roll.effect.partition("+")
    if rung not in _RUNGS:
        return [f"{roll.effect} does not depend on the dice."]
    value = "" if roll.effect_value is None else f": **{roll.effect_value}**"
    return [f"{roll.effect} is {_RUNGS[rung]}{f', plus {bonus}' if bonus else ''}{value}."]


def _reacting(record: Record[Roll], viewer: Viewer) -> list[str]:
    roll = record.state
    if not roll.targets:
        return []
    if roll.ambush:
        return ["An ambush allows no reaction, so a success lands."]
    rank = f"rank of {roll.rank}" if viewer.unveils(roll.actor) else "rank"
    told = [
        "A target stops a success by rolling higher, yet within their own Threshold. The "
        f"attacker's {rank} is their opposition. If they do not, it lands."
    ]
    for reaction in (child.state for child in counted(record.children)[:_TARGETS]):
        if reaction.pool and reaction.result and all(map(viewer.unveils, reaction.actors)):
            dice, needed = wording.dice_count(reaction.pool.count), phrases.needed(reaction.window)
            told.append(
                f"{name(reaction.actor)} needed {needed}, and {dice} made {reaction.result}."
            )
    seen = record.settings.odds and viewer.unveils(roll.actor) and chances.foreseeable(roll)
    for count in roll.counts if seen and roll.pool is None else ():
        chance, lands = chances.success(roll, count), max(chances.lands(roll, count))
        dice = wording.dice_count(count)
        told.append(f"With {dice}, {percent(chance)} succeed and {percent(lands)} land.")
    return told
