"""/start, and the controls of the welcome card and its panels."""

from functools import partial

import discord

from bot.cogs.sheets.commands.slash import read_upload
from bot.cogs.sheets.play import changes
from bot.cogs.sheets.views import files as file_views
from bot.cogs.start.model import Build
from bot.cogs.start.play import building, judging, seating, welcome
from bot.cogs.start.views import building as building_views
from bot.cogs.start.views import seating as seating_views
from bot.domain.sheets import Game
from bot.ui.attachments import uploaded
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.pages import MORE, More
from bot.ui.welcome import StartControl as C


class Starting(Cog):
    @command("start")
    async def start(self, interaction: discord.Interaction) -> Reply:
        """Begin here: choose a judge, pick characters and play. Nobody needs to know the rules"""
        return await self.dispatcher.play(interaction, welcome.start)

    @control(C.JUDGE)
    async def be_the_judge(self, click: Click) -> Reply:
        return await self.dispatcher.play(click.interaction, judging.be_the_judge)

    @control(C.GAME)
    async def game(self, click: Click, game: Game) -> Reply:
        return await self.dispatcher.play(
            click.interaction, partial(judging.choose_game, game=game)
        )

    @control(C.ADVENTURE)
    async def adventure(
        self, click: Click, game: Game, adventure: int | None, chosen: int | None = None
    ) -> Reply:
        choosing = partial(judging.choose_adventure, game=game, adventure_id=chosen or adventure)
        return await self.dispatcher.play(click.interaction, choosing)

    @control(C.BEGIN)
    async def begin(self, click: Click) -> Reply:
        return await self.dispatcher.play(click.interaction, judging.begin)

    @control(C.SOLO)
    async def solo(self, click: Click, game: Game) -> Reply:
        return await self.dispatcher.play(click.interaction, partial(seating.play_solo, game=game))

    @control(C.PICK)
    async def pick(self, click: Click, game: Game | None) -> Reply:
        return await self.dispatcher.play(click.interaction, partial(seating.offer, game=game))

    @control(C.TAKE)
    async def take(self, click: Click, game: Game, code: int, solo: bool) -> Reply:
        taking = partial(seating.take, game=game, code=code, solo=solo)
        return await self.dispatcher.play(click.interaction, taking)

    @control(C.MAKE)
    async def make(
        self, click: Click, build: Build, page: int | None, chosen: int | More | None = None
    ) -> Reply:
        if isinstance(chosen, int):
            build = build._replace(skills=(*build.skills, chosen))
        showing = partial(building.show, build=build, page=((page or 0) + 1) * (chosen == MORE))
        return await self.dispatcher.play(click.interaction, showing)

    @control(C.NAME)
    async def name(self, click: Click, build: Build) -> Reply:
        if (name := click.fields.get("name")) is None:
            return Reply(building_views.name_form(build))
        finishing = partial(building.finish, build=build, name=name)
        return await self.dispatcher.play(click.interaction, finishing)

    @control(C.BRING)
    async def bring(
        self, click: Click, page: int | None, tapped: int | None, chosen: int | More | None = None
    ) -> Reply:
        if isinstance(picked := chosen or tapped, int):
            bringing = partial(seating.bring, character_id=picked)
            return await self.dispatcher.play(click.interaction, bringing)
        listing = partial(seating.belongings, page=(page or 0) + (chosen == MORE))
        return await self.dispatcher.look(click.interaction, listing)

    @control(C.FILE)
    async def file(self, click: Click) -> Reply:
        if (file := next(iter(uploaded(click.interaction)), None)) is None:
            return Reply(seating_views.file_form())
        upload = await read_upload(self.dispatcher, click.interaction.user.id, file)
        bringing = partial(seating.bring_file, upload=upload)
        return await self.dispatcher.play(click.interaction, bringing, file_views.imported)

    @control(C.RENAME)
    async def rename(self, click: Click) -> Reply:
        if (name := click.fields.get("name")) is None:
            owning = partial(changes.require_owned, character_id=click.subject)
            return await self.dispatcher.look(click.interaction, owning, seating_views.rename_form)
        renaming = partial(seating.rename, character_id=click.subject, name=name)
        return await self.dispatcher.play(click.interaction, renaming)
