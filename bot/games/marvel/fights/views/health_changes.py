"""The card of a wound or a healing between fights, and the question whether to undo it."""

from dataclasses import replace

from bot.cogs.tables.views import judge_menu
from bot.domain.audience import Viewer
from bot.domain.records import Record
from bot.games.marvel.fights.model import HealthChange
from bot.games.marvel.fights.play.undoing import HealthOrStep
from bot.games.marvel.fights.views.card import FightControl, health_bar
from bot.ui import frame
from bot.ui.messages import Button, Card, Message, Section, Tone
from bot.ui.text import flag_lines, safe


def card(record: Record[HealthChange], viewer: Viewer) -> Message:
    change, footer = record.state, frame.footer(record, "between fights")
    actor, numbers = change.actor, f"Health {change.old} → {change.new}"
    if not record.stands:
        undone = Card(f"Undone: {numbers}", ["It does not count."], Tone.MUTED, footer)
        return Message(cards=[replace(undone, author=actor.label)])
    healed = change.new > change.old
    title = f"{'Healed' if healed else 'Hurt' if change.new else 'Down'}: {numbers}"
    lines = [health_bar(change.new, change.full)]
    lines += flag_lines(("The judge changed it.",) * (record.user_id != actor.user_id))
    tone = Tone.SUCCESS if healed else Tone.FAILURE
    shown = Card(title, lines, tone, footer, author=actor.label, portrait=actor)
    undo = Button("Undo", frame.control(FightControl.UNDO_HEALTH, record))
    return Message(cards=[shown], rows=[[undo]])


def which_undo(question: HealthOrStep) -> Message:
    record, change = question.change, question.change.state
    steps = judge_menu.which_undo(question.steps)
    numbers = safe(f"{change.actor.label}'s Health: {change.old} → {change.new}")
    undo = Button(f"Undo {change.headline}", frame.control(FightControl.UNDO_HEALTH, record))
    asked = replace(
        steps.cards[0], sections=[Section("Between fights", [numbers]), *steps.cards[0].sections]
    )
    return Message(cards=[asked], rows=[[undo], *steps.rows])
