"""The names of a scene's controls."""

from enum import StrEnum

from bot.ui.controls import Control

ACT = Control("play.open")
"""Opens the panel of /play."""
NUDGE = "table.nudge"


class SceneControl(StrEnum):
    JOIN = "scene.join"
    PASS = "scene.pass"
    DETAILS = "scene.details"
    COUNTERS = "scene.counters"
    COUNTER_WHO = "scene.whose"
    COUNT = "scene.count"
    NEXT = "scene.next"
    PANEL = "scene.panel"
    PICK = "scene.pick"
    DO = "scene.do"
    CLEAR = "scene.clear"
    ADD = "scene.add"
    MOB_SIZE = "scene.mob_size"
    ENTER = "scene.enter"
    DROP = "scene.drop"
    BRING = "scene.bring"
    ORDER = "scene.order"
    PLACE = "scene.place"
    UNDO = "scene.undo"
    SHOW = "scene.show"
    END = "scene.end"
    FORM = "scene.form"
    SUBMIT = "scene.submit"
    FIX = "scene.fix"
