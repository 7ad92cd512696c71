"""What a handler may answer with. These are plain values; `payloads` fits them to Discord."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum, IntEnum

from bot.core.context import Notice, Post
from bot.domain.people import Actor
from bot.ui.controls import Control
from bot.ui.text import safe

MESSAGE_ROWS = 5
ROW_BUTTONS = 5
MENU_OPTIONS = 25


class Tone(IntEnum):
    """The colour of a card's edge."""

    INFO = 0x5865F2
    WAITING = 0xF0B232
    SUCCESS = 0x23A55A
    FAILURE = 0xDA373C
    MUTED = 0x80848E
    SPEECH = 0xB57EDC
    """Only for what a user wrote."""


class Style(Enum):
    MAIN = 1
    PLAIN = 2
    GOOD = 3
    DANGER = 4


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    description: str | None = None
    """Alt text."""


@dataclass(frozen=True)
class Section:
    """An embed's field. A phone shows those that are `beside` each other one below another."""

    heading: str
    lines: Sequence[str]
    beside: bool = False


@dataclass(frozen=True)
class Card:
    """An embed. Its title and lines are Markdown, so users' text goes through `safe`."""

    title: str
    lines: Sequence[str] = ()
    tone: Tone = Tone.INFO
    footer: str = ""
    """Plain text."""
    picture: File | None = None
    _: KW_ONLY
    author: str = ""
    """Plain text, in small type above the title."""
    sections: Sequence[Section] = ()
    portrait: Actor | None = None
    """Whose portrait to show, if they have one."""
    handout: int | None = None
    """The id of the record whose stored picture to show."""


@dataclass(frozen=True)
class Button:
    label: str
    control: Control
    style: Style = Style.PLAIN
    disabled: bool = False
    lasting: bool = False
    """It stays with what a card announced, when a newer card takes over."""
    spare: bool = False
    """On a card with too many buttons, it always goes behind More."""
    whose: tuple[int, ...] | None = None
    """The users to whom More shows it, besides the judges. None is for anyone."""


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    placeholder: str
    control: Control
    options: Sequence[Option]
    picks: int = 1
    most: int | None = None
    """More than `picks`, if any number up to this may be picked."""


Row = Sequence[Button] | Menu


@dataclass(frozen=True)
class Message:
    text: str = ""
    """Markdown."""
    cards: Sequence[Card] = ()
    rows: Sequence[Row] = ()
    files: Sequence[File] = ()
    private: bool = True
    pings: tuple[int, ...] = ()


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    value: str = ""
    hint: str | None = None
    most: int = 100
    long: bool = False
    required: bool = True
    options: Sequence[Option] = ()
    """These make it a menu, in which up to `picks` may be picked."""
    picks: int = 1
    upload: bool = False
    """It takes one file."""


@dataclass(frozen=True)
class Form:
    title: str
    control: Control
    fields: Sequence[Field]
    instead: Message
    """Sent when a form cannot be shown, as after a deferral or another form. It has a button."""


Response = Message | Form | None


@dataclass(frozen=True)
class Reply:
    """All that one interaction leads to."""

    response: Response = None
    news: Sequence[Notice | Post | Message] = ()
    """What is posted after the response, in this order."""
    redraws: Sequence[int] = ()
    aside: bool = False
    """The response leaves the panel that was clicked as it is."""
    through_channel: bool = False
    """What is public goes without Discord's "used /command" line, where the bot may post."""


LATER = Field(
    "later",
    "When",
    required=False,
    options=(Option("Now", "now", chosen=True), Option("Save for later", "later")),
)
"""For a judge's form, whose result can be kept as a step of an adventure."""


def spare(button: Button) -> Button:
    return replace(button, spare=True)


def line(text: str) -> Message:
    """A private message of plain text."""
    return Message(safe(text))


def button_rows(buttons: Iterable[Button]) -> list[Row]:
    every = list(buttons)
    return [every[at : at + ROW_BUTTONS] for at in range(0, len(every), ROW_BUTTONS)]
