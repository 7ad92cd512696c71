"""The ids that buttons, menus and forms carry. Old messages keep theirs, so names never change."""

from dataclasses import dataclass, field

import discord

from bot.domain.arguments import SEPARATOR, pack
from bot.domain.refusals import Refusal

VERSION = "1"


@dataclass(frozen=True, slots=True)
class Control:
    """Written as `version:name:subject:step:argument`."""

    name: str
    subject: int = 0
    """The id of a record, a draft or a character."""
    step: int = 0
    argument: str = ""
    """Packed from the values that its handler declares."""

    @property
    def custom_id(self) -> str:
        return f"{VERSION}:{self.name}:{self.subject}:{self.step}:{self.argument}"

    def carrying(self, *values: object, separator: str = SEPARATOR) -> "Control":
        return Control(self.name, self.subject, self.step, pack(*values, separator=separator))

    @classmethod
    def parse(cls, custom_id: str) -> "Control":
        match custom_id.split(":", 4):
            case [version, name, subject, step, argument] if (
                version == VERSION and subject.isdecimal() and step.isdecimal()
            ):
                return cls(name, int(subject), int(step), argument)
        raise UnknownControl


class UnknownControl(Refusal):
    def __init__(self) -> None:
        super().__init__("This release does not know that button. /table card shows a card afresh.")


@dataclass(frozen=True)
class Click:
    """A tapped button, a choice in a menu, or a submitted form."""

    interaction: discord.Interaction
    subject: int
    step: int
    fields: dict[str, str] = field(default_factory=dict)
    """What was typed into each of a form's boxes."""
    picked: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The values that were picked in each of a form's menus."""
