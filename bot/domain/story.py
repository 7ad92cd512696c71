"""The lines of the log that tell what happened, as a recap and the Markdown export give them."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.domain.highlights import Highlight, Mark
from bot.domain.log import Entry, Topic
from bot.domain.wording import summary

ATTACKS = (Mark.LANDED, Mark.STOPPED, Mark.MISSED)

_OF_SEVERAL = {Mark.CAME: "came in", Mark.OUT: "went out", Mark.BACK: "came back in"}
_NAMES = 6


@dataclass(frozen=True)
class Beat:
    """One thing that happened, in plain text: `who`, and then what they did."""

    who: str
    what: str


def highlights_of(entry: Entry, *marks: Mark) -> list[Highlight]:
    return (
        [each for each in entry.details.highlights if each.mark in marks] if entry.details else []
    )


def speaking(entry: Entry) -> str:
    """What stands between who spoke and their words, such as "whispers to Ayla"."""
    listeners = entry.details.targets if entry.details else ()
    verb = "says" if entry.subject else "narrates"
    if listeners:
        verb = f"whispers to {summary(listeners, _NAMES)}"
    if not highlights_of(entry, Mark.HANDOUT):
        return verb
    return f"{verb}, with a picture" if entry.text or listeners else "shows a picture"


def beats(entry: Entry) -> Iterator[Beat]:
    """What a line that is no speech adds to the story. Single blows and bookkeeping add nothing."""
    if entry.struck or not entry.details or highlights_of(entry, Mark.SCENE_START):
        return
    task = entry.details.task
    fighting = highlights_of(entry, *ATTACKS) or entry.details.targets
    for roll in highlights_of(entry, Mark.SUCCESS, Mark.FAILURE) if task or not fighting else ():
        verb = "succeeded" if roll.mark is Mark.SUCCESS else "failed"
        purpose = task or roll.what
        yield Beat(roll.who or entry.who, f"{verb}: {purpose}" if purpose else verb)
    for mark, verb in _OF_SEVERAL.items():
        if names := [each.who for each in highlights_of(entry, mark)]:
            yield Beat(summary(names, _NAMES), verb)
    for win in highlights_of(entry, Mark.WON):
        yield Beat(win.who, f"won {win.what}")
    for change in highlights_of(entry, Mark.ITEM):
        yield Beat(change.who, change.what)


def is_speech(entry: Entry) -> bool:
    return entry.topic is Topic.SPEECH
