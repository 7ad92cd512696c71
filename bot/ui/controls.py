"""The ids that buttons, menus and forms carry. Old messages keep theirs, so names never change."""

from dataclasses import dataclass, field

import discord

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

    @property
    def custom_id(self) -> str:
        return f"{VERSION}:{self.name}:{self.subject}:{self.step}:{self.argument}"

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
    argument: str
    values: tuple[str, ...] = ()
    fields: dict[str, str] = field(default_factory=dict)

    @property
    def value(self) -> str:
        """A menu's one chosen value, or else a button's argument."""
        return self.values[0] if self.values else self.argument
