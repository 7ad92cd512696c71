"""The buttons with which a table begins. Greetings and refusals carry them too."""

from enum import StrEnum

from bot.ui.controls import Control
from bot.ui.messages import Button, Style


class StartControl(StrEnum):
    JUDGE = "start.judge"
    GAME = "start.game"
    ADVENTURE = "start.adventure"
    BEGIN = "start.begin"
    SOLO = "start.solo"
    PICK = "start.pick"
    TAKE = "start.take"
    MAKE = "start.make"
    NAME = "start.name"
    BRING = "start.bring"
    FILE = "start.file"
    RENAME = "start.rename"


def buttons(*, judged: bool, subject: int = 0) -> list[Button]:
    """The judge's comes first until the table has one."""
    first = Style.MAIN if judged else Style.PLAIN
    for_players = [
        Button("Pick a character", Control(StartControl.PICK, subject), first),
        Button("Make my own", Control(StartControl.MAKE, subject)),
        Button("Bring mine", Control(StartControl.BRING, subject)),
    ]
    judge = Button("Be the judge", Control(StartControl.JUDGE, subject), Style.MAIN)
    return for_players if judged else [judge, *for_players]
