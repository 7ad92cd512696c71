"""A server in SimCord, with people who type and tap. Every reply that they get is checked."""

import copy
from dataclasses import dataclass

import discord
from simcord import ResponseMessage

from bot.app import create_bot
from bot.domain.audience import Viewer
from bot.store import records, tables
from tests.support import limits


class Seen:
    """A message, as it is now."""

    def __init__(self, stored):
        self.stored = stored
        self.id, self.channel_id = stored.id, stored.channel_id

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r}>"

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def title(self):
        return self.stored.embeds[-1].get("title", "")

    @property
    def controls(self):
        return [control for row in self.stored.components for control in row["components"]]

    @property
    def buttons(self):
        return [control["label"] for control in self.controls if "label" in control]

    @property
    def options(self):
        return [option for control in self.controls for option in control.get("options", [])]

    @property
    def text(self):
        """Every word on it, its controls and its files' names and alt texts included."""
        parts = [self.stored.content]
        for embed in self.stored.embeds:
            parts += [embed.get("title"), embed.get("description")]
            parts.append(embed.get("footer", {}).get("text"))
        parts += self.buttons
        parts += [f"{option['label']} {option.get('description') or ''}" for option in self.options]
        for file in self.stored.attachments:
            parts += [file["filename"], file.get("description")]
        return "\n".join(filter(None, parts))


@dataclass
class Result:
    """What one command or click led to."""

    raw: object
    new: list[Seen]
    edited: list[Seen]
    text: str
    """The words of all of those messages, as they were then."""
    pings: set[int]
    calls: int
    files: dict[str, bytes]

    @property
    def card(self):
        """The last public message with an embed that it posted, or else edited."""
        return [m for m in (*self.edited, *self.new) if m.stored.embeds and not m.private][-1]

    @property
    def panel(self):
        """The last private message that it sent, or else edited."""
        return [m for m in (*self.edited, *self.new) if m.private][-1]

    @property
    def private(self):
        """Whether nothing public was posted or changed."""
        return all(message.private for message in (*self.new, *self.edited))

    @property
    def refusal(self):
        """The text, which must all have been private."""
        assert self.private, self.text
        return self.text

    @property
    def form(self):
        """The boxes of the form that opened, with what they hold."""
        boxes = [label["component"] for label in self.raw.modal["components"]]
        return {box["custom_id"]: box.get("value") or "" for box in boxes}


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
        limits.check_suggestions(choices)
        return choices

    async def tap(self, message, label):
        """Tap the button with this label, or else the first whose label begins so."""
        message = _clickable(message)
        labels = sorted((b for b in message.buttons if b.startswith(label)), key=label.__ne__)
        assert labels, f"no button {label!r} among {message.buttons} on {message}"
        [button, *_] = (c for c in message.controls if c.get("label") == labels[0])
        return await self.table.watch(
            self.actor.click(self._held(message), custom_id=button["custom_id"])
        )

    async def choose(self, message, *labels):
        """Pick the options with these labels, in the menu that has the first."""
        message = _clickable(message)
        for menu in message.controls:
            values = {option["label"]: option["value"] for option in menu.get("options", [])}
            if labels[0] in values:
                chosen = [values[label] for label in labels]
                picking = self.actor.select(
                    self._held(message), chosen, custom_id=menu["custom_id"]
                )
                return await self.table.watch(picking)
        raise AssertionError(f"no option {labels[0]!r} on {message}")

    async def submit(self, result, **boxes):
        return await self.table.watch(self.actor.submit_modal(result.raw, result.form | boxes))

    async def tap_late(self, snapshot, label):
        """Tap a button that has since gone, as a client does that has not seen the edit yet."""
        live = self.table.env.backend.get_message(snapshot.channel_id, snapshot.id)
        current, live.components = live.components, snapshot.stored.components
        result = await self.tap(Seen(live), label)
        if live.components is snapshot.stored.components:
            live.components = current
        return result

    def _held(self, message):
        return ResponseMessage(self.table.env, message.stored)

    @property
    def _where(self):
        return (self.channel,) if self.channel else ()


class Table:
    """A channel with `judge`, `ayla` and `bram`. Nobody has a sheet or a judge's rights yet."""

    def __init__(self, env, settings, dice):
        self.env, self.settings, self.dice = env, settings, dice
        self.guild = env.create_guild("The Inn")
        self.channel = self.guild.create_text_channel("table")
        self.judge, self.ayla, self.bram = map(self.join, ("Jude", "Alex", "Bea"))

    def join(self, name, *, roles=(), manage_server=False, guild=None, channel=None):
        guild = guild or self.guild
        if manage_server:
            allowed = discord.Permissions(manage_guild=True)
            roles = [*roles, guild.create_role("Managers", permissions=allowed)]
        member = guild.add_member(self.env.create_user(name), roles=roles)
        return Person(self, member, channel or self.channel)

    async def thread(self, name, *, private=False, parent=None):
        parent = parent or self.channel
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        made = self.env.backend.create_thread(parent.id, name, self.judge.id, type=kind.value)
        for person in (self.judge, self.ayla, self.bram):
            self.env.backend.add_thread_member(made.id, person.id)
        await self.env.settle()
        return next(thread for thread in parent.threads if thread.id == made.id)

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(create_bot(self.settings, self.dice))
        await old.database.close()

    def messages(self):
        return [Seen(message) for message in self._messages()]

    def snapshot(self, message):
        """A message as it is now, for `Person.tap_late`."""
        return Seen(copy.deepcopy(_clickable(message).stored))

    async def watch(self, interaction):
        """Await an interaction, and hold its reply to what every reply must be."""
        before = {message.id: _appearance(message) for message in self._messages()}
        requests = len(self.env.http_requests)
        raw = await interaction
        assert raw.acknowledged, "the interaction was never answered"
        new = [m for m in self._messages() if m.id not in before]
        edited = [m for m in self._messages() if before.get(m.id) not in (None, _appearance(m))]
        for message in (*new, *edited):
            limits.check_message(message, self.env.backend.application_emojis)
            assert not message.flags & discord.MessageFlags.loading.flag, "it is still thinking"
            assert not message.allowed_mentions.everyone
            assert not message.ping_role_ids
        if raw.modal:
            limits.check_form(raw.modal)
        for message in new:
            if message.ping_user_ids:
                assert set(message.ping_user_ids) <= await self._awaited(message.channel_id)
        seen = [Seen(message) for message in (*new, *edited)]
        cdn = self.env.backend.cdn
        return Result(
            raw,
            seen[: len(new)],
            seen[len(new) :],
            text="\n".join(message.text for message in seen),
            pings={user_id for message in new for user_id in message.ping_user_ids},
            calls=len(self.env.http_requests) - requests,
            files={f["filename"]: cdn.get(f["url"]) for m in seen for f in m.stored.attachments},
        )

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
            return {actor.user_id for record in found for actor in record.awaited}

        return await self.env.bot.database.read(awaited)


def _appearance(message):
    return copy.deepcopy((message.content, message.embeds, message.components))


def _clickable(message):
    """Given a result, its last message that has controls."""
    if isinstance(message, Seen):
        return message
    found = [seen for seen in (*message.edited, *message.new) if seen.controls]
    assert found, f"nothing to tap on {message.text!r}"
    return found[-1]
