"""/sheet."""

import asyncio
from functools import partial
from typing import Literal

import discord
from discord.app_commands import Range, Transform

from bot import formats
from bot.cogs.sheets.play import awards, changes, editor, files, gifts, owners, portraits, sheets
from bot.cogs.sheets.play.entries import Kind, Setting
from bot.cogs.sheets.views import editor as editor_ui
from bot.cogs.sheets.views import files as files_ui
from bot.cogs.sheets.views import sheets as ui
from bot.core import characters
from bot.core.runner import UseCase
from bot.domain.names import tidy
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game
from bot.formats.decoding import check_size
from bot.formats.portraits import check_upload, read_picture
from bot.ui import cards
from bot.ui import options as o
from bot.ui.cogs import GroupCog, command
from bot.ui.dispatcher import Dispatcher, caller_of
from bot.ui.messages import Reply
from bot.ui.preparing import Prepared
from bot.ui.responder import rights_of

Settable = Transform[str, o.Suggested(sheets.settable)]
Advanceable = Transform[str, o.Suggested(sheets.advanceable)]
GearAction = Transform[str, o.Suggested(sheets.actions)]
Disposable = Transform[str, o.Suggested(owners.suggest)]
Giveable = Transform[str, o.Suggested(owners.suggest_gift)]
Awardable = Transform[str, o.Suggested(awards.skills)]
KindName = Literal["action", "weapon", "offense modifier", "defense modifier"]

_OWNER = "With Manage Server: whose sheet, by name or user ID. Then “all” means all of theirs"


