"""The card that asks the judge which skills defend an NPC, and the judge's private menu."""

from bot.cogs.acting.model import mark
from bot.domain.audience import Viewer
from bot.domain.records import Record
from bot.domain.sheets import OPPOSING_SKILLS
from bot.games.legends.rolls.model.defence import DefenceQuestion
from bot.games.legends.rolls.play.defending import WhichDefence
from bot.games.legends.rolls.views.controls import RollControl
from bot.ui import frame
from bot.ui.frame import NEXT
from bot.ui.messages import MENU_OPTIONS, Button, Card, Menu, Message, Option, Style, Tone
from bot.ui.text import safe

_NONE = "none"


def card(record: Record[DefenceQuestion], viewer: Viewer) -> Message:
    question = record.state
    roller, target = safe(question.roller.label), safe(question.target.label)
    if not record.open:
        fate = "The judge has answered." if question.rolled else "Nothing was rolled."
        return Message(cards=[Card(safe(question.headline), [fate], Tone.MUTED, record.name)])
    if question.answered:
        step = f"{roller} taps **Roll**. The opposition shows then, and the roll cannot be dropped."
        onwards = Button("Roll", frame.control(RollControl.GO_ON, record, True), Style.MAIN)
    else:
        step = f"The judge says which skills defend {target}. That is asked only once."
        onwards = Button("Choose", frame.control(RollControl.DEFENCE, record), Style.MAIN)
    cancel = Button("Cancel", frame.control(RollControl.GO_ON, record, False))
    shown = Card(safe(question.headline), [f"{NEXT} {step}"], Tone.WAITING, frame.footer(record))
    return Message(cards=[shown], rows=[[onwards, cancel, *frame.closing_buttons(record)]])


def menu(found: WhichDefence) -> Message:
    skills = sorted(found.figure.sheet.skills, key=lambda skill: -skill.rank)[: MENU_OPTIONS - 1]
    options = [Option(skill.name, mark(skill.name), f"Rank {skill.rank}") for skill in skills]
    options.append(Option("None of them", _NONE, "Rolls against it have opposition 0"))
    text = (
        f"Which skills defend {safe(found.figure.name)}? The highest of them opposes any roll "
        "that names none. Players do not see your answer."
    )
    control = frame.control(RollControl.DEFENCE, found.record)
    most = min(len(options), OPPOSING_SKILLS)
    return Message(text, rows=[Menu("Defending skills", control, options, most=most)])
