"""The judge's private panels, from the choice of a game to Begin."""

from collections.abc import Callable

from bot.cogs.adventures.views.controls import AdventureControl
from bot.cogs.start.play import judging, part
from bot.domain.sheets import Game
from bot.ui.controls import Control
from bot.ui.frame import NEXT
from bot.ui.messages import MENU_OPTIONS, Button, Card, Menu, Message, Option, Row, Style, Tone
from bot.ui.text import safe
from bot.ui.welcome import StartControl as C

_BACK = Button("Back", Control(C.JUDGE))


def games(control: Callable[[Game], Control]) -> Message:
    lines = [f"**{game.full_name}**\n{part.of(game).pitch}\n" for game in Game]
    buttons = [
        Button(game.full_name, control(game), Style.PLAIN if at else Style.MAIN)
        for at, game in enumerate(Game)
    ]
    return Message(cards=[Card("Which game?", lines, Tone.WAITING)], rows=[buttons])


def which_game(asked: judging.WhichGame) -> Message:
    return games(Control(C.GAME).carrying)


def which_adventure(asked: judging.WhichAdventure) -> Message:
    game, choosing = asked.game, Control(C.ADVENTURE)
    lines = [
        f"**{safe(asked.starter)}** is a ready story of about an hour. It teaches you the rules "
        "as you go, one tap at a time.",
        "**Empty table** is for a story that you make up yourself.",
    ]
    starter = Button(asked.starter, choosing.carrying(game), Style.MAIN)
    others = [Button("Empty table", choosing.carrying(game, 0))]
    if part.of(game).solo:
        lines.append("**Fight solo** needs nobody else. The bot plays your opponent.")
        others.append(Button("Fight solo", Control(C.SOLO).carrying(game)))
    rows: list[Row] = [[starter], [*others, _BACK]]
    if asked.own:
        options = [Option(each.name, str(each.id)) for each in asked.own[:MENU_OPTIONS]]
        rows.append(Menu("One of your own adventures", choosing.carrying(game, -1), options))
    return Message(cards=[Card("What will you run?", lines, Tone.WAITING)], rows=rows)


def waiting(state: judging.Waiting) -> Message:
    opened = state.adventure
    lines = [f"**{safe(state.remark)}**"] * bool(state.remark)
    lines += [
        "Each player now taps **Pick a character** on the welcome card, which lists them.",
        f"{NEXT} Tap **Begin** when they have sat down. Anyone can still join later.",
    ]
    buttons = [Button("Begin", Control(C.BEGIN), Style.MAIN)]
    if opened:
        buttons.append(Button("Read it first", Control(AdventureControl.OPEN, opened.adventure.id)))
    title = safe(opened.adventure.name) if opened else "An empty table"
    return Message(cards=[Card(title, lines, Tone.WAITING)], rows=[[*buttons, _BACK]])
