"""/move, and Save as a move."""

from dataclasses import replace
from functools import partial

import discord
from discord.app_commands import Transform

from bot.domain.sheets import SavedMove
from bot.games.legends import options as legends
from bot.games.legends.acting.play import moves
from bot.games.legends.acting.views import moves as views
from bot.games.legends.acting.views.moves import MoveControl
from bot.ui import cards
from bot.ui import options as o
from bot.ui.cogs import GroupCog, control
from bot.ui.controls import Click
from bot.ui.messages import Reply

MoveName = Transform[str, o.Suggested(moves.suggest)]
AnySkills = Transform[str, o.Suggested(moves.suggest_opposing)]


class Moves(GroupCog, name="move", description="Stuff of Legends rolls that you make often"):
    @legends.command(
        "save",
        private=True,
        name="What to call it, such as Longbow; a move with that name is replaced",
        effect="What a success does: LD, HD, HD+2, 2HD and so on",
    )
    async def save(
        self,
        interaction: discord.Interaction,
        name: MoveName,
        skill: legends.Skill,
        against: AnySkills | None = None,
        effect: legends.Effect | None = None,
        advantage: legends.Extra = 0,
        disadvantage: legends.Extra = 0,
        character: o.OwnCharacter | None = None,
    ) -> Reply:
        """Save a skill with what opposes it, its effect and its extra dice, under one name"""
        move = SavedMove(name, skill, (), effect, advantage, disadvantage)
        return await self.dispatcher.play(
            interaction, lambda ctx: moves.save(ctx, character, move, against)
        )

    @legends.command("list", private=True)
    async def show(
        self, interaction: discord.Interaction, character: o.KnownCharacter | None = None
    ) -> Reply:
        """List a character's saved moves"""
        listing = partial(moves.show, name=character)
        return await self.dispatcher.look(interaction, listing, views.listed)

    @legends.command("delete", private=True, name="The move to delete")
    async def delete(
        self,
        interaction: discord.Interaction,
        name: MoveName,
        character: o.OwnCharacter | None = None,
    ) -> Reply:
        """Take a saved move off your sheet"""
        return await self.dispatcher.play(
            interaction, lambda ctx: moves.delete(ctx, character, name), cards.plainly
        )

    @control(MoveControl.SAVE)
    async def name_roll(self, click: Click) -> Reply:
        naming = partial(moves.name_roll, roll_id=click.subject)
        return await self.dispatcher.look(click.interaction, naming, views.form)

    @control(MoveControl.NAME)
    async def save_roll(self, click: Click) -> Reply:
        saving = partial(moves.save_roll, roll_id=click.subject, typed=click.fields)
        return replace(
            await self.dispatcher.play(click.interaction, saving, views.saved), aside=True
        )

    @control(MoveControl.REOPEN)
    async def reopen(self, click: Click) -> Reply:
        opening = partial(moves.reopen, draft_id=click.subject)
        return await self.dispatcher.look(click.interaction, opening, views.form)

    @control(MoveControl.PAGE)
    async def turn(self, click: Click, page: int) -> Reply:
        listing = partial(moves.turn, character_id=click.subject, page=page)
        return await self.dispatcher.look(click.interaction, listing, views.listed)
