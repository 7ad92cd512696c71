"""SimCord, made as strict as Discord where it lets too much through."""

import asyncio
import json
import time

import discord
import simcord
from simcord.backend import errors, serializers
from simcord.backend.access import channel_accessible
from simcord.http import router
from simcord.types import HttpLogEntry

UPLOAD_LIMIT = 10 * 1024 * 1024
LINK_HOURS = 24
SECONDS_TO_ANSWER = 3
INVALID_FORM, TOO_LARGE, ARCHIVED, LOCKED = 50035, 40005, 50083, 160005

_UPDATE_MESSAGE = 7
_OBFUSCATED = 1 << 17
_dispatch = router.dispatch


class Simulator(simcord.Env):
    """Needs `dispatch`, below, in place of SimCord's own."""

    def __init__(self, bot):
        super().__init__(bot, settle_timeout=30)
        self.botless = set()
        """The servers that have the app, but not its bot user."""
        self.malformed = []
        """The requests that were refused for what they held, which is always the bot's fault."""
        self._arrived = 0
        self._handlers = ()
        self._emit, self.backend.emit = self.backend.emit, self._emit_as_discord
        self._download, self.backend.cdn.get = self.backend.cdn.get, self._download_in_time
        self.backend.simulator = self

    def create_guild(self, *arguments, with_bot=True, **options):
        """The bot lacks Manage Threads, so it reaches only the private threads that it is in."""
        if not with_bot:
            listeners, self.backend.subscribers = self.backend.subscribers, []
        handle = super().create_guild(*arguments, **options)
        guild, bot_id = self.backend.get_guild(handle.id), self.backend.bot_user.id
        (role_id,) = guild.members[bot_id].role_ids
        guild.roles[role_id].permissions &= ~discord.Permissions.manage_threads.flag
        if not with_bot:
            del guild.members[bot_id], guild.roles[role_id]
            self.backend.subscribers = listeners
            self.botless.add(guild.id)
        return handle

    @property
    def orphans(self):
        """The public follow-ups that Discord draws under "Original message was deleted"."""
        found = []
        for interaction in self.backend.interactions.values():
            there = self.backend.messages.get(interaction.channel_id, {})
            first = there.get(interaction.message_id)
            if first is None or first.is_ephemeral:
                sent = (there[id_] for id_ in interaction.followup_ids if id_ in there)
                found += [message for message in sent if not message.is_ephemeral]
        return found

    async def lock_thread(self, thread, *, archived=True):
        """It refuses the bot's posts and edits, and once archived, its answers too."""
        state = {"locked": True, "archived": archived}
        self.backend.edit_channel(thread.id, {}, thread_metadata=state)
        await self.settle()

    async def _settle_internal(self, **options):
        # SimCord inspects every task at each turn of the loop, so let the usual ones end first.
        handlers, self._handlers = self._handlers, ()
        if handlers:
            await asyncio.wait(handlers, timeout=0.2)
        # It naps for this long when the last thing that it waits for is not a task.
        await super()._settle_internal(**options | {"idle": 0.002})

    def _emit_as_discord(self, event, payload):
        guild_id = int(payload.get("guild_id") or payload.get("id") or 0)
        if event == "INTERACTION_CREATE":
            self._arrived = time.thread_time()
            payload = payload | {"attachment_size_limit": UPLOAD_LIMIT} | self._install(payload)
        elif guild_id in self.botless:
            return
        elif event == "GUILD_CREATE":
            payload = payload | {
                "threads": list(filter(self._is_listed, payload["threads"])),
                "channels": list(map(self._as_the_bot_sees, payload["channels"])),
            }
        elif event in ("CHANNEL_CREATE", "CHANNEL_UPDATE"):
            payload = self._as_the_bot_sees(payload)
        earlier = set(self._work.tasks)
        self._emit(event, payload)
        if event == "INTERACTION_CREATE":
            self._handlers = self._work.tasks.keys() - earlier

    def _install(self, interaction):
        """What an interaction says of its server, which is all that is known of some."""
        if (guild_id := interaction.get("guild_id")) is None:
            return {"authorizing_integration_owners": {"0": "0"}}
        known = {
            "guild": {"id": guild_id, "locale": "en-US", "features": []},
            "authorizing_integration_owners": {"0": guild_id},
        }
        if int(guild_id) in self.botless:
            everyone = self.backend.get_guild(int(guild_id)).everyone_role
            known["app_permissions"] = str(everyone.permissions)
        return known

    def _as_the_bot_sees(self, payload):
        """A channel that the bot cannot view is obfuscated."""
        channel = self.backend.get_channel(int(payload["id"]))
        if channel_accessible(self.backend, channel.id, self.backend.bot_user.id):
            return payload
        view = discord.Permissions.view_channel.flag
        denial = {"id": str(channel.guild_id), "type": 0, "allow": "0", "deny": str(view)}
        hidden = {"name": "___hidden___", "flags": _OBFUSCATED, "permission_overwrites": [denial]}
        return payload | hidden

    def _is_listed(self, payload):
        thread = self.backend.get_channel(int(payload["id"]))
        private = thread.type == discord.ChannelType.private_thread.value
        inside = self.backend.bot_user.id in thread.thread_members
        return not thread.thread_metadata.archived and (inside or not private)

    def _download_in_time(self, url):
        if "/attachments/" in url:
            uploaded = discord.utils.snowflake_time(int(url.split("/")[5]))
            if (self.now() - uploaded).total_seconds() > LINK_HOURS * 3600:
                return None
        return self._download(url)

    def admit(self, method, path, body, files):
        """Raise what Discord would answer to a request that SimCord would take."""
        route = path.strip("/").split("/")
        message, editing = body, method == "PATCH"
        if route[0] == "interactions":
            message, editing = body.get("data") or {}, body["type"] == _UPDATE_MESSAGE
            # The simulated clock stands still, so blocking work is counted in processor time.
            if time.thread_time() - self._arrived > SECONDS_TO_ANSWER:
                raise errors.unknown_interaction()
        _check_contents(message, files)
        channel = self._channel_of(route)
        if channel is None or method not in ("POST", "PATCH"):
            return
        if route[0] == "channels" and route[2:3] == ["messages"]:
            needs = ["embed_links"] * bool(message.get("embeds")) + ["attach_files"] * bool(files)
            bot_id = self.backend.bot_user.id
            self.backend.require_permissions(channel.guild_id, bot_id, channel.id, *needs)
        if channel.is_thread and channel.thread_metadata.locked:
            if channel.thread_metadata.archived:
                raise errors.BackendError(403, ARCHIVED, "Thread is archived")
            if route[0] == "channels":
                raise errors.BackendError(403, LOCKED, "Thread is locked")
        if channel.is_thread and channel.thread_metadata.archived and not _reopens(method, body):
            if editing:
                raise errors.BackendError(400, ARCHIVED, "Thread is archived")
            if _is_public(message):
                channel.thread_metadata.archived = False

    def reopen(self, path):
        """SimCord wants Manage Channels for this, where Discord takes the right to post."""
        thread = self._channel_of(path.strip("/").split("/"))
        bot_id = self.backend.bot_user.id
        self.backend.require_permissions(
            thread.guild_id, bot_id, thread.id, "send_messages_in_threads"
        )
        self.backend.edit_channel(thread.id, {}, thread_metadata={"archived": False})
        return serializers.channel_payload(self.backend, thread)

    def _channel_of(self, route):
        match route:
            case ["channels", channel_id, *_]:
                return self.backend.channels.get(int(channel_id))
            case ["interactions" | "webhooks", _, token, *_]:
                return self.backend.channels.get(
                    self.backend.interaction_by_token(token).channel_id
                )
        return None


