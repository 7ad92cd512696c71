"""What the log holds: facts, which are put into words only when someone reads them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import ClassVar

from bot.domain.audience import EVERYONE, Viewer
from bot.domain.highlights import Details, Highlight, Mark
from bot.domain.people import Actor, told_apart
from bot.domain.stored import Stored
from bot.domain.wording import listed, runs_of, summary

Faces = tuple[tuple[int, int], ...]
"""Rolled dice, each as (sides, face)."""
Word = str | int | tuple[str, ...]
"""A number, or what a user typed: a title, a task, the names of some skills."""

DEEDS: dict[str, "Deed"] = {}

_BLANK = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[([^]]*)\]")
_NAMES_IN_A_LINE = 30
_NAMES_IN_A_STEP = 4


@dataclass(frozen=True)
class Line:
    """An event in words. It reads as its subject, or else its user's name, and then its text."""

    text: str
    subject: str | None = None
    details: Details = field(default_factory=Details)


class Event(Stored):
    """Something that happened. It refers to people and characters only by `Actor`."""

    def tell(self, viewer: Viewer) -> Line:
        """With no number that is hidden from this viewer."""
        raise NotImplementedError

    @property
    def key(self) -> str:
        """What the log's queries know it by."""
        return self.kind

    @property
    def step_name(self) -> str:
        """What follows "undoes" in public, as in "exchange 2" or "adding Thug"."""
        return ""

    @property
    def faces(self) -> Faces:
        """The fair faces that everyone who reads it may know."""
        return ()


@dataclass(frozen=True)
class Deed:
    """A kind of event that one sentence tells. Calling it with its blanks gives the event.

    In a sentence, `{name}` is a blank, and a part in [brackets] is left out if a blank in it is
    empty. The reader fills in `{record}`, `{headline}` and, from the blank `undone`, `{step}`.
    """

    key: str
    """Rows carry it, so it never changes."""
    sentence: str
    step: str = ""
    """Its name, if an undo can take it back."""
    veiled: tuple[str, str] | None = None
    """The sentence and the step's name for a reader from whom all of `who` are hidden."""
    by_who: bool = False
    """Its subject is the character `who`, and not the user."""
    highlights: Callable[["Done"], Iterable[Highlight]] = lambda _: ()

    def __post_init__(self) -> None:
        if DEEDS.setdefault(self.key, self) is not self:
            raise TypeError(f"two deeds are called {self.key!r}")

    def __call__(self, **blanks: Actor | Sequence[Actor] | Word | None) -> "Done":
        people: list[tuple[str, tuple[Actor, ...]]] = []
        words: list[tuple[str, Word]] = []
        for name, value in blanks.items():
            if isinstance(value, Actor):
                people.append((name, (value,)))
            elif isinstance(value, str | int):
                words.append((name, value))
            elif value and isinstance(value[0], Actor):
                people.append((name, tuple(a for a in value if isinstance(a, Actor))))
            elif value:
                words.append((name, tuple(map(str, value))))
        return Done(self.key, tuple(people), tuple(words))


@dataclass(frozen=True)
class Done(Event):
    """A deed with its blanks filled."""

    kind: ClassVar[str] = "deed"

    deed: str
    people: tuple[tuple[str, tuple[Actor, ...]], ...] = ()
    words: tuple[tuple[str, Word], ...] = ()

    @property
    def key(self) -> str:
        return self.deed

    def actors(self, blank: str = "who") -> tuple[Actor, ...]:
        return dict(self.people).get(blank, ())

    def word(self, blank: str) -> str:
        value = dict(self.words).get(blank) or ""
        return listed(value) if isinstance(value, tuple) else str(value)

    def has_blank(self, blank: str) -> bool:
        return blank in _BLANK.findall(DEEDS[self.deed].sentence)

    def given(self, **words: Word) -> "Done":
        return replace(self, words=(*self.words, *words.items()))

    def tell(self, viewer: Viewer) -> Line:
        deed = DEEDS[self.deed]
        details = Details(task=self.word("task") or None, highlights=tuple(deed.highlights(self)))
        subject = self.actors()[0].label if deed.by_who else None
        return Line(self._filled(self._sentences(viewer)[0]), subject, details)

    @property
    def step_name(self) -> str:
        return self._filled(self._sentences(EVERYONE)[1], _NAMES_IN_A_STEP)

    def _sentences(self, viewer: Viewer) -> tuple[str, str]:
        deed = DEEDS[self.deed]
        if deed.veiled and not any(map(viewer.unveils, self.actors())):
            return deed.veiled
        return deed.sentence, deed.step

    def _filled(self, sentence: str, most: int = _NAMES_IN_A_LINE) -> str:
        def value(blank: str) -> str:
            return names_of(self.actors(blank), most) or self.word(blank)

        kept = _OPTIONAL.sub(
            lambda part: part[1] * all(map(value, _BLANK.findall(part[1]))), sentence
        )
        return _BLANK.sub(lambda blank: value(blank[1]), kept)


def marking(mark: Mark) -> Callable[[Done], Iterable[Highlight]]:
    """For a deed of which a recap says the same of each of `who`."""
    return lambda done: (Highlight(mark, actor.label, done.word("task")) for actor in done.actors())


def user(user_id: int) -> Actor:
    """A person, as an event refers to them."""
    return Actor("", user_id)


def names_of(actors: Sequence[Actor], most: int | None = None) -> str:
    """As in "Ayla and Goblin 1–3"."""
    names: list[str] = []
    labelled = zip(actors, told_apart(actors), strict=True)
    for mob, pairs in groupby(labelled, lambda pair: pair[0].mob):
        members, labels = zip(*pairs, strict=True)
        names += [f"{mob} {runs_of([actor.number for actor in members])}"] if mob else labels
    return summary(names, most) if most and len(names) > most else listed(names)
