"""Discord's limits, including those that SimCord lets through."""

import json
import re

import regex

EMOJI = re.compile(r"(?<!\\)<:(\w+):(\d+)>")

_ONE_EMOJI = regex.compile(r"(?=[^\x00-\x7f]|.\ufe0f?\u20e3)(?=\p{Emoji})\X")
_ATTACHED = re.compile(r'url": "attachment://([^"]+)"')
_BUTTON, _MENU = 2, 3
_EMBED_PARTS = {
    "author": 256,
    "title": 256,
    "description": 4096,
    "field name": 256,
    "field value": 1024,
    "footer": 2048,
}


def texts(embed):
    """The texts of an embed that count toward a message's 6,000, from the top, with their parts."""
    yield "author", embed.get("author", {}).get("name", "")
    yield "title", embed.get("title", "")
    yield "description", embed.get("description", "")
    for field in embed.get("fields", ()):
        yield "field name", field["name"]
        yield "field value", field["value"]
    yield "footer", embed.get("footer", {}).get("text", "")


def check_message(message, emoji_ids=()):
    assert len(message.content) <= 2000
    assert len(message.embeds) <= 10
    assert len(message.attachments) <= 10
    for embed in message.embeds:
        _check_embed(embed, emoji_ids)
    assert sum(len(text) for embed in message.embeds for _, text in texts(embed)) <= 6000
    assert all(len(file.get("description") or "") <= 1024 for file in message.attachments)
    whole = json.dumps([message.content, message.embeds, message.components])
    assert "\\u0002" not in whole, "a mark for a die or a mention was left unexpanded"
    attached = {file["filename"] for file in message.attachments}
    assert set(_ATTACHED.findall(whole)) <= attached, "a picture's file is not on the message"
    check_controls(message.components, emoji_ids)


def _check_embed(embed, emoji_ids):
    fields = embed.get("fields", ())
    assert len(fields) <= 25
    assert all(field["name"].strip() and field["value"].strip() for field in fields)
    for part, text in texts(embed):
        assert len(text) <= _EMBED_PARTS[part], f"the {part} is too long"
        if part in ("title", "field name"):
            assert not re.search(r"(?<!\\)<@\d", text), f"a {part} shows a mention as its code"
        if part not in ("author", "footer"):
            drawn = re.sub(r"(?m)^`[^`\n]*`$", "", text)  # Discord draws no emoji within code
            assert all(int(emoji_id) in emoji_ids for _, emoji_id in EMOJI.findall(drawn))


def check_controls(rows, emoji_ids=()):
    assert len(rows) <= 5
    ids = [each["custom_id"] for row in rows for each in row["components"] if "url" not in each]
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for row in rows:
        assert 1 <= len(row["components"]) <= 5
        for control in row["components"]:
            if control["type"] == _BUTTON:
                assert control.get("label") or control.get("emoji")
                assert len(control.get("label") or "") <= 80
                _check_emoji(control, emoji_ids)
            elif "options" in control:
                _check_menu(control, emoji_ids)


def _check_menu(menu, emoji_ids=()):
    values = [option["value"] for option in menu["options"]]
    most = menu.get("max_values") or 1
    assert most <= len(values) == len(set(values)) <= 25
    assert len(menu.get("placeholder") or "") <= 150
    if menu["type"] == _MENU:
        assert sum(bool(option.get("default")) for option in menu["options"]) <= most
    for option in menu["options"]:
        assert 1 <= len(option["label"]) <= 100
        assert 1 <= len(option["value"]) <= 100
        assert len(option.get("description") or "") <= 100
        _check_emoji(option, emoji_ids)


def _check_emoji(control, emoji_ids):
    emoji = control.get("emoji")
    if emoji and emoji.get("id"):
        assert int(emoji["id"]) in emoji_ids
    elif emoji:
        assert _ONE_EMOJI.fullmatch(emoji["name"]), f"{emoji['name']!r} is no emoji"


def check_form(form):
    assert len(form["title"]) <= 45
    assert len(form["custom_id"]) <= 100
    assert 1 <= len(form["components"]) <= 5
    for label in (each for each in form["components"] if "component" in each):
        box = label["component"]
        assert len(label["label"]) <= 45
        assert len(label.get("description") or "") <= 100
        if "options" in box:
            _check_menu(box)
        else:
            assert len(box.get("placeholder") or "") <= 100
            assert len(box.get("value") or "") <= box.get("max_length", 4000) <= 4000


def check_suggestions(choices):
    assert len(choices) <= 25
    for choice in choices:
        assert 1 <= len(choice["name"]) <= 100
        assert 1 <= len(str(choice["value"])) <= 100


def check_command(command):
    """Returns the characters that count toward a command's 8,000."""
    options = command.get("options", [])
    choices = command.get("choices", [])
    assert re.fullmatch(r"[a-z0-9_-]{1,32}", command["name"])
    assert 2 <= len(command["description"]) <= 100
    assert not command["description"].endswith("…"), f"{command['name']} was cut short"
    assert len(options) <= 25
    assert len(choices) <= 25
    required = [option.get("required", False) for option in options]
    assert required == sorted(required, reverse=True)
    size = len(command["name"]) + len(command["description"])
    size += sum(len(choice["name"]) + len(str(choice["value"])) for choice in choices)
    size += sum(map(check_command, options))
    assert size <= 8000
    return size