def dispatch(backend, method, path, **request):
    """SimCord's `router.dispatch`, behind the checks of the backend's `Simulator`."""
    simulator = getattr(backend, "simulator", None)
    if simulator is None:
        return _dispatch(backend, method, path, **request)
    body, earlier = request.get("json"), len(backend.http_requests)
    # A test may plan an error, and another process may have taken an emoji's name.
    excused = bool(backend.faults) or path.endswith("/emojis")
    try:
        if isinstance(body, dict):
            simulator.admit(method, path, body, request.get("files") or ())
        if _reopens(method, body):
            return simulator.reopen(path)
        return _dispatch(backend, method, path, **request)
    except errors.BackendError as error:
        if len(backend.http_requests) == earlier:
            entry = HttpLogEntry(method, path, request.get("params") or {}, body, None)
            backend.http_requests.append(entry)
        if error.code in (INVALID_FORM, TOO_LARGE) and not excused:
            simulator.malformed.append(f"{method} {path}: {error}")
        raise


def _reopens(method, body):
    return method == "PATCH" and body == {"archived": False}


def _check_contents(message, files):
    for kind in ("users", "roles"):
        ids = [str(each) for each in (message.get("allowed_mentions") or {}).get(kind) or ()]
        if len(ids) != len(set(ids)) or len(ids) > 100:
            raise errors.invalid_form_body(f"allowed_mentions.{kind}: at most 100, each once")
    if sum(map(_size, files)) > UPLOAD_LIMIT:
        raise errors.BackendError(413, TOO_LARGE, "Request entity too large")
    if "simcord.invalid/attachments/" in json.dumps(message.get("embeds")):
        raise errors.invalid_form_body("an attachment's link expires: send the file again")


def _size(file):
    start = file.fp.tell()
    size = file.fp.seek(0, 2) - start
    file.fp.seek(start)
    return size


def _is_public(message):
    shown = any(message.get(part) for part in ("content", "embeds", "attachments"))
    return shown and not message.get("flags", 0) & discord.MessageFlags.ephemeral.flag
