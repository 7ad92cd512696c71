"""Options that several commands share: their ranges, autocomplete and descriptions."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.play import suggestions
from bot.play.suggestions import Options, Suggestions
from bot.play.turn import Turn
from bot.ui.desk import Desk


class Suggested(app_commands.Transformer[Any]):
    """A text option with autocomplete. Any text is accepted, suggested or not."""

    def __init__(self, source: Callable[[Turn, str, Options], Suggestions]) -> None:
        self._source = source

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        desk: Desk = cast("Any", interaction.client).desk
        typed = dict(iter(interaction.namespace))
        found = await desk.suggest(interaction, lambda turn: self._source(turn, str(value), typed))
        return cast("list[Any]", found)


Rank = Range[int, 0, 10]
Threshold = Range[int, 1, 60]
Count = Range[int, 1, 10]
Extra = Range[int, 0, 6]
Result = Range[int, 1, 60]
Length = Range[int, 1, 10]
Margin = Range[int, 0, 5]

OwnCharacter = Transform[str, Suggested(suggestions.own_characters)]
PlayableCharacter = Transform[str, Suggested(suggestions.playable_characters)]
KnownCharacter = Transform[str, Suggested(suggestions.known_characters)]
SeveralCharacters = Transform[str, Suggested(suggestions.several_characters)]
Skill = Transform[str, Suggested(suggestions.skills)]
SecondSkill = Transform[str, Suggested(suggestions.second_skills)]
OpposingSkills = Transform[str, Suggested(suggestions.opposing_skills)]
PartySkill = Transform[str, Suggested(suggestions.party_skills)]
Task = Transform[str, Suggested(suggestions.tasks)]
Effect = Transform[str, Suggested(suggestions.effects)]
Numbered = Transform[str, Suggested(suggestions.numbered)]
WhichContest = Transform[str, Suggested(partial(suggestions.numbered, kinds=["contest"]))]
ContestSide = Transform[str, Suggested(suggestions.contest_sides)]

DESCRIPTIONS = {
    "skill": "The skill to use",
    "opposition": "The number to roll against; it is also the fewest dice",
    "target": "Who it is aimed at: a character's name, or a mention",
    "against": "The target's skill that opposes it; of a comma list, the highest counts",
    "dice": "How many dice; leave it out to see each choice with its odds",
    "advantage": "Green dice: roll this many more, then remove any",
    "disadvantage": "Red dice: roll this many more, then the lowest are removed",
    "task": "What is being tried; if it fails, it is locked until a rank is gained",
    "character": "Which character, if not your active one",
    "rank": "A rank to use instead of the sheet's, or with no sheet",
    "threshold": "A Threshold to use instead of the sheet's, or with no sheet",
    "secret": "Show the result only to you and the judges",
    "number": "The number on its card; the latest in this channel if left out",
    "contest": "Which contest, if several are open here",
    "fight": "Which fight, if several are open here",
    "first": "A character, a mention, or a one-off NPC's name",
    "second": "The other side: a character, a mention, or a one-off NPC's name",
    "second_skill": "The second side's skill, if it is another",
    "length": "Victories needed to win; usually 1 or 2",
    "margin": "Disadvantages that a side may take in a round; usually 1",
    "goal": "What the contest decides",
    "manual": "Play the NPCs by hand instead of automatically",
    **{
        f"{side}_{option}": text.format(side)
        for side in ("first", "second")
        for option, text in {
            "rank": "The {} side's rank, for a one-off NPC or instead of the sheet's",
            "threshold": "The {} side's Threshold, for a one-off NPC or instead of the sheet's",
            "advantage": "Green dice on each of the {} side's rolls",
            "disadvantage": "Red dice on each of the {} side's rolls",
        }.items()
    },
}
