"""Taking one user out of the games and log lines that others still need.

Only who a person is changes. A skill, counter, task or character keeps its name, even when that
is also the user's display name.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar, cast

from bot.domain.highlights import Details, Highlight, Mark
from bot.domain.people import FORGOTTEN, FORMER_PLAYER, Actor
from bot.domain.records import State
from bot.domain.rewrite import map_leaves

T = TypeVar("T")

_SHORTEST_NAME = 3
_QUOTED = "“[^”]*”"
_NOT_AS_A_SKILL = r"(?<!rolls )(?<!with )(?<!'s )(?<!under )(?<!Goal: )(?<!, )(?<!\(){}(?!, length)"
"""Finds a name except where the bot's sentences put a skill, a move, a condition or a goal."""


class Forgetting:
    """One user, in one server."""

    def __init__(self, user_id: int, names: Iterable[str], characters: Iterable[str]) -> None:
        """`names` are their display names, and `characters` the sheets that have one of these."""
        self.user_id = user_id
        self.names = frozenset(names)
        self.characters = frozenset(characters)
        self._ids = re.compile(f"\x02@{user_id}\x03|<@!?{user_id}>|(?<!\\d){user_id}(?!\\d)")

    def text(self, text: str) -> str:
        """The text without the user's id, which stands there when they are mentioned."""
        return self._ids.sub(FORMER_PLAYER, text)

    def value(self, value: T) -> T:
        """A stored value with the user's part in it kept, as that of a former player."""
        return map_leaves(value, self._leaf)

    def state(self, state: State) -> State:
        """As `value`, for a game. Its flags are sentences, which may name the user."""
        if flags := getattr(state, "flags", ()):
            flags = tuple(map(Sentences.of_game(self, state).text, flags))
            state = replace(cast("Any", state), flags=flags)
        return self.value(state)

    def is_in_person(self, actor: Actor) -> bool:
        """Whether the actor is the user with no sheet, who goes by their display name."""
        return actor.user_id == self.user_id and actor.sheetless

    def _leaf(self, leaf: object) -> object:
        if isinstance(leaf, Actor):
            name = FORMER_PLAYER if self.is_in_person(leaf) else self.text(leaf.name)
            return replace(leaf, user_id=self.value(leaf.user_id), name=name)
        # An exact match of types leaves the members of enums alone.
        if type(leaf) is str:
            return self.text(leaf)
        return FORGOTTEN if type(leaf) is int and leaf == self.user_id else leaf


class Sentences:
    """Rewrites stored sentences. Nothing else seeks a display name within text.

    The bot writes a display name into a sentence only where the user played with no sheet, and
    as "@name" in an exported campaign. So the name is sought nowhere else.
    """

    def __init__(
        self,
        forgetting: Forgetting,
        names: Iterable[str] = (),
        game_words: Iterable[str] = (),
        characters: Iterable[str] = (),
    ) -> None:
        """`names` stand for the user here, unless they are part of the game's own words."""
        self._forgetting = forgetting
        self._names = frozenset(names) - frozenset(characters)
        sought = [n for n in self._names if len(n) >= _SHORTEST_NAME and not n.isdecimal()]
        words = {*game_words, *characters}
        longer = (word for word in words - self._names if any(name in word for name in sought))
        kept = "|".join((_QUOTED, *map(re.escape, _longest_first(longer))))
        people = [
            (_NOT_AS_A_SKILL if name in words else "{}").format(re.escape(name))
            for name in _longest_first(sought)
        ]
        self._pattern = re.compile(rf"(?<!\w)(?:({kept})|{'|'.join(people) or '(?!)'})(?!\w)")

    @classmethod
    def of_game(cls, forgetting: Forgetting, state: State) -> "Sentences":
        """For the lines and flags of one roll or game."""
        in_person = [actor for actor in state.actors if forgetting.is_in_person(actor)]
        if not in_person:
            return cls(forgetting)
        leaves: list[object] = []

        def collect(leaf: object) -> object:
            leaves.append(leaf)
            return leaf

        map_leaves(state, collect)
        flags = getattr(state, "flags", ())
        return cls(
            forgetting,
            names={*forgetting.names, *(actor.name for actor in in_person if actor.name)},
            game_words=[leaf for leaf in leaves if type(leaf) is str and leaf not in flags],
            characters=[a.name for a in leaves if isinstance(a, Actor) and not a.sheetless],
        )

    @classmethod
    def of_lone_line(cls, forgetting: Forgetting, details: Details | None) -> "Sentences":
        """For a line with no record, of which only the lifting of a lock can name a person."""
        marked = details.highlights if details else ()
        holders = {each.who for each in marked if each.mark is Mark.LIFTED} & forgetting.names
        return cls(forgetting, holders, holders, forgetting.characters)

    @classmethod
    def of_imported_line(cls, forgetting: Forgetting, author: str | None) -> "Sentences":
        """`author` is given if they made a roll with no sheet. Its text does not name them."""
        sentences = cls(forgetting, [f"@{name}" for name in forgetting.names])
        sentences._names |= forgetting.names & {author}
        return sentences

    def text(self, text: str) -> str:
        text = self._pattern.sub(lambda found: found[1] or FORMER_PLAYER, text)
        return self._forgetting.text(text)

    def name(self, name: str) -> str:
        """As `text`, for a text that is nothing but who someone is."""
        return FORMER_PLAYER if name in self._names else self.text(name)

    def details(self, details: Details) -> Details:
        highlights = tuple(self._highlight(each, details.task) for each in details.highlights)
        targets = tuple(map(self.name, details.targets))
        return self._forgetting.value(replace(details, targets=targets, highlights=highlights))

    def _highlight(self, highlight: Highlight, task: str | None) -> Highlight:
        what = highlight.what
        if highlight.mark in (Mark.LANDED, Mark.STOPPED, Mark.WON) and what != task:
            what = self.name(what)
        return replace(highlight, who=self.name(highlight.who), what=what)


def _longest_first(texts: Iterable[str]) -> list[str]:
    return sorted(texts, key=len, reverse=True)
