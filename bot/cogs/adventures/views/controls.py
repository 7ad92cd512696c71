"""The names of an adventure's controls."""

from enum import StrEnum

from bot.cogs.adventures.play.library import Opened
from bot.ui.controls import Control


class AdventureControl(StrEnum):
    LIST = "adventure.list"
    STARTER = "adventure.starter"
    OPEN = "adventure.open"
    PAGE = "adventure.page"
    RUN = "adventure.run"
    MARK = "adventure.mark"
    UNDO = "adventure.undo"
    ANSWER = "adventure.answer"
    TYPE = "adventure.type"
    PICK = "adventure.pick"
    FORECAST = "adventure.forecast"
    MORE = "adventure.more"
    RESTART = "adventure.restart"
    EXPORT = "adventure.export"
    IMPORT = "adventure.import"
    EDIT = "adventure.edit"
    WRITE = "adventure.write"
    RETRY = "adventure.retry"
    TITLE = "adventure.title"
    SHIFT = "adventure.shift"
    MOVE = "adventure.move"
    REMOVE = "adventure.remove"
    SAVE = "adventure.save"


def control(name: AdventureControl, opened: Opened, *values: object) -> Control:
    """It names the adventure and the table's turn, and carries the part before these values."""
    return Control(name, opened.adventure.id, opened.place.turn).carrying(opened.part.key, *values)
