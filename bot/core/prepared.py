"""The commands that a judge may prepare, as their own declarations describe them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.core.context import Context
from bot.core.registry import Once
from bot.core.runner import UseCase
from bot.core.suggestions import Options, Suggestions
from bot.domain.commands import CommandSpecs, OptionSpec


@dataclass(frozen=True, kw_only=True)
class Preparable:
    options: Mapping[str, OptionSpec]
    use_case: Callable[..., UseCase[object]]
    """Is given the options by name, and returns the use case that the typed command runs."""
    suggestions: Mapping[str, Callable[[Context, str, Options], Suggestions]]
    names: Mapping[str, tuple[str, ...] | None]
    """The options that name characters, each with any options that make a one-off NPC of it."""
    new_names: bool
    """A name need not be anyone's, so only a near miss of a known one is a mistake."""


PREPARABLE: Once[str, Preparable] = Once()
"""By the command's whole name, such as "scene add"."""


def specs() -> CommandSpecs:
    return {name: command.options for name, command in PREPARABLE.items()}