# Each is deferred in private, since any of them may turn out to be about an NPC.
class Sheets(GroupCog, group_name="sheet"):
    """Keep your character sheets"""

    @command(
        "create",
        private=True,
        name="The character's name",
        threshold="The highest sum that succeeds, in Stuff of Legends",
        skills="Such as: Ranged 3, Reflexes 2. For Marvel: Health 4, Strength 3, Close Combat 4",
        game="Which game, if the rest does not say",
        npc="Keep the sheet to yourself, and to the judges of tables where you use it",
        hidden="An NPC whose Threshold, Health and modifiers the players never see",
    )
    async def create(
        self,
        interaction: discord.Interaction,
        name: str,
        threshold: Range[int, 1, 60] | None = None,
        skills: str = "",
        game: Literal["legends", "marvel"] | None = None,
        npc: bool = False,
        hidden: bool = False,
    ) -> Reply:
        """Make a character. With only a name, this opens the editor"""
        typed = await asyncio.to_thread(
            editor.read_options,
            name,
            skills,
            game=Game(game) if game else None,
            threshold=threshold,
            npc=npc,
            hidden=hidden,
        )
        return await self.dispatcher.play(
            interaction, lambda ctx: editor.create(ctx, typed), editor_ui.draw
        )

    @command("show", private=True)
    async def show(
        self, interaction: discord.Interaction, character: o.KnownCharacter | None = None
    ) -> Reply:
        """Look at a sheet"""
        return await self.dispatcher.look(
            interaction, partial(sheets.show, name=character), ui.opened
        )

    @command("list", private=True, owner="Whose characters, if not yours")
    async def roster(
        self, interaction: discord.Interaction, owner: discord.User | None = None
    ) -> Reply:
        """List your characters, and the others at this table"""
        listing = partial(sheets.roster, owner_id=owner.id if owner else None)
        return await self.dispatcher.look(interaction, listing, ui.roster)

    @command("use", private=True, character="The character to play here")
    async def use(self, interaction: discord.Interaction, character: o.OwnCharacter) -> Reply:
        """Choose your active character at this table"""
        return await self.dispatcher.play(interaction, partial(sheets.use, name=character))

    @command("edit", private=True)
    async def edit(
        self, interaction: discord.Interaction, character: o.OwnCharacter | None = None
    ) -> Reply:
        """Edit a whole sheet as plain text"""
        editing = partial(editor.edit, name=character)
        return await self.dispatcher.play(interaction, editing, editor_ui.draw)

    @command(
        "set",
        private=True,
        skill="A skill or Threshold; for Marvel an action, ability, modifier, weapon or Health",
        rank="Its new number",
        threshold="This skill's own Threshold; 0 removes it",
        kind="For Marvel: what a new entry is, if not an action or ability",
        action="For Marvel: the one action that this weapon or modifier is for",
    )
    async def set_entry(
        self,
        interaction: discord.Interaction,
        skill: Settable,
        rank: Range[int, -20, 99],
        character: o.OwnCharacter | None = None,
        threshold: Range[int, 0, 60] | None = None,
        kind: KindName | None = None,
        action: GearAction | None = None,
    ) -> Reply:
        """Set one number on a sheet, or add an entry"""
        setting = Setting(skill, rank, threshold, Kind(kind) if kind else None, action)
        change = partial(changes.set_entry, name=character, setting=setting)
        return await self.dispatcher.play(interaction, change, ui.remarked)

    @command("advance", private=True, skill="The skill; for Marvel an action or ability")
    async def advance(
        self,
        interaction: discord.Interaction,
        skill: Advanceable,
        character: o.OwnCharacter | None = None,
    ) -> Reply:
        """Gain a rank, which opens the tasks that were failed at the old one"""
        change = partial(changes.advance, name=character, skill=skill)
        return await self.dispatcher.play(interaction, change, ui.advanced)

    @command(
        "award",
        who="Characters, parted by commas, or all",
        skill="The skill, action or ability; if left out, each player chooses",
    )
    @Prepared(names={"who": None})
    @staticmethod
    def award(
        who: o.SeveralCharacters,
        skill: Awardable | None = None,
    ) -> UseCase[object]:
        """As the judge, offer a rank, which the character's owner takes with a tap"""
        return partial(awards.make, request=awards.AwardRequest(who=who, skill=skill))

    @command(
        "portrait", private=True, file="PNG, JPEG, WebP or GIF, up to 10 MiB; none to remove it"
    )
    async def portrait(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        character: o.OwnCharacter | None = None,
    ) -> Reply:
        """Set the picture on a character's sheet and cards"""
        if file is None:
            offering = partial(portraits.offer_removal, name=character)
            return await self.dispatcher.look(interaction, offering, ui.portrait)
        check_upload(file.size)
        whose = partial(characters.own, name=character)
        found = await self.dispatcher.runner.look(caller_of(interaction), whose)
        async with self.dispatcher.upload(interaction.user.id, file) as data:
            picture = await asyncio.to_thread(read_picture, data)
        saving = partial(portraits.save, character_id=found.value.id, picture=picture)
        return await self.dispatcher.play(interaction, saving, ui.opened)

    @command("import", private=True, file="Text, CSV, Excel or JSON, with one character or many")
    async def bring_in(self, interaction: discord.Interaction, file: discord.Attachment) -> Reply:
        """Read sheets from a file. Overwriting one asks first"""
        upload = await read_upload(self.dispatcher, interaction.user.id, file)
        importing = partial(files.bring_in, upload=upload)
        return await self.dispatcher.play(interaction, importing, files_ui.imported)

    @command(
        "export",
        private=True,
        character="One character; all of yours if left out",
        format="Text if left out",
    )
    async def export(
        self,
        interaction: discord.Interaction,
        character: o.OwnCharacter | None = None,
        format: Literal["text", "json", "csv"] = "text",  # noqa: A002
    ) -> Reply:
        """Get sheets as a file that imports back whole"""
        kind, rights = formats.SheetFormat(format), rights_of(interaction)
        draw = partial(files_ui.exported, kind=kind, rights=rights)
        return await self.dispatcher.look_at_length(
            interaction, partial(files.gather, name=character), draw
        )

    @command("delete", private=True, character="The character to delete", owner=_OWNER)
    async def delete(
        self,
        interaction: discord.Interaction,
        character: Disposable,
        owner: discord.User | None = None,
    ) -> Reply:
        """Delete a sheet. This asks first, and hands you an export"""
        owner_id = owner.id if owner else None
        asking = partial(owners.ask_to_delete, name=character, owner_id=owner_id)
        draw = partial(files_ui.deleting, rights=rights_of(interaction))
        return await self.dispatcher.play(interaction, asking, draw)

    @command(
        "give",
        private=True,
        character="The character to give, or all",
        to="Its new owner",
        owner=_OWNER,
        judge="Also make them a judge of this table, in the old owner's place",
    )
    async def give(
        self,
        interaction: discord.Interaction,
        character: Giveable,
        to: discord.Member | discord.User,
        owner: discord.User | None = None,
        judge: bool = False,
    ) -> Reply:
        """Hand a sheet to another member, with any steps that wait for it"""
        if interaction.guild_id is None:
            raise Refusal("Sheets in a DM are yours alone. /sheet export makes a file to share.")
        if to.bot or not isinstance(to, discord.Member):
            raise Refusal("Only a member of this server who is no bot can own a sheet. Name one.")
        giving = partial(
            gifts.give,
            name=character,
            owner_id=owner.id if owner else None,
            to_id=to.id,
            to_name=tidy(to.display_name) or to.name,
            judge=judge,
        )
        return await self.dispatcher.play(interaction, giving, cards.plainly)


async def read_upload(
    dispatcher: Dispatcher, user_id: int, file: discord.Attachment
) -> files.Upload:
    check_size(file.size, file.filename, file.content_type)
    async with dispatcher.upload(user_id, file) as data:
        reading = await asyncio.to_thread(formats.read_sheets, data, file.filename)
    return files.Upload(reading.sheets, reading.notices, reading.unsaid)
