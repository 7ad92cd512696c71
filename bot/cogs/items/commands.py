"""/item, and the buttons for items."""

from dataclasses import replace
from functools import partial

import discord
from discord.app_commands import Range, Transform

from bot.cogs.items.model import CarryRequest, ItemRequest
from bot.cogs.items.play import carrying, ledger, loot
from bot.cogs.items.views import ItemControl
from bot.core import requests
from bot.core.runner import UseCase
from bot.domain import limits
from bot.domain.names import checked_text
from bot.ui import options as o
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.preparing import Prepared

ItemName = Transform[str, o.Suggested(loot.names)]
_MOST = limits.ITEM_COUNTS[-1]


def _changing(name: str, change: int = 1, who: str | None = None) -> UseCase[object]:
    loot.check_change(change)
    return partial(requests.submit, request=ItemRequest(name=name, change=change, who=who))


class Items(Cog):
    # It is deferred in private, since it may turn out to be about an NPC.
    @command(
        "item",
        private=True,
        name="The item, such as Torches",
        change="How many are gained, or with a minus lost; 1 if left out",
        who="Whose, if not your active character's. A judge can name several, or all",
    )
    @Prepared(
        names={"who": None}, checks={"name": partial(checked_text, "An item's name")}
    ).through(_changing)
    async def item(
        self,
        interaction: discord.Interaction,
        name: ItemName,
        change: Range[int, -_MOST, _MOST] = 1,
        who: o.SeveralCharacters | None = None,
    ) -> Reply:
        """Add to what a character carries, or take from it"""
        reply = await self.dispatcher.play(interaction, _changing(name, change, who))
        return replace(reply, through_channel=bool(reply.news))

    @control(ItemControl.GIVE)
    async def give(self, click: Click) -> Reply:
        return replace(await self.dispatcher.play(click.interaction, loot.give), aside=True)

    @control(ItemControl.LOOT)
    async def hand_out(self, click: Click) -> Reply:
        giving = partial(
            loot.submit, draft_id=click.subject, typed=click.fields, picked=click.picked
        )
        return replace(await self.dispatcher.play(click.interaction, giving), aside=True)

    @control(ItemControl.OPEN)
    async def open(self, click: Click) -> Reply:
        opening = partial(requests.submit, request=CarryRequest(character_id=click.subject))
        return replace(await self.dispatcher.play(click.interaction, opening), aside=True)

    @control(ItemControl.COUNT)
    async def part_with(self, click: Click) -> Reply:
        parting = partial(carrying.submit, draft_id=click.subject, typed=click.fields)
        return await self.dispatcher.play(click.interaction, parting)

    @control(ItemControl.UNDO)
    async def undo(self, click: Click) -> Reply:
        undoing = partial(ledger.take_back, record_id=click.subject)
        return await self.dispatcher.play(click.interaction, undoing)
