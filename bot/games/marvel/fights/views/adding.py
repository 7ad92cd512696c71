"""The private panel from which NPCs come into a fight."""

from bot.domain import limits
from bot.games.marvel.fights.play.adding import AddPanel
from bot.games.marvel.fights.views.card import FightControl
from bot.games.marvel.loadouts import ONE_OFF_HEALTH
from bot.ui import frame
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, Field, Form, Menu, Message, Option, Row, Tone
from bot.ui.pages import menu_page
from bot.ui.text import safe

_COUNTS = range(1, 13)
_SCORES = range(1, 21)
_HEALTHS = range(1, 21)
_USUAL_SCORE = 4


def panel(shown: AddPanel) -> Message:
    record, later = shown.record, shown.later

    def control(name: FightControl, *, later: bool = later) -> Control:
        return frame.control(name, record, shown.page, shown.count, later)

    lines = [f"**{safe(shown.remark)}**"] * bool(shown.remark)
    rows: list[Row] = []
    if shown.sheets:
        fate = "is saved as a step of an adventure" if later else "comes in"
        lines.append(f"Pick a sheet, and it {fate}. For a mob, first pick how many.")
        sheets = menu_page([Option(each.name, str(each.id)) for each in shown.sheets], shown.page)
        rows += [
            Menu("How many", control(FightControl.MOB_SIZE), _counts(shown.count)),
            Menu("Bring in…", control(FightControl.ADD), sheets),
        ]
    lines.append("**One-off** makes an NPC from a name and a score.")
    buttons = [Button("One-off", control(FightControl.ONE_OFF))]
    if shown.judge:
        switch = control(FightControl.ADD, later=not later)
        buttons.append(Button("Add now instead" if later else "Save for later", switch))
        buttons.append(Button("Back", frame.control(frame.RecordControl.JUDGE, record)))
    title = "Who is saved for later?" if later else "Who comes in?"
    card = Card(title, lines, Tone.WAITING, frame.footer(record))
    return Message(cards=[card], rows=[*rows, buttons])


def one_off(shown: AddPanel) -> Form:
    def numbers(name: str, label: str, hint: str, offered: range, usual: int) -> Field:
        options = [Option(str(n), str(n), chosen=n == usual) for n in offered]
        return Field(name, label, hint=hint, options=options)

    pool = "Its points, which it splits between attack and defense"
    fields = [
        Field("name", "Name", hint="Such as Thug", most=limits.NAME_LENGTH),
        numbers("score", "Score", pool, _SCORES, _USUAL_SCORE),
        numbers("health", "Health", "It is down at 0", _HEALTHS, ONE_OFF_HEALTH),
        Field("count", "How many", options=_counts(shown.count)),
    ]
    control = frame.control(
        FightControl.ONE_OFF, shown.record, shown.page, shown.count, shown.later
    )
    return Form("A one-off NPC", control, fields, panel(shown))


def _counts(chosen: int) -> list[Option]:
    return [
        Option(f"A mob of {n}" if n > 1 else "Just one", str(n), chosen=n == chosen)
        for n in _COUNTS
    ]
