"""A slash command as a value, so that it can be written down now and run later."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

Value = str | int | bool


@dataclass(frozen=True)
class Command:
    """For example, `Command("scene add", {"name": "Goblin", "count": 4})`."""

    name: str
    options: Mapping[str, Value | None] = field(default_factory=dict)
    """An option that is None counts as left out when the command is written."""


@dataclass(frozen=True, kw_only=True)
class OptionSpec:
    """What a command declares about one of its options."""

    name: str
    question: str
    """What a step asks if it needs the option, and it was left out."""
    type: type[Value]
    needed: bool = False
    least: int | None = None
    most: int | None = None
    """With `least`, the bounds of a number or of a text's length."""
    choices: tuple[str, ...] = ()
    check: Callable[[str], object] | None = None
    """Raises a `Refusal` for a text that the command would never take."""


CommandSpecs = Mapping[str, Mapping[str, OptionSpec]]
"""The options of each command, in their declared order."""
