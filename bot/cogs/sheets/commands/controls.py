"""The buttons and the form that /sheet leads to."""

from dataclasses import replace
from functools import partial

from bot.cogs.sheets.play import (
    awards,
    changes,
    editor,
    files,
    first_sheet,
    owners,
    portraits,
    sheets,
    spelling,
)
from bot.cogs.sheets.views import editor as editor_ui
from bot.cogs.sheets.views import files as files_ui
from bot.cogs.sheets.views import sheets as ui
from bot.cogs.sheets.views.awards import AwardControl
from bot.cogs.sheets.views.sheets import SheetControl
from bot.cogs.sheets.views.words import RESPELL
from bot.core import drafts, hiding, requests
from bot.domain.questions import Choice
from bot.formats import SheetFormat
from bot.ui import cards
from bot.ui.cogs import Cog, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.responder import rights_of


class SheetControls(Cog):
    @control(SheetControl.LIST_PAGE)
    async def list_page(self, click: Click, page: int) -> Reply:
        listing = partial(sheets.roster, owner_id=click.subject, page=page)
        return await self.dispatcher.look(click.interaction, listing, ui.roster)

    @control(SheetControl.SHARE)
    async def share(self, click: Click, with_notes: bool | None) -> Reply:
        sharing = partial(sheets.share, character_id=click.subject, with_notes=bool(with_notes))
        return await self.dispatcher.look(click.interaction, sharing, ui.shared)

    @control(SheetControl.REVEAL)
    async def reveal(self, click: Click) -> Reply:
        revealing = partial(hiding.reveal_npc, character_id=click.subject)
        return await self.dispatcher.play(click.interaction, revealing)

    @control(SheetControl.EDIT)
    async def edit(self, click: Click) -> Reply:
        editing = partial(editor.edit_shown, character_id=click.subject)
        return await self.dispatcher.play(click.interaction, editing, editor_ui.draw)

    @control(SheetControl.REOPEN)
    async def reopen(self, click: Click) -> Reply:
        editing = partial(editor.reopen, draft_id=click.subject)
        return await self.dispatcher.look(click.interaction, editing, editor_ui.draw)

    @control(SheetControl.SUBMIT)
    async def submit(self, click: Click) -> Reply:
        text = "\n".join(box for _, box in sorted(click.fields.items()) if box)
        saving = partial(editor.submit, draft_id=click.subject, text=text)
        return await self.dispatcher.play(click.interaction, saving, editor_ui.draw)

    @control(SheetControl.OVERWRITE)
    async def overwrite(self, click: Click, revision: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: editor.overwrite(ctx, click.subject, click.step, revision),
            editor_ui.draw,
        )

    @control(SheetControl.ADVANCE)
    async def advance(self, click: Click, choice: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: changes.advance_chosen(ctx, click.subject, choice),
            cards.plainly,
        )

    @control(RESPELL)
    async def respell(self, click: Click, respell: bool, typed: str) -> Reply:
        answering = partial(
            spelling.answer, character_id=click.subject, typed=typed, respell=respell
        )
        return await self.dispatcher.play(click.interaction, answering, ui.remarked)

    @control(SheetControl.IMPORT)
    async def confirm_import(self, click: Click, clashes: files.Clashes) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: files.confirm(ctx, click.subject, click.step, clashes),
            files_ui.imported,
        )

    @control(SheetControl.IMPORT_CANCEL)
    async def cancel_import(self, click: Click) -> Reply:
        cancelling = partial(files.cancel, draft_id=click.subject, step=click.step)
        return await self.dispatcher.play(click.interaction, cancelling, cards.plainly)

    @control(SheetControl.IMPORT_PAGE)
    async def import_page(self, click: Click, page: int) -> Reply:
        return await self.dispatcher.look(
            click.interaction,
            lambda ctx: drafts.load_draft(ctx, click.subject, files.Import),
            partial(files_ui.imported, page=page),
        )

    @control(SheetControl.EXPORT_PAGE, separator=" ")
    async def export_page(self, click: Click, kind: SheetFormat, page: int) -> Reply:
        rights = rights_of(click.interaction)
        draw = partial(files_ui.exported, kind=kind, rights=rights, page=page)
        gathering = partial(files.gather, name=None)
        reply = await self.dispatcher.look_at_length(click.interaction, gathering, draw)
        return replace(reply, aside=True)

    @control(SheetControl.DELETE)
    async def delete(self, click: Click) -> Reply:
        rights = rights_of(click.interaction)
        deleting = partial(owners.delete, draft_id=click.subject)
        draw = partial(files_ui.deleting, rights=rights)
        return await self.dispatcher.play(click.interaction, deleting, draw)

    @control(SheetControl.KEEP)
    async def keep(self, click: Click) -> Reply:
        keeping = partial(owners.keep, draft_id=click.subject)
        return await self.dispatcher.play(click.interaction, keeping, cards.plainly)

    @control(SheetControl.REMOVE_PORTRAIT)
    async def remove_portrait(self, click: Click) -> Reply:
        removing = partial(portraits.save, character_id=click.subject, picture=None)
        return await self.dispatcher.play(click.interaction, removing, ui.opened)

    @control(AwardControl.TAKE)
    async def take_award(self, click: Click, character_id: int) -> Reply:
        taking = partial(awards.tap, record_id=click.subject, character_id=character_id)
        return await self.dispatcher.play(click.interaction, taking)

    @control(AwardControl.NAME)
    async def name_new_skill(self, click: Click) -> Reply:
        choice = Choice("", "named", click.fields.get("skill", ""))
        naming = partial(requests.answer, draft_id=click.subject, step=None, choice=choice)
        return await self.dispatcher.play(click.interaction, naming)

    @control(SheetControl.OPEN_FORM, "fight.form")
    async def open_form(self, click: Click) -> Reply:
        opening = partial(first_sheet.reopen, draft_id=click.subject)
        return await self.dispatcher.play(click.interaction, opening)

    @control(SheetControl.FIRST_SHEET, "fight.sheet")
    async def save_first_sheet(self, click: Click) -> Reply:
        saving = partial(first_sheet.save, draft_id=click.subject, typed=click.fields)
        return await self.dispatcher.play(click.interaction, saving)
