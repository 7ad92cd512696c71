"""Users, channels and messages, and the JSON in which Discord describes them."""

import itertools
from dataclasses import dataclass, field
from datetime import UTC, datetime

from discord import Permissions
from discord.utils import time_snowflake

EPHEMERAL = 1 << 6
LOADING = 1 << 7
JOINED = "2026-01-01T00:00:00+00:00"
USUAL_PERMISSIONS = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
)

_serial = itertools.count()


def snowflake():
    """A new id that carries the present time, as Discord's do."""
    return time_snowflake(datetime.now(UTC)) + next(_serial) % (1 << 22)


def walk(components):
    """Every component in a message or modal, with those nested in rows, labels and sections."""
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk(component[key] for key in ("component", "accessory") if key in component)


@dataclass
class User:
    name: str
    permissions: Permissions = USUAL_PERMISSIONS
    roles: tuple[int, ...] = ()
    bot: bool = False
    id: int = field(default_factory=snowflake)

    def payload(self):
        return {
            "id": str(self.id),
            "username": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def member_payload(self):
        return {
            "user": self.payload(),
            "roles": [str(role) for role in self.roles],
            "permissions": str(self.permissions.value),
            "joined_at": JOINED,
            "flags": 0,
        }


BOT = User("Legends", bot=True, id=1_400_000_000_000_000_000)


@dataclass(eq=False)
class Channel:
    """A text channel; a thread when it has a parent; a DM when it has no guild."""

    guild_id: int | None
    parent: "Channel | None" = None
    private: bool = False
    archived: bool = False
    app_permissions: Permissions = USUAL_PERMISSIONS
    messages: list["Message"] = field(default_factory=list, repr=False)
    last_post: "Message | None" = field(default=None, repr=False)
    """The newest message that the bot sent through the channel, and not in answer."""
    id: int = field(default_factory=snowflake)

    def payload(self):
        if self.guild_id is None:
            return {"id": str(self.id), "type": 1}
        common = {"id": str(self.id), "guild_id": str(self.guild_id), "name": "table"}
        if self.parent is None:
            return common | {"type": 0, "position": 0, "permission_overwrites": []}
        return common | {
            "type": 12 if self.private else 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT.id),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "auto_archive_duration": 1440,
                "archive_timestamp": JOINED,
            },
        }


@dataclass
class Upload:
    filename: str
    data: bytes = field(repr=False)
    id: int = field(default_factory=snowflake)

    def payload(self, origin):
        url = f"{origin}/attachments/{self.id}"
        return {
            "id": str(self.id),
            "filename": self.filename,
            "size": len(self.data),
            "url": url,
            "proxy_url": url,
        }


@dataclass(eq=False, slots=True)
class Message:
    """A message of the bot's, as it now stands. One that is ephemeral has a `viewer`."""

    channel: Channel
    viewer: User | None = None
    content: str = ""
    embeds: list[dict] = field(default_factory=list)
    components: list[dict] = field(default_factory=list)
    files: list[Upload] = field(default_factory=list)
    loading: bool = False
    id: int = field(default_factory=snowflake)

    @property
    def text(self):
        """The content, and all that the embeds say."""
        parts = [self.content]
        for embed in self.embeds:
            parts += [embed.get("author", {}).get("name"), embed.get("title")]
            parts.append(embed.get("description"))
            parts += [f"{each['name']}\n{each['value']}" for each in embed.get("fields", ())]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def controls(self):
        return [each for each in walk(self.components) if "custom_id" in each]

    def edit(self, body, files):
        """Replace the parts that `body` names, and leave the others."""
        self.loading = False
        for part, empty in (("content", ""), ("embeds", []), ("components", [])):
            if part in body:
                setattr(self, part, body[part] or empty)
        if "attachments" in body:
            kept = {int(each["id"]) for each in body["attachments"] or ()}
            self.files = [file for file in self.files if file.id in kept]
        self.files = self.files + files

    def payload(self, origin):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": BOT.payload(),
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [file.payload(origin) for file in self.files],
            "flags": (EPHEMERAL if self.viewer else 0) | (LOADING if self.loading else 0),
            "timestamp": JOINED,
            "edited_timestamp": None,
            "mentions": [],
            "mention_roles": [],
        }


def guild_payload(guild_id, channels):
    """A server as it arrives on connecting: without its archived threads."""
    own = [each for each in channels if each.guild_id == guild_id and not each.archived]
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": USUAL_PERMISSIONS.value}
    return {
        "id": str(guild_id),
        "name": "Tavern",
        "unavailable": False,
        "member_count": 1,
        "roles": [everyone],
        "members": [BOT.member_payload()],
        "channels": [each.payload() for each in own if each.parent is None],
        "threads": [each.payload() for each in own if each.parent],
    }
