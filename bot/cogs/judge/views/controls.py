"""The names of the controls of the judge's screen."""

from enum import StrEnum

from bot.ui.controls import Control
from bot.ui.messages import Button


class JudgeControl(StrEnum):
    HOME = "judge.home"
    MORE = "judge.more"
    GAME = "judge.game"
    ADD = "judge.add"
    RULE = "judge.rule"
    UNDO = "judge.undo"
    RECAP = "judge.recap"
    BEGIN = "judge.begin"
    PICK = "judge.pick"
    OPTIONS = "judge.options"
    FORM = "judge.form"
    FILL = "judge.fill"
    ADVENTURE = "judge.adventure"
    SAVE = "judge.save"
    FINISH = "judge.finish"


BACK = Button("Back", Control(JudgeControl.HOME))
