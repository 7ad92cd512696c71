"""What a judge has chosen in a flow, and the plain values in which a flow describes itself."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple, Self

from bot.domain.sheets import Game
from bot.domain.stored import Stored


@dataclass(frozen=True)
class Choices(Stored):
    """What has been picked in each menu of a flow, and typed into each box of its form."""

    kind: ClassVar[str] = "judge's choices"

    values: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def several(self, name: str) -> tuple[str, ...]:
        return self.values.get(name, ())

    def text(self, name: str) -> str | None:
        return next(iter(self.several(name)), None)

    def number(self, name: str) -> int | None:
        """For a menu of numbers. A typed number needs checking first."""
        return None if (text := self.text(name)) is None else int(text)

    def setting(self, name: str, *values: str) -> Self:
        return replace(self, values=self.values | {name: values})


@dataclass(frozen=True, kw_only=True)
class OpenFlow(Stored):
    """One flow that a judge has begun."""

    kind: ClassVar[str] = "judge's flow"

    game: Game
    key: str
    choices: Choices = field(default_factory=Choices)
    on_options: bool = False
    """The panel shows the menus that are seldom needed."""
    pages: dict[str, int] = field(default_factory=dict)
    """The page that each long menu shows."""


class Item(NamedTuple):
    value: str
    label: str
    detail: str = ""


@dataclass(frozen=True)
class Selector:
    """A menu. One that has a single item, and has chosen it, asks nothing and is not shown."""

    name: str
    placeholder: str
    items: Sequence[Item]
    chosen: tuple[str, ...] = ()
    several: bool = False
    alone: str | None = None
    """Of several, the value that goes with no other."""

    @property
    def value(self) -> str | None:
        return next(iter(self.chosen), None)

    @property
    def asks(self) -> bool:
        return len(self.items) > 1 or bool(self.items and (self.several or not self.chosen))


def one_of(
    name: str, placeholder: str, items: Sequence[Item], choices: Choices, usual: str | None = None
) -> Selector:
    """A menu on the last choice if that is still offered, or else on the usual or the only one."""
    values = [item.value for item in items]
    wanted = (choices.text(name), usual, values[0] if len(values) == 1 else None)
    return Selector(name, placeholder, items, tuple(v for v in wanted if v and v in values)[:1])


class Box(NamedTuple):
    """A box of a flow's form. It may be left empty."""

    name: str
    label: str
    hint: str
    most: int


class Ending(NamedTuple):
    """A button that carries the flow out, after it has made one last choice if it names one."""

    label: str
    name: str = ""
    value: str = ""
    highlighted: bool = True


class Forecast(NamedTuple):
    """One line of chances: what they are for, and each name with its chance."""

    heading: str
    chances: Sequence[tuple[str, float]]
    note: str = ""


class Link(NamedTuple):
    """A button that leads to another feature's control."""

    label: str
    control: str
    subject: int = 0
    step: int = 0
    values: tuple[object, ...] = ()
