"""Discord's limits, including those that SimCord lets through."""

import json
import re

EMOJI = re.compile(r"(?<!\\)<:(\w+):(\d+)>")


def check_message(message, emoji_ids=()):
    assert len(message.content) <= 2000
    assert len(message.embeds) <= 10
    total = 0
    for embed in message.embeds:
        title, body = embed.get("title", ""), embed.get("description", "")
        footer = embed.get("footer", {}).get("text", "")
        assert len(title) <= 256
        assert len(body) <= 4096
        assert len(footer) <= 2048
        assert not re.search(r"(?<!\\)<@\d", title), "a title shows a mention as its code"
        total += len(title) + len(body) + len(footer)
        for _, emoji_id in EMOJI.findall(body):
            assert int(emoji_id) in emoji_ids
    assert total <= 6000
    assert all(len(file.get("description") or "") <= 1024 for file in message.attachments)
    whole = json.dumps([message.content, message.embeds, message.components])
    assert "\\u0002" not in whole, "a mark for a die or a mention was left unexpanded"
    check_controls(message.components)


def check_controls(rows):
    assert len(rows) <= 5
    ids = [control["custom_id"] for row in rows for control in row["components"]]
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for row in rows:
        assert 1 <= len(row["components"]) <= 5
        for control in row["components"]:
            if "options" not in control:
                assert 1 <= len(control["label"]) <= 80
                continue
            values = [option["value"] for option in control["options"]]
            assert control["max_values"] <= len(values) == len(set(values)) <= 25
            for option in control["options"]:
                assert 1 <= len(option["label"]) <= 100
                assert 1 <= len(option["value"]) <= 100
                assert len(option.get("description") or "") <= 100


def check_form(form):
    assert len(form["title"]) <= 45
    assert len(form["custom_id"]) <= 100
    assert 1 <= len(form["components"]) <= 5
    for label in form["components"]:
        box = label["component"]
        assert len(label["label"]) <= 45
        assert len(label.get("description") or "") <= 100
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
