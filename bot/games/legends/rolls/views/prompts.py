"""The private panels of reactions, and the form that changes an effect."""

from dataclasses import replace

from bot.cogs.scenes.model import LABEL_LENGTH
from bot.domain.arguments import pack
from bot.domain.audience import EVERYONE
from bot.domain.questions import Asked, Choice
from bot.domain.wording import percent
from bot.games.legends import pools
from bot.games.legends.rolls.model import Roll
from bot.games.legends.rolls.play import chances
from bot.games.legends.rolls.play.attacks import WhichThreat
from bot.games.legends.rolls.play.effects import Amending
from bot.games.legends.rolls.play.hits import LADDER, WhichEffect
from bot.games.legends.rolls.play.reactions import ReactionChoices, Way
from bot.games.legends.rolls.views import choices, lines
from bot.games.legends.rolls.views.controls import RollControl
from bot.ui import frame
from bot.ui.frame import NEXT
from bot.ui.messages import (
    MENU_OPTIONS,
    ROW_BUTTONS,
    Button,
    Card,
    Field,
    Form,
    Menu,
    Message,
    Option,
    Row,
    Style,
    Tone,
    button_rows,
)
from bot.ui.questions import answer_control, menu_for, option_for
from bot.ui.text import name, safe

_REACTION_BUTTONS = 10
_WAIVE_BUTTONS = 3
_THREAT_BUTTONS = 20
_RUNGS = {
    "Shut Down": "It does nothing",
    "LD": "The lowest die",
    "HD": "The highest die",
    "2HD": "The two highest dice",
}


def reaction(asked: Asked[ReactionChoices]) -> Message:
    draft, prompt = asked.draft, asked.prompt
    first = prompt.offered[0]
    with_odds = prompt.odds and lines.knows_window(first, EVERYONE)
    ways = [
        (way, count) for way in prompt.offered for count in ([0] if way.binding else way.counts)
    ]
    adjusting = _adjusting_rows(asked)
    # A message has five rows, and two menus may follow these.
    room = ROW_BUTTONS if len(adjusting) > 1 and prompt.others else _REACTION_BUTTONS
    worth = [chances.success(way, count) if with_odds else 0 for way, count in ways]
    likeliest = sorted(sorted(range(len(ways)), key=lambda at: -worth[at])[:room])
    rows = button_rows(
        Button(
            f"{way.skill} · {pools.count_label(count, way.window, way.extra, with_odds=with_odds)}"
            if count
            else f"{way.skill} · react",
            answer_control(draft, "dice", pack(Way(count, way.skill), separator=" ")),
            choices.style(best=worth[at] == max(worth)),
        )
        for at in likeliest
        for way, count in [ways[at]]
    )
    rows += adjusting
    if sum(1 if way.binding else len(way.counts) for way in prompt.possible) > len(likeliest):
        skills = [_skill_option(way, with_odds=with_odds) for way in prompt.possible]
        rows += menu_for(draft, "React with another skill", skills)
    rows += menu_for(draft, "React with another character", list(map(option_for, prompt.others)))
    told = ["A reaction must beat the attack, and stay within the Threshold."]
    for way in {ways[at][0].skill: ways[at][0] for at in likeliest}.values():
        told.append(f"{safe(way.skill)} {way.rank}: needs {lines.needed(way, EVERYONE)}")
        told += choices.dice_lines(way)
    told += [*lines.flags(first), f"{NEXT} Tap a choice to roll it."]
    title, footer = "Choose dice", f"Opposition {first.opposition}"
    if first.binding:
        told[-1] = f"{NEXT} Tap a skill. The hidden opposition shows then, and you must roll."
        footer = "Hidden opposition"
    if attack := prompt.attack:
        total = f" of {first.beats}" if lines.knows_window(first, EVERYONE) else ""
        means = safe(attack.state.move or attack.state.skill)
        title = f"Stop {name(attack.state.actor)}'s {means}{total}"
        footer = f"{attack.name} · {footer}"
    author = f"{first.actor.label} reacts"
    card = Card(title, told, Tone.WAITING, footer, author=author, portrait=first.actor)
    return Message(cards=[card], rows=rows)


def which_threat(which: WhichThreat) -> Message:
    control = RollControl.TAKE if which.taking else RollControl.REACT
    buttons = [
        Button(threat.label, frame.control(control, which.card, threat.spot))
        for threat in which.threats[:_THREAT_BUTTONS]
    ]
    if which.taking:
        buttons.append(Button("Take them all", frame.control(RollControl.TAKE_ALL, which.card)))
    text = "Take which, with no reaction?" if which.taking else "React to which?"
    return Message(text, rows=button_rows(buttons))


def which_effect(which: WhichEffect) -> Message:
    def amounts(effect: str) -> str:
        each = (replace(attack.state, effect=effect).effect_value for attack in which.attacks)
        return ", ".join(map(str, each))

    options = [
        Option(f"{effect} · {amounts(effect)}", str(rung), _RUNGS.get(effect))
        for rung, effect in enumerate(LADDER)
    ]
    menu = Menu("Effect", frame.control(RollControl.GIVE_EFFECT, which.card), options)
    return Message("How much does it do? Each effect shows what these dice give.", rows=[menu])


def effect_form(amending: Amending) -> Form:
    card, hits = amending.card, amending.hits
    amount, counter = amending.values
    fields = [
        Field("amount", "Amount to add", str(amount), "Below 0 takes away; 0 takes it back.", 6),
        Field("counter", "Counter", counter, most=LABEL_LENGTH),
    ]
    control = frame.control(RollControl.AMENDED, card, hits[0].spot)
    title = f"Effect on {hits[0].name}"
    if len(hits) > 1:
        options = [
            Option(hit.name, pack(hit.spot), hit.attack.state.headline, chosen=not at)
            for at, hit in enumerate(hits[:MENU_OPTIONS])
        ]
        title, fields = "Change an effect", [Field("target", "On whom", options=options), *fields]
    reopen = Button("Change amount", frame.control(RollControl.AMEND, card), Style.MAIN)
    return Form(title, control, fields, Message("Tap to open the form.", rows=[[reopen]]))


def _adjusting_rows(asked: Asked[ReactionChoices]) -> list[Row]:
    draft, first = asked.draft, asked.prompt.offered[0]
    own = first.advantage - first.disadvantage + first.added
    dice = choices.die_buttons(first, lambda more: answer_control(draft, "extra", own + more))
    conditions = list({c.name: c for way in asked.prompt.offered for c in way.conditions}.values())
    labels = choices.waivable(conditions).items()
    waive = [Choice(label, "waive", conditions[at].name) for at, label in labels]
    if len(waive) > _WAIVE_BUTTONS:
        return [*menu_for(draft, "Waive a condition", list(map(option_for, waive))), dice]
    return [[*(Button(c.label, answer_control(draft, c.name, c.value)) for c in waive), *dice]]


def _skill_option(way: Roll, *, with_odds: bool) -> Option:
    detail = f"Rank {way.rank}"
    if with_odds:
        detail += f" · {percent(max(chances.success(way, count) for count in way.counts))} at best"
    return option_for(Choice(way.skill, "skill", way.skill), detail)
