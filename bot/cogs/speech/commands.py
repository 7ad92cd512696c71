"""/say, and the buttons of a post."""

import asyncio
import base64
from dataclasses import replace
from functools import partial

import discord
from discord.app_commands import Range, Transform

from bot.cogs.speech import views
from bot.cogs.speech.model import SayRequest, Speech
from bot.cogs.speech.play import revising, saying, voices
from bot.cogs.speech.views import SayControl
from bot.core import requests
from bot.core.runner import UseCase
from bot.domain import prose
from bot.domain.records import Record
from bot.formats.portraits import HANDOUT, check_upload, read_picture
from bot.ui import access, cards
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.destination import Destination
from bot.ui.dispatcher import caller_of
from bot.ui.messages import Reply, Response, line
from bot.ui.options import Suggested
from bot.ui.preparing import Prepared
from bot.ui.responder import scope_of

Speaker = Transform[str, Suggested(voices.suggest_speakers)]
Listeners = Transform[str, Suggested(voices.suggest_listeners)]


def _said(text: str, character: str | None = None, to: str | None = None) -> UseCase[object]:
    return partial(requests.submit, request=SayRequest(text=text, character=character, to=to))


class Saying(Cog):
    @command(
        "say",
        private=True,
        text="What is said. Leave it out for a form that takes several paragraphs",
        character="Who speaks. If left out, it is your active character, or a judge's narration",
        image="A picture to hand out: PNG, JPEG, WebP or GIF, up to 10 MiB",
        to="Whisper it, for only these characters' players and the judges",
    )
    @Prepared(names={"character": None, "to": None}, new_names=True, needs=("text",)).through(_said)
    async def say(
        self,
        interaction: discord.Interaction,
        text: Range[str, 1, prose.LENGTH] | None = None,
        character: Speaker | None = None,
        image: discord.Attachment | None = None,
        to: Listeners | None = None,
    ) -> Reply:
        """Narrate, or speak as a character"""
        request = SayRequest(text=text, character=character, to=to)
        if image:
            check_upload(image.size, HANDOUT)
            checking = partial(saying.check_handout, request=request)
            await self.dispatcher.runner.look(caller_of(interaction), checking)
            async with self.dispatcher.upload(interaction.user.id, image) as data:
                picture = await asyncio.to_thread(read_picture, data, HANDOUT)
            request = replace(request, picture=base64.b64encode(picture).decode())
        reply = await self.dispatcher.play(interaction, partial(requests.submit, request=request))
        return replace(reply, through_channel=bool(reply.news))

    @control(SayControl.OPEN)
    async def open(self, click: Click) -> Reply:
        opening = partial(requests.submit, request=SayRequest())
        return replace(await self.dispatcher.play(click.interaction, opening), aside=True)

    @control(SayControl.POST)
    async def post(self, click: Click) -> Reply:
        posting = partial(
            saying.submit, draft_id=click.subject, typed=click.fields, picked=click.picked
        )
        reply = await self.dispatcher.play(click.interaction, posting)
        return replace(reply, aside=True, through_channel=bool(reply.news))

    @control(SayControl.READ)
    async def read(self, click: Click) -> Reply:
        reading = partial(revising.read, record_id=click.subject)
        return await self.dispatcher.look(click.interaction, reading, cards.privately)

    @control(SayControl.EDIT)
    async def edit(self, click: Click) -> Reply:
        opening = partial(revising.editable, record_id=click.subject)
        return await self.dispatcher.look(click.interaction, opening, views.editing)

    @control(SayControl.SAVE)
    async def save(self, click: Click) -> Reply:
        saving = partial(revising.edit, record_id=click.subject, text=click.fields.get("text", ""))
        return await self.dispatcher.play(click.interaction, saving)

    @control(SayControl.DELETE)
    async def ask_to_delete(self, click: Click) -> Reply:
        asking = partial(revising.deletable, record_id=click.subject)
        return await self.dispatcher.look(click.interaction, asking, views.deleting)

    @control(SayControl.CONFIRM)
    async def delete(self, click: Click) -> Reply:
        """A message that the bot cannot remove is redrawn instead, without its words."""
        interaction, deleted = click.interaction, list[Record[Speech]]()

        def done(record: Record[Speech]) -> Response:
            deleted.append(record)
            return line(f"{record.name} is deleted.")

        deleting = partial(revising.delete, record_id=click.subject)
        reply = await self.dispatcher.play(interaction, deleting, done)
        [record] = deleted
        there = Destination(interaction.client, scope_of(interaction), record.channel_id)
        if record.message_id and access.may_edit(interaction):
            return replace(reply, redraws=()) if await there.delete(record.message_id) else reply
        return reply

    @control(SayControl.KEEP)
    async def keep(self, click: Click) -> Reply:
        return Reply(line("Nothing was deleted."))
