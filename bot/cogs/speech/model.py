"""A post: what was said, by whom, and to whom."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain.audience import Viewer
from bot.domain.events import Event, Line
from bot.domain.highlights import Details, Highlight, Mark
from bot.domain.people import TYPED_MENTION, Actor, mention, told_apart
from bot.domain.questions import Request
from bot.domain.records import State

THE_JUDGE = "the judge"


@dataclass(frozen=True, kw_only=True)
class SayRequest(Request):
    """The options of /say. With no `text`, it opens the form."""

    kind: ClassVar[str] = "SayRequest"

    text: str | None = None
    character: str | None = None
    """If nobody is named, a judge narrates and a player speaks as their active character."""
    to: str | None = None
    picture: str | None = None
    """A handout that has been shrunk already, as WebP in Base64."""
    narration: bool = False
    """It is narration whoever asks, so only a judge may post it."""
    unlisted: bool = False
    """The judge has said that `character` is no slip, though nobody has that name."""
    listener_ids: tuple[int, ...] = ()
    """The characters that were picked in the form. A 0 stands for the judge."""


@dataclass(frozen=True, kw_only=True)
class Said(Event):
    kind: ClassVar[str] = "said"

    text: str
    """Its author's Markdown."""
    speaker: Actor | None = None
    """None for narration."""
    whisper: bool = False
    listeners: tuple[Actor, ...] = ()
    picture: bool = False

    def tell(self, viewer: Viewer) -> Line:
        text = TYPED_MENTION.sub(lambda typed: mention(int(typed[1])), self.text)
        listeners = tuple(told_apart(self.listeners)) or (THE_JUDGE,) * self.whisper
        details = Details(targets=listeners, highlights=(Highlight(Mark.HANDOUT),) * self.picture)
        return Line(text, self.speaker.label if self.speaker else None, details)


@dataclass(frozen=True, kw_only=True)
class Speech(State):
    kind: ClassVar[str] = "post"
    card_is_public: ClassVar[bool] = True
    is_play: ClassVar[bool] = False

    said: Said
    author: str
    """The display name of whoever wrote it."""
    edited: bool = False

    @property
    def headline(self) -> str:
        if self.said.whisper:
            return "a whisper"
        return f"what {self.said.speaker.label} said" if self.said.speaker else "a post"

    def is_for(self, user_id: int | None) -> bool:
        return any(listener.user_id == user_id for listener in self.said.listeners)
