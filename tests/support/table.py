"""A server in SimCord, with people who type and tap. Every reply that they get is checked."""

import copy
from contextlib import contextmanager

import discord
from simcord import ResponseMessage

from bot.app import create_bot
from bot.config import Settings
from bot.core.telling import Teller
from bot.domain.audience import Viewer
from bot.store import history, records, tables
from tests.support import limits
from tests.support.contents import contents, differing
from tests.support.seen import Result, Seen, quotes

_PAUSE = 0.025
"""Seconds between steps. On a clock that stood still, the bot would take them for a burst."""


def settings_for(database_url):
    return Settings(
        _env_file=None, database_url=database_url, commands_per_10_seconds=10_000, dice_emojis=False
    )


class Person:
    def __init__(self, table, actor, channel):
        self.table, self.actor, self.channel = table, actor, channel
        self.id, self.mention = actor.id, actor.mention

    def at(self, channel):
        return Person(self.table, self.actor, channel)

    def in_dm(self):
        return Person(self.table, self.actor.user, None)

    async def slash(self, name, /, **options):
        return await self.table.watch(self.actor.slash(*self._where, name, **options))

    async def suggestions(self, name, option, typed="", /, **filled):
        choices = await self.actor.autocomplete(*self._where, name, option, typed, **filled)
        *_, asked = self.table.env.backend.interactions.values()
        assert asked.responded, "the autocomplete was never answered"
        limits.check_suggestions(choices)
        return choices

    async def typing_on(self, name, option, /, *keys, **filled):
        """What an option holds after typing each of `keys`, and picking a suggestion between them.

        The client puts a suggestion's label in the box, and sends its value only if nothing more
        is typed. So "Ay", ", Bram" gives "Ayla · Alex, Bram".
        """
        text, *rest = keys
        for more in rest:
            choices = await self.suggestions(name, option, text, **filled)
            assert choices, f"nothing is suggested for {text!r}"
            text = choices[0]["name"] + more if more else choices[0]["value"]
        return text

    async def tap(self, message, label):
        """Tap the button with this label, or else the first whose label begins so.

        One that is kept behind More is tapped there.
        """
        message = _clickable(message)
        shown = any(button.startswith(label) for button in message.buttons)
        if not shown and "More" in message.buttons:
            message = await self.more(message)
        labels = sorted((b for b in message.buttons if b.startswith(label)), key=label.__ne__)
        assert labels, f"no button {label!r} among {message.buttons} on {message}"
        [button, *_] = (c for c in message.controls if c.get("label") == labels[0])
        return await self.table.watch(
            self.actor.click(self.held(message), custom_id=button["custom_id"])
        )

    async def more(self, card):
        """What More shows this person."""
        return (await self.tap(card, "More")).panel

    async def offered(self, card):
        """The buttons that a card has for this person, with those behind More."""
        card = _clickable(card)
        if "More" not in card.buttons:
            return card.buttons
        return [*card.buttons[:-1], *(await self.more(card)).buttons]

    async def choose(self, message, *labels, last=False):
        """Pick the options with these labels, in the first or last menu that has the first."""
        message = _clickable(message)
        for menu in message.controls[:: -1 if last else 1]:
            values = {option["label"]: option["value"] for option in menu.get("options", [])}
            if labels[0] in values:
                chosen = [values[label] for label in labels]
                picking = self.actor.select(self.held(message), chosen, custom_id=menu["custom_id"])
                return await self.table.watch(picking)
        raise AssertionError(f"no option {labels[0]!r} on {message}")

    async def submit(self, result, /, **boxes):
        """Send a form. A menu in it takes the label of an option, or a list of them."""
        return await self.table.watch(self.actor.submit_modal(result.raw, result.filled(boxes)))

    async def tap_late(self, snapshot, label):
        """Tap a button that has since gone, as a client does that has not seen the edit yet."""
        with self.table.as_it_was(snapshot.stored, snapshot.stored.components) as message:
            return await self.tap(message, label)

    def held(self, message):
        return ResponseMessage(self.table.env, message.stored)

    @property
    def _where(self):
        return (self.channel,) if self.channel else ()


