"""Options that Legends commands share: their ranges, autocomplete and descriptions."""

from discord.app_commands import Range, Transform

from bot.cogs.scenes.play import suggestions as scene_suggestions
from bot.games.legends import suggestions
from bot.ui.cogs import command_with
from bot.ui.options import Suggested

Rank = Range[int, 0, 10]
Threshold = Range[int, 1, 60]
Count = Range[int, 1, 10]
Extra = Range[int, 0, 6]
Result = Range[int, 1, 60]
Length = Range[int, 1, 10]
Margin = Range[int, 0, 5]
Skill = Transform[str, Suggested(suggestions.skills)]
SkillOrMove = Transform[str, Suggested(suggestions.skills_and_moves)]
SecondSkill = Transform[str, Suggested(suggestions.second_skills)]
OpposingSkills = Transform[str, Suggested(suggestions.opposing_skills)]
Targets = Transform[str, Suggested(suggestions.targets)]
PlayableFigure = Transform[str, Suggested(scene_suggestions.playable_figures)]
Effect = Transform[str, Suggested(suggestions.effects)]


DESCRIPTIONS = {
    "skill": "The skill to use",
    "opposition": "The number to roll against; it is also the fewest dice",
    "target": "Who it is aimed at: a character's name, or a mention",
    "against": "The target's skill that opposes it; of a comma list, the highest counts",
    "dice": "How many dice; leave it out to see each choice with its odds",
    "advantage": "Green dice: roll this many more, then remove any",
    "disadvantage": "Red dice: roll this many more, then the lowest are removed",
    "task": "What is being tried; if it fails, it is locked until a rank is gained",
    "rank": "A rank to use instead of the sheet's, or with no sheet",
    "threshold": "A Threshold to use instead of the sheet's, or with no sheet",
    "contest": "Which contest, if several are open here",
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

command = command_with(DESCRIPTIONS)
