"""Fitting a message to Discord's limits and to the bot's permissions. Nothing is left out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from itertools import chain
from types import MappingProxyType
from typing import Any

import discord

from bot.domain.people import MENTION
from bot.ui import dice
from bot.ui.mentions import with_commands
from bot.ui.messages import Button, Card, Field, File, Form, Menu, Message, Option, Row, Tone
from bot.ui.text import clip, safe, width, without_mentions

CONTENT = 2000
TITLE = 256
DESCRIPTION = 4096
EMBED_TOTAL = 6000
EMBEDS = 10
FIELD = 1024
FIELDS = 25
LABEL = 80
OPTION = 100
FORM_LABEL = 45
FOOTER = 1024
_BLANK = "\u200b"


@dataclass(frozen=True)
class Rights:
    embed_links: bool = True
    attach_files: bool = True


@dataclass
class Payload:
    """One Discord message."""

    content: str = ""
    embeds: list[discord.Embed] = field(default_factory=list)
    rows: Sequence[Row] = ()
    files: Sequence[File] = ()
    pings: tuple[int, ...] = ()

    def to_send(self) -> dict[str, Any]:
        extras = {"view": _view(self.rows), "files": self._uploads()}
        return self._common() | {name: extra for name, extra in extras.items() if extra}

    def to_edit(self) -> dict[str, Any]:
        return self._common() | {"view": _view(self.rows), "attachments": self._uploads()}

    def _common(self) -> dict[str, Any]:
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user_id) for user_id in dict.fromkeys(self.pings)] or False
        return {
            "content": self.content or None,
            "embeds": self.embeds,
            "allowed_mentions": mentions,
        }

    def _uploads(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(file.data), file.name, description=file.description)
            for file in self.files
        ]


def fit(
    message: Message,
    rights: Rights,
    emojis: Mapping[str, str],
    portraits: Mapping[int | None, File] = MappingProxyType({}),
    command_ids: Mapping[str, int] = MappingProxyType({}),
) -> list[Payload]:
    """One payload if it can be; else several, of which the last has the controls and files."""
    message = _within(message, rights)
    portraits = portraits if rights.attach_files else {}
    parts = _split(message, emojis, portraits, command_ids)
    if len(parts) > 1 and emojis:
        parts = _split(message, {}, portraits, command_ids)
    parts[0].pings = message.pings
    parts[-1].rows = message.rows
    parts[-1].files = [*parts[-1].files, *message.files]
    return parts


def modal(form: Form) -> discord.ui.Modal:
    shown = discord.ui.Modal(title=clip(form.title, FORM_LABEL), custom_id=form.control.custom_id)
    for asked in form.fields:
        box = _menu_box(asked) if asked.options else _text_box(asked)
        box = discord.ui.FileUpload(custom_id=asked.name) if asked.upload else box
        label = clip(asked.label, FORM_LABEL)
        shown.add_item(discord.ui.Label(text=label, description=asked.hint, component=box))
    # Once stopped, discord.py keeps no copy in memory; the listener routes it by its id.
    shown.stop()
    return shown


def _text_box(asked: Field) -> discord.ui.Item[discord.ui.Modal]:
    return discord.ui.TextInput(
        custom_id=asked.name,
        default=asked.value or None,
        max_length=asked.most,
        required=asked.required,
        style=discord.TextStyle.paragraph if asked.long else discord.TextStyle.short,
    )


def _menu_box(asked: Field) -> discord.ui.Item[discord.ui.Modal]:
    return discord.ui.Select(
        custom_id=asked.name,
        min_values=int(asked.required),
        max_values=min(asked.picks, len(asked.options)),
        required=asked.required,
        options=[discord.SelectOption(**_option(option)) for option in asked.options],
    )


def _within(message: Message, rights: Rights) -> Message:
    """The message without what the bot may not send here, and naming the permission it lacks."""
    pictures = [card.picture for card in message.cards if card.picture]
    lines = [message.text] if message.text else []
    lacking = []
    if not rights.embed_links and message.cards:
        lacking.append("Embed Links")
        for card in message.cards:
            lines += [
                *([f"-# {safe(card.author)}"] * bool(card.author)),
                *([f"**{card.title}**"] * bool(card.title)),
                *_flattened(card).lines,
                *([f"-# {safe(card.footer)}"] * bool(card.footer)),
            ]
        message = replace(message, cards=(), files=(*message.files, *pictures))
    if not rights.attach_files and (pictures or message.files):
        lacking.append("Attach Files")
        bare = [replace(card, picture=None) for card in message.cards]
        message = replace(message, cards=bare, files=())
    if not lacking:
        return message
    lines.append(f"-# To show this in full, the bot needs {' and '.join(lacking)} in this channel.")
    return replace(message, text="\n".join(lines))


def _split(
    message: Message,
    emojis: Mapping[str, str],
    portraits: Mapping[int | None, File],
    command_ids: Mapping[str, int],
) -> list[Payload]:
    def expand(text: str) -> str:
        return as_written(with_commands(text, command_ids))

    def as_written(text: str) -> str:
        return MENTION.sub(r"<@\1>", dice.expand(text, emojis))

    parts = [Payload(chunk) for chunk in _chunks([expand(message.text)], CONTENT)]
    used = 0
    for card in message.cards:
        portrait = portraits.get(card.portrait.character_id) if card.portrait else None
        for embed in _embeds(card, as_written if card.tone is Tone.SPEECH else expand, portrait):
            size = _size(embed)
            if used + size > EMBED_TOTAL or len(parts[-1].embeds) == EMBEDS:
                parts.append(Payload())
                used = 0
            shown = (
                portrait if embed.thumbnail.url else None,
                card.picture if embed.image.url else None,
            )
            parts[-1].files = list(dict.fromkeys((*parts[-1].files, *filter(None, shown))))
            parts[-1].embeds.append(embed)
            used += size
    return parts


def _embeds(card: Card, expand: Callable[[str], str], portrait: File | None) -> list[discord.Embed]:
    """Sections that do not fit as fields become lines, and lines run on in further embeds."""
    embeds = [
        discord.Embed(description=chunk or None, colour=int(card.tone))
        for chunk in _chunks(map(expand, card.lines), DESCRIPTION)
    ]
    first, last = embeds[0], embeds[-1]
    first.title = clip(without_mentions(card.title), TITLE) or None
    if card.author:
        first.set_author(name=clip(without_mentions(card.author), TITLE))
    if portrait:
        first.set_thumbnail(url=f"attachment://{portrait.name}")
    for section in card.sections:
        heading = clip(without_mentions(section.heading), TITLE)
        for at, chunk in enumerate(_chunks(map(expand, section.lines), FIELD)):
            name = _BLANK if at else heading or _BLANK
            last.add_field(name=name, value=chunk or _BLANK, inline=section.beside)
    if card.footer:
        last.set_footer(text=clip(without_mentions(card.footer), FOOTER))
    if card.picture:
        last.set_image(url=f"attachment://{card.picture.name}")
    if card.sections and (len(last.fields) > FIELDS or _size(last) > EMBED_TOTAL):
        return _embeds(_flattened(card), expand, portrait)
    return embeds


def _flattened(card: Card) -> Card:
    sections = (
        (f"**{part.heading}**" if part.heading else "", *part.lines) for part in card.sections
    )
    return replace(card, lines=[*card.lines, *chain(*sections)], sections=())


def _size(embed: discord.Embed) -> int:
    texts = [embed.author.name, embed.title, embed.description, embed.footer.text]
    texts += [text for part in embed.fields for text in (part.name, part.value)]
    return width("".join(filter(None, texts)))


def _chunks(lines: Iterable[str], most: int) -> Iterator[str]:
    """The lines joined into one or more texts of at most `most`, parted between lines."""
    whole = "\n".join(lines).strip("\n")
    while width(whole) > most:
        head = clip(whole, most)[:-1]
        cut = next((at for gap in "\n " if (at := head.rfind(gap)) > 0), len(head))
        yield whole[:cut]
        whole = whole[cut:].lstrip("\n ")
    yield whole


class _Controls(discord.ui.View):
    """Rows as Discord takes them. The router finds a control by its id, so none needs an item."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        rows = (
            [_select(r)] if isinstance(r, Menu) else [*map(_button, r)] for r in self._rows if r
        )
        return [{"type": discord.ComponentType.action_row.value, "components": r} for r in rows]


def _view(rows: Sequence[Row]) -> discord.ui.View | None:
    return _Controls(rows) if any(rows) else None


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": discord.ComponentType.button.value,
        "label": clip(without_mentions(button.label), LABEL),
        "custom_id": button.control.custom_id,
        "style": button.style.value,
        "disabled": button.disabled,
    }


def _select(menu: Menu) -> dict[str, Any]:
    return {
        "type": discord.ComponentType.select.value,
        "custom_id": menu.control.custom_id,
        "placeholder": clip(without_mentions(menu.placeholder), OPTION),
        "min_values": menu.picks,
        "max_values": min(menu.most or menu.picks, len(menu.options)),
        "options": [*map(_option, menu.options)],
    }


def _option(option: Option) -> dict[str, Any]:
    label = clip(without_mentions(option.label), OPTION)
    shown = {"label": label, "value": option.value, "default": option.chosen}
    if option.description:
        shown["description"] = clip(without_mentions(option.description), OPTION)
    return shown
