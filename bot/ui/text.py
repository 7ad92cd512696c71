"""Text for cards: users' words kept literal, and cut to Discord's lengths."""

import re

from bot.domain.people import MENTION, Actor
from bot.domain.records import Record, State

_MARKUP = re.compile(
    r"[\\*_~`|\[\]<]"  # styles, links, mentions and timestamps
    r"|:(?=//|\w+:)"  # bare links and emoji names
    r"|^[#>+-]"  # headings, quotes and lists
    r"|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )",
    re.MULTILINE,
)
_CROWDS = re.compile("@(?=everyone|here)")


def safe(text: str) -> str:
    """Plain text as Markdown that shows it unchanged."""
    return _CROWDS.sub("@\u200b", _MARKUP.sub(r"\\\g<0>", text))


def name(actor: Actor) -> str:
    return safe(actor.label)


def card_link(scope_id: int, record: Record[State]) -> str:
    """Markdown that leads to a record's card, or to its channel if that is not known."""
    place = (
        "@me" if scope_id == record.user_id else scope_id,
        record.channel_id,
        record.message_id,
    )
    return (
        f"[{record.name}](<https://discord.com/channels/{'/'.join(map(str, filter(None, place)))}>)"
    )


def without_mentions(text: str) -> str:
    """For titles, labels and footers, where Discord would show a mention as its code."""
    return MENTION.sub("a player", text)


def flag_lines(flags: tuple[str, ...]) -> list[str]:
    return [f"⚑ {safe(flag)}" for flag in flags]


def width(text: str) -> int:
    """Length in UTF-16 units, the stricter of the ways in which Discord may count."""
    return len(text.encode("utf-16-le")) // 2


def clip(text: str, most: int) -> str:
    if 2 * len(text) <= most or width(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"
