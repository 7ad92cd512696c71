"""The REST routes that the bot calls. A route's name, for counts and faults, is its method's."""

import json
import time

from aiohttp import web
from discord import InteractionResponseType as Response
from discord import InteractionType

from harness.standin import faults
from harness.standin.faults import Refused, json_response
from harness.standin.world import BOT, EPHEMERAL, Message, Upload, snowflake

_APPLICATION = f"/applications/{BOT.id}"
_WEBHOOK = f"/webhooks/{BOT.id}/{{token}}"
_MESSAGES = "/channels/{channel}/messages"
ROUTES = {
    "login": ("GET", "/users/@me"),
    "application": ("GET", "/oauth2/applications/@me"),
    "gateway": ("GET", "/gateway/bot"),
    "list_commands": ("GET", f"{_APPLICATION}/commands"),
    "sync_commands": ("PUT", f"{_APPLICATION}/commands"),
    "list_emojis": ("GET", f"{_APPLICATION}/emojis"),
    "create_emoji": ("POST", f"{_APPLICATION}/emojis"),
    "delete_emoji": ("DELETE", f"{_APPLICATION}/emojis/{{emoji}}"),
    "callback": ("POST", "/interactions/{id}/{token}/callback"),
    "followup": ("POST", _WEBHOOK),
    "get_response": ("GET", f"{_WEBHOOK}/messages/{{message}}"),
    "edit_response": ("PATCH", f"{_WEBHOOK}/messages/{{message}}"),
    "delete_response": ("DELETE", f"{_WEBHOOK}/messages/{{message}}"),
    "get_channel": ("GET", "/channels/{channel}"),
    "edit_channel": ("PATCH", "/channels/{channel}"),
    "send_message": ("POST", _MESSAGES),
    "get_message": ("GET", f"{_MESSAGES}/{{message}}"),
    "edit_message": ("PATCH", f"{_MESSAGES}/{{message}}"),
    "delete_message": ("DELETE", f"{_MESSAGES}/{{message}}"),
}

_REPLIES = {Response.channel_message, Response.deferred_channel_message}
_UPDATES = {Response.message_update, Response.deferred_message_update}
_DEFERRALS = {Response.deferred_channel_message, Response.deferred_message_update}
_ALLOWED = {
    InteractionType.application_command: {*_REPLIES, Response.modal},
    InteractionType.component: {*_REPLIES, *_UPDATES, Response.modal},
    InteractionType.modal_submit: {*_REPLIES, *_UPDATES},
    InteractionType.autocomplete: {Response.autocomplete_result},
}


async def serve(discord, request):
    """Count a call, check its token, and answer it or play the fault that is planned for it."""
    route, path = request.match_info.route.name, request.match_info
    try:
        call = Call(discord, path, *await _read(request))
    except ConnectionError:  # the bot was killed in mid-request
        return web.Response(status=400)
    discord.calls[route] += 1
    if call.interaction:
        call.interaction.calls.append(route)
    if "token" not in path and request.headers.get("Authorization") != f"Bot {discord.token}":
        return faults.UNAUTHORIZED.response()
    planned = discord.planned_faults[route]
    fault, takes_effect = planned.popleft() if planned else (None, True)
    try:
        body = getattr(call, route)() if takes_effect else None
    except Refused as refusal:
        (fault,) = refusal.args
    if fault is faults.HANG_UP:
        request.transport.abort()
        return web.Response()
    if fault:
        return fault.response()
    return web.Response(status=204) if body is None else json_response(body)


async def _read(request):
    if request.content_type == "application/json":
        return await request.json(), []
    form = await request.post()
    files = [each for each in form.values() if isinstance(each, web.FileField)]
    uploads = [Upload(each.filename, each.file.read()) for each in files]
    return json.loads(form.get("payload_json", "{}")), uploads


def _as_listed(command):
    """Discord leaves out a `required` that is false, and a list of options that is empty."""
    listed = {key: value for key, value in command.items() if key not in ("required", "options")}
    if command.get("required"):
        listed["required"] = True
    if command.get("options"):
        listed["options"] = [_as_listed(option) for option in command["options"]]
    return listed


