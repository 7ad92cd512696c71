"""Options that several commands share: their ranges, autocomplete and descriptions."""

from collections.abc import Callable
from typing import Any, cast

import discord
from discord import app_commands
from discord.app_commands import Transform

from bot.core import suggestions
from bot.core.context import Context
from bot.core.suggestions import Options, Suggestions
from bot.ui.dispatcher import Dispatcher


class Suggested(app_commands.Transformer[Any]):
    """A text option with autocomplete. Any text is accepted, suggested or not."""

    def __init__(self, source: Callable[[Context, str, Options], Suggestions]) -> None:
        self.source = source

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        dispatcher: Dispatcher = cast("Any", interaction.client).dispatcher
        typed = dict(iter(interaction.namespace))
        found = await dispatcher.suggest(
            interaction, lambda ctx: self.source(ctx, str(value), typed)
        )
        return cast("list[Any]", found)


OwnCharacter = Transform[str, Suggested(suggestions.own_characters)]
PlayableCharacter = Transform[str, Suggested(suggestions.playable_characters)]
KnownCharacter = Transform[str, Suggested(suggestions.known_characters)]
SeveralCharacters = Transform[str, Suggested(suggestions.several_characters)]
Numbered = Transform[str, Suggested(suggestions.numbered)]

DESCRIPTIONS = {
    "character": "Which character, if not your active one",
    "secret": "Show the result only to you and the judges",
    "number": "The number on its card; the latest in this channel if left out",
}