class Table:
    """A channel with `judge`, `ayla` and `bram`. Nobody has a sheet or a judge's rights yet."""

    def __init__(self, env, settings, dice, refusals, *, with_bot=True):
        """`refusals` is a list to which every `Refusal` is added as it is made."""
        self.env, self.settings, self.dice = env, settings, dice
        self._refusals = refusals
        self._also_pinged = set()
        self.guild = env.create_guild("The Inn", with_bot=with_bot)
        self.channel = self.guild.create_text_channel("table")
        self.judge, self.ayla, self.bram = map(self.join, ("Jude", "Alex", "Bea"))

    def join(self, name, *, roles=(), manage_server=False, guild=None, channel=None):
        guild = guild or self.guild
        if manage_server:
            allowed = discord.Permissions(manage_guild=True)
            roles = [*roles, guild.create_role("Managers", permissions=allowed)]
        member = guild.add_member(self.env.create_user(name), roles=roles)
        return Person(self, member, channel or self.channel)

    def server_without_bot(self):
        """A new table, in a server that added the app without its bot user.

        The bot has it in no cache, hears of it only by interactions, and cannot use its channels.
        """
        return Table(self.env, self.settings, self.dice, self._refusals, with_bot=False)

    async def thread(self, name, *, private=False, parent=None, with_bot=True):
        """Without the bot, a private thread refuses it every send and edit by the channel."""
        parent, backend = parent or self.channel, self.env.backend
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        made = backend.create_thread(
            parent.id, name, self.judge.id, type=kind.value, broadcast=with_bot or not private
        )
        for person in (self.judge, self.ayla, self.bram, *[backend.bot_user] * with_bot):
            backend.add_thread_member(made.id, person.id)
        await self.env.settle()
        return next(thread for thread in parent.threads if thread.id == made.id)

    async def mention_bot(self, thread):
        """Bring the bot into a private thread, as a mention of it there does."""
        backend = self.env.backend
        backend.announce_thread_create(backend.add_thread_member(thread.id, backend.bot_user.id))
        await self.env.settle()

    def archive(self, thread):
        """It refuses edits, and is in no cache after a restart, until a message is sent there."""
        self.env.backend.get_thread(thread.id).thread_metadata.archived = True

    @contextmanager
    def also_pinging(self, *people):
        """While entered, these people may be pinged although no game waits for them."""
        earlier = self._also_pinged
        self._also_pinged = earlier | {person.id for person in people}
        try:
            yield
        finally:
            self._also_pinged = earlier

    async def contents(self):
        """All that is stored of the games. A step that does nothing leaves it equal."""
        return await contents(self.env.bot.database)

    async def log(self):
        """The latest lines of the log, newest first, as a judge of every term reads them."""

        def told(db):
            viewer = Viewer(judge=True)
            entries = history.older(db, self.channel.id, viewer, None, 100)
            return list(map(Teller(db, self.channel.id, viewer).told, entries))

        return await self.env.bot.database.read(told)

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(create_bot(self.settings, self.dice))
        await old.database.close()

    def messages(self):
        return [Seen(message) for message in self._messages()]

    def snapshot(self, message):
        """A message as it is now, for `Person.tap_late`."""
        return Seen(copy.deepcopy(_clickable(message).stored))

    @contextmanager
    def as_it_was(self, stored, rows):
        """Put a message's old controls back for a moment, and the message too if it has gone."""
        channel = self.env.backend.messages[stored.channel_id]
        gone = stored.id not in channel
        live = channel.setdefault(stored.id, stored)
        current, live.components = live.components, rows
        try:
            yield Seen(live)
        finally:
            if live.components is rows:
                live.components = current
            if gone:
                channel.pop(stored.id, None)

    async def watch(self, interaction):
        """Await an interaction, and hold its reply to what every reply must be."""
        self.env.backend.advance_clock(_PAUSE)
        before = {message.id: _appearance(message) for message in self._messages()}
        stored, requests = await self.contents(), len(self.env.http_requests)
        self._refusals.clear()
        raw = await interaction
        assert not self.env.malformed, f"Discord refused {self.env.malformed}"
        assert raw.acknowledged, "the interaction was never answered"
        messages = self._messages()
        new = [m for m in messages if m.id not in before]
        edited = [m for m in messages if m.id in before and before[m.id] != _appearance(m)]
        await self._check(new, edited)
        if raw.modal:
            limits.check_form(raw.modal)
        seen = [Seen(message) for message in (*new, *edited)]
        text = "\n".join(message.text for message in seen)
        refused = next((each for each in reversed(self._refusals) if quotes(text, each)), None)
        cdn = self.env.backend.cdn
        return Result(
            raw,
            seen[: len(new)],
            seen[len(new) :],
            text=text,
            pings={user_id for message in new for user_id in message.ping_user_ids},
            calls=len(self.env.http_requests) - requests,
            files={f["filename"]: cdn.get(f["url"]) for m in seen for f in m.stored.attachments},
            refused=refused,
            changed=differing(stored, await self.contents()) if refused else [],
        )

    async def _check(self, new, edited):
        for message in (*new, *edited):
            limits.check_message(message, self.env.backend.application_emojis)
            assert not message.flags & discord.MessageFlags.loading.flag, "it is still thinking"
            assert message.is_ephemeral or len(Seen(message).buttons) <= 4, Seen(message)
            assert not message.allowed_mentions.everyone
            assert not message.ping_role_ids
        for message in new:
            if pinged := set(message.ping_user_ids) - self._also_pinged:
                stray = pinged - await self._awaited(message.channel_id)
                assert not stray, f"no game waits for {stray} (see also_pinging): {Seen(message)}"

    def _messages(self):
        channels = self.env.backend.messages.values()
        return sorted((m for channel in channels for m in channel.values()), key=lambda m: m.id)

    async def _awaited(self, channel_id):
        """The users who must act next in a channel, who alone may be pinged."""
        parent_id = self.env.backend.get_channel(channel_id).parent_id

        def awaited(db):
            viewer = Viewer(judge=True, room=channel_id)
            both = {table.id for at in (channel_id, parent_id) if (table := tables.find(db, at))}
            found = [
                records.get(db, record.id)
                for table_id in both
                for record in records.in_progress(db, table_id, viewer, channel_id=channel_id)
            ]
            return {actor.user_id for record in found for actor in record.to_remind}

        return await self.env.bot.database.read(awaited)


def _appearance(message):
    """An edit replaces these parts and changes none in place, so they need no copy."""
    return message.content, message.embeds, message.components


def _clickable(message):
    """Given a result, its last message that has controls."""
    if isinstance(message, Seen):
        return message
    found = [seen for seen in (*message.edited, *message.new) if seen.controls]
    assert found, f"nothing to tap on {message.text!r}"
    return found[-1]