class Call:
    """One request. A route returns its JSON, or None for no content."""

    def __init__(self, discord, path, body, files):
        self.discord = discord
        self.path = path
        self.body = body
        self.files = files
        self.interaction = discord.interactions.get(path.get("token"))
        discord.uploads.update((file.id, file) for file in files)

    def login(self):
        return BOT.payload()

    def application(self):
        return {
            "id": str(BOT.id),
            "name": BOT.name,
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": BOT.payload(),
            "verify_key": "",
            **self.discord.application,
        }

    def gateway(self):
        limit = {"total": 1000, "max_concurrency": 1, **self.discord.logins}
        url, shards = self.discord.gateway_url, self.discord.shards
        return {"url": url, "shards": shards, "session_start_limit": limit}

    def list_commands(self):
        return list(self.discord.commands.values())

    def sync_commands(self):
        self.discord.commands = {
            each["name"]: _as_listed(each) | {"id": str(snowflake()), "application_id": str(BOT.id)}
            for each in self.body
        }
        return self.list_commands()

    def list_emojis(self):
        return {"items": list(self.discord.emojis.values())}

    def create_emoji(self):
        name = self.body["name"]
        if any(each["name"] == name for each in self.discord.emojis.values()):
            raise Refused(faults.INVALID_FORM)
        emoji = {"id": str(snowflake()), "name": name, "available": True}
        self.discord.emojis[emoji["id"]] = emoji
        return emoji

    def delete_emoji(self):
        if self.discord.emojis.pop(self.path["emoji"], None) is None:
            raise Refused(faults.UNKNOWN_EMOJI)

    def callback(self):
        interaction, kind, data = self.interaction, self._response_kind(), self.body.get("data", {})
        if kind in _REPLIES:
            interaction.message = self._post(interaction.actor.channel, data)
            interaction.message.loading = kind in _DEFERRALS
        elif kind is Response.message_update:
            interaction.message = self._existing(interaction.source.id)
            interaction.message.edit(data, self.files)
        elif kind is Response.deferred_message_update:
            interaction.message = self.discord.messages.get(interaction.source.id)
        elif kind is Response.modal:
            interaction.modal = data
        else:
            interaction.choices = data["choices"]
        interaction.note_call(interaction.message, answers=kind not in _DEFERRALS)

        about = {"id": str(interaction.id), "type": interaction.kind.value}
        resource = {"type": kind.value}
        if message := interaction.message:
            about["response_message_id"] = str(message.id)
            about["response_message_loading"] = message.loading
            about["response_message_ephemeral"] = message.viewer is not None
            if kind not in _DEFERRALS:
                resource["message"] = message.payload(self.discord.origin)
        return {"interaction": about, "resource": resource}

    def followup(self):
        """The first after a deferred reply takes its place, and keeps its audience."""
        interaction = self._acknowledged()
        message = interaction.message
        if message and message.loading and message.id in self.discord.messages:
            message.edit(self.body, self.files)
        else:
            message = self._post(interaction.actor.channel, self.body)
            interaction.followups.append(message)
        interaction.note_call(message, answers=True)
        return message.payload(self.discord.origin)

    def get_response(self):
        return self._response().payload(self.discord.origin)

    def edit_response(self):
        """An ellipsis only makes way for a follow-up, so it is no answer."""
        message = self._response()
        edited = self._edit(message)
        self.interaction.note_call(message, answers=message.content != "…")
        return edited

    def delete_response(self):
        """A deferral that is deleted unanswered has been answered through the channel."""
        self.discord.delete(self._response())
        self.interaction.note_call(self.interaction.actor.channel.last_post, answers=True)

    def get_channel(self):
        return self._channel().payload()

    def edit_channel(self):
        channel = self._channel()
        if not channel.app_permissions.send_messages_in_threads:
            raise Refused(faults.MISSING_PERMISSIONS)
        channel.archived = self.body["archived"]
        return channel.payload()

    def send_message(self):
        channel = self._channel()
        may = channel.app_permissions
        if not (may.send_messages_in_threads if channel.parent else may.send_messages):
            raise Refused(faults.MISSING_PERMISSIONS)
        self._check_contents(channel)
        channel.archived = False
        nonce = self.body.get("enforce_nonce") and self.body.get("nonce")
        message = self.discord.nonces.get(nonce) or self._post(channel, self.body)
        channel.last_post = message
        if nonce:
            self.discord.nonces[nonce] = message
        return message.payload(self.discord.origin)

    def get_message(self):
        return self._public_message().payload(self.discord.origin)

    def edit_message(self):
        message = self._public_message()
        self._check_contents(message.channel)
        return self._edit(message)

    def delete_message(self):
        self.discord.delete(self._public_message())

    def _response_kind(self):
        interaction, kind = self.interaction, Response(self.body["type"])
        if interaction and interaction.acknowledged_after is not None:
            raise Refused(faults.ALREADY_ACKNOWLEDGED)
        if interaction is None or time.perf_counter() > interaction.deadline:
            raise Refused(faults.UNKNOWN_INTERACTION)
        if kind not in _ALLOWED[interaction.kind] or (kind in _UPDATES and not interaction.source):
            raise Refused(faults.INVALID_FORM)
        return kind

    def _post(self, channel, body):
        private = self.interaction and body.get("flags", 0) & EPHEMERAL
        message = Message(channel, self.interaction.actor.user if private else None)
        message.edit(body, self.files)
        channel.messages.append(message)
        self.discord.messages[message.id] = message
        return message

    def _edit(self, message):
        if message.channel.archived:
            raise Refused(faults.ARCHIVED_THREAD)
        message.edit(self.body, self.files)
        return message.payload(self.discord.origin)

    def _check_contents(self, channel):
        may = channel.app_permissions
        if (self.files and not may.attach_files) or (
            self.body.get("embeds") and not may.embed_links
        ):
            raise Refused(faults.MISSING_PERMISSIONS)

    def _acknowledged(self):
        if self.interaction is None or self.interaction.acknowledged_after is None:
            raise Refused(faults.UNKNOWN_WEBHOOK)
        return self.interaction

    def _response(self):
        """The original response or a follow-up: a token reaches no other message."""
        interaction = self._acknowledged()
        own = {str(each.id): each for each in interaction.followups}
        if interaction.message:
            own["@original"] = own[str(interaction.message.id)] = interaction.message
        if self.path["message"] not in own:
            raise Refused(faults.UNKNOWN_MESSAGE)
        return self._existing(own[self.path["message"]].id)

    def _channel(self):
        channel = self.discord.channels.get(int(self.path["channel"]))
        if channel is None:
            raise Refused(faults.UNKNOWN_CHANNEL)
        if not channel.app_permissions.view_channel:
            raise Refused(faults.MISSING_ACCESS)
        return channel

    def _public_message(self):
        channel, message = self._channel(), self._existing(int(self.path["message"]))
        if message.viewer or message.channel is not channel:
            raise Refused(faults.UNKNOWN_MESSAGE)
        return message

    def _existing(self, message_id):
        if message_id not in self.discord.messages:
            raise Refused(faults.UNKNOWN_MESSAGE)
        return self.discord.messages[message_id]
