"""A player's private panels: the ready-made characters, their own, and the one that they took."""

from dataclasses import replace

from bot.cogs.acting.views import PlayControl
from bot.cogs.sheets.views import words
from bot.cogs.start.play.seating import Belongings, Offer, Seated, WhichGame
from bot.cogs.start.views import judging
from bot.core.roster.picking import label_code
from bot.domain import limits
from bot.domain.names import name_key
from bot.domain.people import Character
from bot.domain.sheets import Sheet
from bot.domain.wording import summary
from bot.domain.words import ranks_of
from bot.ui.controls import Control
from bot.ui.frame import NEXT
from bot.ui.messages import (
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
from bot.ui.pages import menu_page
from bot.ui.text import clip, safe
from bot.ui.welcome import StartControl as C

_DESCRIPTION = 200
_BEST = 3
_FILE = Button("From a file", Control(C.FILE))


def which_game(asked: WhichGame) -> Message:
    return judging.games(Control(C.MAKE if asked.making else C.PICK).carrying)


def offer(found: Offer) -> Message:
    free = [sheet for sheet in found.sheets if name_key(sheet.name) not in found.taken]
    lines = [f"**{safe(found.remark)}**\n"] * bool(found.remark)
    for sheet in found.sheets:
        player = found.taken.get(name_key(sheet.name))
        whose = f" · played by {safe(player.label)}" if player else ""
        lines.append(f"**{safe(sheet.name)}**{whose}\n{_described(sheet)}\n")
    buttons = [
        Button(
            sheet.name,
            Control(C.TAKE).carrying(found.game, label_code(sheet.name), found.solo),
            Style.PLAIN if at else Style.MAIN,
        )
        for at, sheet in enumerate(free or found.sheets)
    ]
    lines.append(f"{NEXT} Tap a name. You can rename them afterwards.")
    card = Card("Who will you be?", lines, Tone.WAITING)
    return Message(cards=[card], rows=button_rows(buttons))


def belongings(owned: Belongings) -> Message:
    def where(scope_id: int, *, in_dm: bool) -> str:
        return "here" if scope_id == owned.scope_id else "your DM" if in_dm else "another server"

    options = [
        Option(c.name, str(c.id), f"{c.game.full_name}, from {where(c.scope_id, in_dm=c.in_dm)}")
        for c in owned.found
    ]
    text = "You have no character for this table in any server."
    buttons = [replace(_FILE, style=Style.MAIN), Button("Pick a character", Control(C.PICK))]
    if owned.found:
        text, newest = "One from elsewhere is copied, and stays as it is there.", owned.found[0]
        taking = Control(C.BRING).carrying(0, newest.id)
        buttons = [Button(f"Bring {newest.name}", taking, Style.MAIN), _FILE]
    rows: list[Row] = [buttons]
    if options[1:]:
        turning = Control(C.BRING).carrying(owned.page)
        rows.append(Menu("Another of yours", turning, menu_page(options, owned.page)))
    lines = [f"{text} A file can be text, CSV, Excel or JSON."]
    return Message(cards=[Card("Bring your character", lines, Tone.WAITING)], rows=rows)


def file_form() -> Form:
    box = Field("file", "Your sheet", hint="Text, CSV, Excel or JSON", upload=True)
    return Form("Bring a file", Control(C.FILE), [box], Message("Tap again.", rows=[[_FILE]]))


def seated(state: Seated) -> Message:
    character = state.character
    onwards = (
        "Tap **Play**. From now on, /play is the one command that you need."
        if state.playing
        else "The judge begins soon, and you are pinged when it is your move. **Play** works "
        "at any time, and so does /play."
    )
    lines = [_described(character.sheet), "", f"{NEXT} {onwards}"]
    buttons = [
        Button("Play", Control(PlayControl.PLAY), Style.PLAIN if state.near_miss else Style.MAIN),
        Button("Rename", Control(C.RENAME, character.id)),
        Button("Sheet", Control(PlayControl.SHEET, character.id)),
        Button("Pick another", Control(C.PICK)),
    ]
    card = Card(f"You are {safe(character.name)}", lines, Tone.SUCCESS, portrait=character.actor)
    return words.asking(Message(cards=[card], rows=[buttons]), state.near_miss)


def rename_form(character: Character[Sheet]) -> Form:
    control = Control(C.RENAME, character.id)
    box = Field("name", "Name", character.name, most=limits.NAME_LENGTH)
    return Form("Rename", control, [box], Message("Tap again.", rows=[[Button("Rename", control)]]))


def _described(sheet: Sheet) -> str:
    """Its first note, or else what it is best at."""
    ranks = ranks_of(sheet)
    best = summary(sorted(ranks, key=lambda name: -ranks[name])[:_BEST])
    about = next(iter(sheet.notes), f"Best at {best}." if best else "")
    return safe(clip(about, _DESCRIPTION))
