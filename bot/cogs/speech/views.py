"""A post's card, and the forms that write and edit one."""

from enum import StrEnum

from bot.cogs.speech.model import THE_JUDGE, SayRequest, Speech
from bot.cogs.speech.play.saying import Composing
from bot.domain import limits, prose
from bot.domain.audience import Viewer
from bot.domain.people import told_apart
from bot.domain.questions import Asked
from bot.domain.records import Record
from bot.domain.wording import listed
from bot.ui import frame, questions
from bot.ui.controls import Control
from bot.ui.messages import (
    LATER,
    MENU_OPTIONS,
    Button,
    Card,
    Field,
    Form,
    Message,
    Option,
    Style,
    Tone,
)
from bot.ui.text import safe

_HINT = "**Bold**, *italics* and ||spoilers|| work."


class SayControl(StrEnum):
    OPEN = "say.open"
    POST = "say.post"
    READ = "say.read"
    EDIT = "say.edit"
    SAVE = "say.save"
    DELETE = "say.delete"
    CONFIRM = "say.delete.confirm"
    KEEP = "say.keep"


SAY_BUTTON = Button("Say", Control(SayControl.OPEN))
"""For any private panel. It opens the form, and leaves the panel as it is."""


def card(record: Record[Speech], viewer: Viewer) -> Message:
    """No result of the bot's has this colour, or says who wrote it."""
    speech, said = record.state, record.state.said
    if not record.stands:
        gone = Card("", ["This post was deleted."], Tone.MUTED, record.name)
        return Message(cards=[gone])
    if not (viewer.sees(record.audience) or speech.is_for(viewer.user_id)):
        return _stub(record)
    name = said.speaker.name if said.speaker else "Narration"
    if said.whisper:
        name += f" · a whisper to {listed(told_apart(said.listeners)) or THE_JUDGE}"
    footer = [f"Written by {speech.author}", record.name, *["edited"] * speech.edited]
    shown = Card(
        "",
        [prose.for_discord(said.text)],
        Tone.SPEECH,
        " · ".join(footer),
        author=name,
        portrait=said.speaker,
        handout=record.id if said.picture else None,
    )
    theirs = viewer.user_id in (None, record.user_id)
    buttons = [Button("Edit", frame.control(SayControl.EDIT, record))] * theirs
    if theirs or viewer.judge:
        buttons.append(Button("Delete", frame.control(SayControl.DELETE, record)))
    return Message(cards=[shown], rows=[buttons])


def composing(asked: Asked[Composing]) -> Form | Message:
    draft, prompt, request = asked.draft, asked.prompt, asked.draft.value
    assert isinstance(request, SayRequest)
    write = questions.answer_control(draft, "write")
    if prompt.problem:
        text = f"{safe(prompt.problem)}\nNothing was posted, and what you typed is kept."
        return Message(text, rows=[[Button("Reopen the form", write, Style.MAIN)]])
    fields = []
    if prompt.speakers[1:]:
        options = [Option(*pair, chosen=not at) for at, pair in enumerate(prompt.speakers)]
        fields.append(Field("speaker", "Who speaks", options=options[:MENU_OPTIONS]))
    fields.append(_words("".join(request.form), required=not request.picture))
    if prompt.any_name:
        hint = "Any name, with a sheet or without"
        most = limits.NAME_LENGTH
        fields.append(Field("name", "Or speak as", hint=hint, most=most, required=False))
    if prompt.listeners:
        picked = set(map(str, request.listener_ids))
        options = [Option(*pair, chosen=pair[1] in picked) for pair in prompt.listeners]
        fields.append(
            Field(
                "to",
                "Whisper to",
                hint="Pick nobody for the whole table to read it.",
                required=False,
                options=options[:MENU_OPTIONS],
                picks=limits.CHARACTERS_PER_CARD,
            )
        )
    fields += [LATER] * (prompt.any_name and not request.picture)
    verb = "Say" if request.to is None else "Whisper"
    title = f"{verb} as {prompt.speaker}" if prompt.speaker else f"{verb} something"
    instead = Message(
        "Your post is ready to write.", rows=[[Button("Write it", write, Style.MAIN)]]
    )
    return Form(title, Control(SayControl.POST, draft.id), fields, instead)


def editing(record: Record[Speech]) -> Form:
    said = record.state.said
    again = Button("Edit it", frame.control(SayControl.EDIT, record), Style.MAIN)
    instead = Message(f"{record.name} is ready to edit.", rows=[[again]])
    box = _words(said.text, required=not said.picture)
    return Form(f"Edit {record.name}", frame.control(SayControl.SAVE, record), [box], instead)


def deleting(record: Record[Speech]) -> Message:
    buttons = [
        Button("Delete", frame.control(SayControl.CONFIRM, record), Style.DANGER),
        Button("Keep it", Control(SayControl.KEEP)),
    ]
    return Message(f"Delete {record.name}? It leaves the log too, for good.", rows=[buttons])


def _words(text: str, *, required: bool) -> Field:
    return Field("text", "The words", text, _HINT, prose.LENGTH, long=True, required=required)


def _stub(record: Record[Speech]) -> Message:
    """It names no NPC, and not who speaks, since the table may not know of them."""
    players = told_apart([each for each in record.state.said.listeners if not each.npc])
    whom = f"**{safe(listed(players))}**" if players else THE_JUDGE
    footer = f"Written by {record.state.author} · {record.name}"
    shown = Card("", [f"A whisper for {whom}."], Tone.SPEECH, footer)
    read = Button("Read", frame.control(SayControl.READ, record), Style.MAIN)
    return Message(cards=[shown], rows=[[read]])
