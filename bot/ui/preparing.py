"""How a command marks itself as one that a judge may prepare in an adventure."""

import functools
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

import discord
from discord import app_commands

from bot.core.prepared import Preparable
from bot.core.runner import UseCase
from bot.domain.commands import OptionSpec, Value
from bot.ui.cogs import Cog, Handler
from bot.ui.messages import Reply
from bot.ui.options import Suggested

Builder = Callable[..., UseCase[object]]

_MARK = "__prepared__"
_TYPES: dict[discord.AppCommandOptionType, type[Value]] = {
    discord.AppCommandOptionType.string: str,
    discord.AppCommandOptionType.integer: int,
    discord.AppCommandOptionType.boolean: bool,
}


@dataclass(frozen=True, kw_only=True)
class Prepared:
    """Marks a command as one that a step of an adventure may hold. It goes under `@command`.

    The command is then a static method that takes only its options, and returns its use case.
    Typing the command and running the step both call that method.
    """

    names: Mapping[str, tuple[str, ...] | None] = field(default_factory=dict)
    """The options that name characters, each with any options that make a one-off NPC of it."""
    new_names: bool = False
    """A name need not be anyone's, so only a near miss of a known one is a mistake."""
    checks: Mapping[str, Callable[[str], object]] = field(default_factory=dict)
    """For some options, what refuses a wrong text already when the step is written."""
    needs: Sequence[str] = ()
    """The options that a step asks for if they are left out, besides the required ones."""

    asks: Mapping[str, str] = field(default_factory=dict)
    """For some options, a better question than their description makes."""

    def __call__(self, build: Builder) -> Handler:
        @functools.wraps(build)
        async def handler(cog: Cog, interaction: discord.Interaction, **options: object) -> Reply:
            return await cog.dispatcher.play(interaction, build(**options))

        first = list(inspect.signature(handler, follow_wrapped=False).parameters.values())[:2]
        options = inspect.signature(build).parameters.values()
        vars(handler)["__signature__"] = inspect.Signature([*first, *options])
        return self.through(build)(handler)

    def through(self, build: Builder) -> Callable[[Handler], Handler]:
        """For a handler that does more than run what `build` returns, such as to fetch a file."""

        def mark(handler: Handler) -> Handler:
            setattr(handler, _MARK, (self, build))
            return handler

        return mark


def preparable_in(cog: type[Cog]) -> Iterator[tuple[str, Preparable]]:
    """A cog's marked commands by their whole names, with the options that Discord is told of."""
    group = cog.__cog_group_name__ if cog.__cog_is_app_commands_group__ else cog.extends
    for command in cog.__cog_app_commands__:
        if isinstance(command, app_commands.Command) and hasattr(command.callback, _MARK):
            yield f"{group or ''} {command.name}".lstrip(), _described(command)


def _described(command: app_commands.Command[Any, ..., Any]) -> Preparable:
    mark, build = getattr(command.callback, _MARK)
    declared = inspect.signature(command.callback).parameters
    options = {
        option.name: OptionSpec(
            name=option.name,
            question=mark.asks.get(option.name)
            or f"This command needs its “{option.name}”. {option.description}.",
            type=_TYPES[option.type],
            needed=option.required or option.name in mark.needs,
            least=None if option.min_value is None else int(option.min_value),
            most=None if option.max_value is None else int(option.max_value),
            choices=tuple(str(choice.value) for choice in option.choices),
            check=mark.checks.get(option.name),
        )
        for option in command.parameters
        if option.type in _TYPES
    }
    suggestions = {
        name: hint.source
        for name in options
        for hint in (declared[name].annotation, *get_args(declared[name].annotation))
        if isinstance(hint, Suggested)
    }
    return Preparable(
        options=options,
        use_case=build,
        suggestions=suggestions,
        names=mark.names,
        new_names=mark.new_names,
    )
