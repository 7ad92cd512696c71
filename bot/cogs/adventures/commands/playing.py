"""/adventure, and the controls that open and run one."""

import asyncio
from dataclasses import replace
from functools import partial

import discord
from discord.app_commands import Transform

from bot.cogs.adventures.model import Attempt
from bot.cogs.adventures.play import editing, importing, library, progress, running
from bot.cogs.adventures.play.library import Opened
from bot.cogs.adventures.views import editor, panel, shelf
from bot.cogs.adventures.views.controls import AdventureControl as C
from bot.core.context import Context
from bot.core.runner import UseCase
from bot.domain.sheets import Game
from bot.formats.adventures.reading import check_size
from bot.ui import cards, questions
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Message, Reply, Response
from bot.ui.options import Suggested
from bot.ui.pages import MORE, More

Name = Transform[str, Suggested(library.suggest)]


class Adventures(Cog):
    @command(
        "adventure",
        private=True,
        name="The adventure to open, or the name to import a file under",
        file="A Markdown file to import",
    )
    async def adventure(
        self,
        interaction: discord.Interaction,
        name: Name | None = None,
        file: discord.Attachment | None = None,
    ) -> Reply:
        """Prepare an adventure, or open one and run it step by step"""
        if file:
            check_size(file.size)
            async with self.dispatcher.upload(interaction.user.id, file) as data:
                checked = await asyncio.to_thread(importing.check_file, data, file.filename, name)
            return await self.dispatcher.play(interaction, lambda c: importing.preview(c, checked))
        if name:
            return await self.dispatcher.play(interaction, partial(library.open_named, name=name))
        return await self.dispatcher.look(interaction, library.shelf)

    @control(C.IMPORT)
    async def decide(self, click: Click, importing_it: bool) -> Reply:
        use_case = importing.confirm if importing_it else importing.cancel
        return await self.dispatcher.play(click.interaction, lambda c: use_case(c, click.subject))

    @control(C.LIST)
    async def listing(
        self, click: Click, page: int | None, chosen: int | More | None = None
    ) -> Reply:
        if isinstance(chosen, int):
            opening = partial(library.open_part, adventure_id=chosen)
            return await self.dispatcher.play(click.interaction, opening)
        turned = (page or 0) + (chosen == MORE)
        return await self.dispatcher.look(click.interaction, partial(library.shelf, page=turned))

    @control(C.STARTER)
    async def starter(self, click: Click, game: Game) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda c: library.open_starter(c, game)
        )

    @control(C.OPEN)
    async def open_part(
        self, click: Click, part: int | None, page: int | None, chosen: int | More | None = None
    ) -> Reply:
        if chosen == MORE:
            return await self._show(click, part, menu_page=(page or 0) + 1)
        opening = partial(library.open_part, adventure_id=click.subject, part=chosen or part)
        return await self.dispatcher.play(click.interaction, opening)

    @control(C.PAGE)
    async def turn_page(self, click: Click, part: int, page: int) -> Reply:
        return await self._show(click, part, page=max(page, 0))

    @control(C.PICK)
    async def pick(self, click: Click, part: int, page: int, chosen: int | More) -> Reply:
        if chosen == MORE:
            return await self._show(click, part, menu_page=page + 1)
        picking = partial(editing.pick, adventure_id=click.subject, part=part, key=chosen)
        return await self.dispatcher.look(click.interaction, picking)

    @control(C.RUN)
    async def run(self, click: Click, part: int, step: int) -> Reply:
        attempt = Attempt(click.subject, part, step, click.step)
        return await self._run(click, partial(running.run, attempt=attempt))

    @control(C.ANSWER)
    async def answer(
        self, click: Click, tapped: int | None, page: int | None, chosen: int | More | None = None
    ) -> Reply:
        if chosen == MORE:
            turning = partial(running.asking, draft_id=click.subject, page=(page or 0) + 1)
            return await self.dispatcher.look(click.interaction, turning)
        given = (tapped if chosen is None else chosen) or 0
        return await self._run(click, lambda ctx: running.answer(ctx, click.subject, given))

    @control(C.TYPE)
    async def type_answer(self, click: Click) -> Reply:
        if (typed := click.fields.get("value")) is not None:
            return await self._run(click, lambda ctx: running.answer(ctx, click.subject, typed))
        asking = partial(running.asking, draft_id=click.subject)
        return await self.dispatcher.look(click.interaction, asking, panel.answer_form)

    @control(C.MARK)
    async def mark(self, click: Click, part: int, step: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: progress.mark(ctx, click.subject, part, step, click.step)
        )

    @control(C.UNDO)
    async def undo(self, click: Click, part: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: progress.take_back(ctx, click.subject, click.step)
        )

    @control(C.MORE)
    async def more(self, click: Click, part: int) -> Reply:
        loading = partial(library.load, adventure_id=click.subject, part=part)
        return await self.dispatcher.look(click.interaction, loading, editor.more)

    @control(C.RESTART)
    async def start_over(self, click: Click, part: int, sure: bool) -> Reply:
        if sure:
            restarting = partial(progress.start_over, adventure_id=click.subject)
            return await self.dispatcher.play(click.interaction, restarting)
        loading = partial(library.load, adventure_id=click.subject, part=part)
        return await self.dispatcher.look(click.interaction, loading, editor.restart)

    @control(C.EXPORT)
    async def export(self, click: Click, part: int) -> Reply:
        exporting = partial(library.export, adventure_id=click.subject)
        reply = await self.dispatcher.look(click.interaction, exporting, shelf.exported)
        return replace(reply, aside=True)

    async def _show(
        self, click: Click, part: int | None, page: int | None = None, menu_page: int = 0
    ) -> Reply:
        def show(ctx: Context) -> Opened:
            return replace(library.load(ctx, click.subject, part), page=page, menu_page=menu_page)

        return await self.dispatcher.look(click.interaction, show)

    async def _run(self, click: Click, use_case: UseCase[object]) -> Reply:
        """What a step makes for the judge's eyes alone follows the panel and the table's cards."""
        private: list[Message] = []

        def draw(result: object) -> Response:
            private.extend(map(cards.privately, result.shown if isinstance(result, Opened) else ()))
            return questions.draw(result)

        reply = await self.dispatcher.play(click.interaction, use_case, draw)
        return replace(reply, news=(*reply.news, *private))
