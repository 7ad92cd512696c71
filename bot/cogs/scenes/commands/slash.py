"""/scene."""

import discord
from discord.app_commands import Range, Transform

from bot.cogs.scenes.model import Scene
from bot.cogs.scenes.play import (
    arrivals,
    conditions,
    counters,
    current,
    ledger,
    members,
    opening,
    suggestions,
)
from bot.core import requests, rulings
from bot.core.context import Context
from bot.core.roster import finding
from bot.core.runner import UseCase
from bot.core.undo import undo_meant
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game
from bot.ui import cards
from bot.ui.cogs import GroupCog, command
from bot.ui.messages import Reply
from bot.ui.options import Suggested
from bot.ui.preparing import Prepared

Newcomer = Transform[str, Suggested(suggestions.newcomers)]
Who = Transform[str, Suggested(suggestions.who)]
Side = Transform[str, Suggested(suggestions.sides)]
CounterName = Transform[str, Suggested(suggestions.counters)]
ConditionName = Transform[str, Suggested(suggestions.conditions)]
Skills = Transform[str, Suggested(suggestions.skills)]
Count = Range[int, 1, 30]
Threshold = Range[int, 1, 60]
Score = Range[int, 1, 10]
Health = Range[int, 1, 99]
Modifier = Range[int, -20, 20]
Value = Range[int, -9999, 9999]
Maximum = Range[int, 0, 9999]
Extra = Range[int, 0, 6]
Rounds = Range[int, 1, 99]

_WHO = "Names, a mob, a side, or all"


class Scenes(GroupCog, group_name="scene"):
    """Keep a scene: who is here, their counters and conditions, and the round"""

    @command("start", title="What to call it", game="Which game, if not the one played here")
    @Prepared(checks={"title": opening.checked_title})
    @staticmethod
    def start(title: str | None = None, game: Game | None = None) -> UseCase[object]:
        """As judge, open a scene with the table's characters"""
        return lambda ctx: opening.start(ctx, title, game and Game(game))

    @command(
        "add",
        private=True,
        name="A character, an NPC's sheet, or a one-off's name",
        count="How many, for a mob",
        threshold="A Stuff of Legends one-off's Threshold",
        score="A Marvel one-off's score in combat",
        health="A Marvel one-off's Health; 3 if left out",
        skills="A one-off's skills or actions, as in: Melee 3, Reflexes 2",
        side="Its side; by default Players or NPCs",
        hidden="Keep its numbers and counters from the players",
        manual="Make its reactions by hand, instead of automatically",
        off_stage="Keep it unseen until you bring it in, from /judge or by adding its name",
    )
    @Prepared(names={"name": ("threshold", "score")})
    @staticmethod
    def add(
        name: Newcomer,
        count: Count | None = None,
        threshold: Threshold | None = None,
        skills: str | None = None,
        side: Side | None = None,
        hidden: bool = False,
        manual: bool = False,
        score: Score | None = None,
        health: Health | None = None,
        off_stage: bool = False,
    ) -> UseCase[object]:
        """As judge, bring in a character, an NPC or a mob"""
        addition = arrivals.Addition(
            name=name,
            count=count,
            threshold=threshold,
            score=score,
            health=health,
            skills=skills,
            side=side,
            hidden=hidden,
            manual=manual,
            off_stage=off_stage,
        )
        arrivals.check_numbers(addition)
        return lambda ctx: requests.submit(ctx, addition)

    @command(
        "counter",
        private=True,
        name="What is counted, such as Wounds or Arrows",
        who=_WHO,
        change="Add this much; a minus sign takes away",
        to="Set it to this",
        max="A maximum to show beside it; 0 for none",
        clear="Remove the counter",
    )
    @Prepared(names={"who": None}, checks={"name": ledger.checked_name})
    @staticmethod
    def counter(
        name: CounterName,
        who: Who,
        change: Value | None = None,
        to: Value | None = None,
        max: Maximum | None = None,  # noqa: A002
        clear: bool = False,
    ) -> UseCase[object]:
        """Keep a number for your character, or as judge for anyone"""
        setting = counters.Setting(change=change, to=to, most=max, clear=clear)
        return lambda ctx: counters.typed(ctx, name, who, setting)

    @command(
        "condition",
        private=True,
        name="Its label, such as Darkness or Blessed",
        who=f"{_WHO}; the whole scene if left out",
        advantage="Green dice on their rolls",
        disadvantage="Red dice on their rolls",
        modifier="In Marvel, what it adds to their totals; a minus sign takes away",
        skill="Only on rolls of this skill or action, or of a comma list",
        next_turn="It lasts until the end of each bearer's next turn",
        rounds="How long it lasts, counting this round",
        clear="Remove the condition",
    )
    @Prepared(names={"who": None}, checks={"name": conditions.checked_name})
    @staticmethod
    def condition(
        name: ConditionName,
        who: Who | None = None,
        advantage: Extra = 0,
        disadvantage: Extra = 0,
        skill: Skills | None = None,
        rounds: Rounds | None = None,
        next_turn: bool = False,
        modifier: Modifier = 0,
        clear: bool = False,
    ) -> UseCase[object]:
        """As judge, set or clear a standing condition, with or without an effect on rolls"""
        terms = conditions.Terms(
            advantage=advantage,
            disadvantage=disadvantage,
            skill=skill,
            rounds=rounds,
            modifier=modifier,
            next_turn=next_turn,
        )
        if clear and terms != conditions.Terms():
            raise Refusal("Clearing removes the condition, so give only its name and who.")
        return lambda ctx: conditions.typed(ctx, name, who, terms, clearing=clear)

    @command("remove", private=True, who=_WHO)
    @Prepared(names={"who": None})
    @staticmethod
    def remove(who: Who) -> UseCase[object]:
        """As judge, take someone out of the scene"""

        def remove(ctx: Context) -> str:
            record = current.open_scene(ctx)
            return members.remove(ctx, record, finding.several(ctx, record.state, who))

        return remove

    @command("show")
    async def show(self, interaction: discord.Interaction) -> Reply:
        """Post the scene's card again"""
        return await self.dispatcher.play(
            interaction, lambda ctx: rulings.show_again(ctx, current.open_scene(ctx)), cards.plainly
        )

    @command("undo")
    async def undo(self, interaction: discord.Interaction) -> Reply:
        """As judge, take back the last change to the scene"""
        return await self.dispatcher.play(interaction, lambda ctx: undo_meant(ctx, Scene, None))

    @command("end", private=True)
    @Prepared()
    @staticmethod
    def end() -> UseCase[object]:
        """As judge, end the scene"""
        return lambda ctx: opening.end(ctx, current.open_scene(ctx))
