"""The controls that change an adventure, or save something in one."""

from dataclasses import replace
from functools import partial

from bot.cogs.adventures.model import Writing
from bot.cogs.adventures.play import editing, library, saving
from bot.cogs.adventures.views import editor
from bot.cogs.adventures.views.controls import AdventureControl as C
from bot.domain.adventures import BlockKind
from bot.ui.cogs import Cog, control
from bot.ui.controls import Click
from bot.ui.frame import RecordControl
from bot.ui.messages import Reply
from bot.ui.pages import MORE, More


class AdventureEditing(Cog):
    @control(C.EDIT)
    async def edit(
        self,
        click: Click,
        part: int,
        page: int | None,
        chosen: int | More | None = None,
    ) -> Reply:
        if isinstance(chosen, int):
            picking = partial(editing.pick, adventure_id=click.subject, part=part, key=chosen)
            return await self.dispatcher.look(click.interaction, picking)
        turned = (page or 0) + (chosen == MORE)
        return await self.dispatcher.look(
            click.interaction, lambda ctx: editing.editor(ctx, click.subject, part, turned)
        )

    @control(C.WRITE)
    async def write(self, click: Click, part: int, kind: BlockKind, key: int) -> Reply:
        """A tap opens the form, which comes back here with its text."""
        writing = Writing(click.subject, part, kind, key)
        if "text" in click.fields:
            typed = replace(writing, text=click.fields["text"])
            return await self.dispatcher.play(click.interaction, lambda c: editing.write(c, typed))
        beginning = partial(editing.begin, writing=writing)
        return await self.dispatcher.look(click.interaction, beginning, editor.writing_form)

    @control(C.RETRY)
    async def retry(self, click: Click) -> Reply:
        resuming = partial(editing.resume, draft_id=click.subject)
        return await self.dispatcher.look(click.interaction, resuming, editor.writing_form)

    @control(C.TITLE)
    async def entitle(self, click: Click, part: int) -> Reply:
        """A tap opens the form, which comes back here with the name."""
        if (title := click.fields.get("title")) is not None:
            return await self.dispatcher.play(
                click.interaction, lambda ctx: editing.entitle(ctx, click.subject, part, title)
            )
        if not part:
            return Reply(editor.title_form(click.subject, part))
        return await self.dispatcher.look(
            click.interaction,
            lambda ctx: library.load_own(ctx, click.subject, part).part.title,
            partial(editor.title_form, click.subject, part),
        )

    @control(C.SHIFT)
    async def shift(self, click: Click, part: int, key: int, by: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: editing.shift(ctx, click.subject, part, key, by)
        )

    @control(C.MOVE)
    async def move(self, click: Click, part: int, key: int, page: int, chosen: int | More) -> Reply:
        if chosen == MORE:
            return await self.dispatcher.look(
                click.interaction, lambda ctx: editing.pick(ctx, click.subject, part, key, page + 1)
            )
        moving = partial(editing.move, adventure_id=click.subject, part=part, key=key, to=chosen)
        return await self.dispatcher.play(click.interaction, moving)

    @control(C.REMOVE)
    async def remove(self, click: Click, part: int, key: int, sure: bool) -> Reply:
        if sure:
            return await self.dispatcher.play(
                click.interaction, lambda ctx: editing.remove(ctx, click.subject, part, key)
            )
        loading = partial(library.load_own, adventure_id=click.subject, part=part)
        return await self.dispatcher.look(
            click.interaction, loading, partial(editor.removal, key=key)
        )

    @control(C.SAVE)
    async def save(
        self, click: Click, tapped: int, page: int | None, chosen: int | More | None = None
    ) -> Reply:
        if chosen == MORE:
            turning = partial(saving.where, draft_id=click.subject, page=(page or 0) + 1)
            return await self.dispatcher.look(click.interaction, turning)
        saving_it = partial(saving.save_in, draft_id=click.subject, adventure_id=chosen or tapped)
        return await self.dispatcher.play(click.interaction, saving_it)

    @control(RecordControl.SAVE_SET_UP)
    async def save_set_up(self, click: Click) -> Reply:
        saving_it = partial(saving.save_set_up, record_id=click.subject)
        return replace(await self.dispatcher.play(click.interaction, saving_it), aside=True)
