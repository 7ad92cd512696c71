"""What a person sees: a message, and all that one command or click led to."""

import re
from dataclasses import dataclass

from tests.support import limits

_COMMAND = re.compile(r"</([a-z ]+):[0-9]+>")
"""A mention, which a client draws as the command's name."""
_TEXT_INPUT, _RADIO_GROUP, _CHECKBOX = 4, 21, 23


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
            parts += [text for _, text in limits.texts(embed)]
        parts += self.buttons
        parts += [f"{option['label']} {option.get('description') or ''}" for option in self.options]
        for file in self.stored.attachments:
            parts += [file["filename"], file.get("description")]
        return _COMMAND.sub(r"/\1", "\n".join(filter(None, parts)))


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
    refused: Exception | None
    """The `Refusal` that the bot raised and whose words it showed, if any."""
    changed: list[str]
    """If it refused, the tables of the database that changed all the same."""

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
    def privately(self):
        """The text of an answer, which must all have been private."""
        assert self.private, self.text
        return self.text

    @property
    def refusal(self):
        """The text of a refusal, which must have been private and have changed nothing."""
        assert self.refused, f"that was no refusal (an answer is read .privately): {self.text}"
        assert not self.changed, f"a refusal changed {self.changed}: {self.text}"
        return self.privately

    @property
    def boxes(self):
        """The boxes, menus and other inputs of the form that opened, by name."""
        labels = (each for each in self.raw.modal["components"] if "component" in each)
        return {label["component"]["custom_id"]: label["component"] for label in labels}

    @property
    def form(self):
        """What each holds: its text, or the labels that are chosen in it, parted by commas."""

        def shown(box):
            chosen = (each["label"] for each in box.get("options", ()) if each.get("default"))
            return box.get("value") or ", ".join(chosen)

        return {name: shown(box) for name, box in self.boxes.items()}

    def filled(self, answers):
        """The form as it is sent: with these answers, and otherwise as it opened."""
        boxes = self.boxes
        assert set(answers) <= set(boxes), f"the form has only {list(boxes)}"
        return {name: _answer(box, answers.get(name)) for name, box in boxes.items()}


def quotes(text, refusal, *, first=False):
    """Whether a text has, or has `first`, the opening words of a refusal, however escaped."""
    at = _letters(text).find(_letters(str(refusal))[:30])
    return at == 0 if first else at >= 0


def _letters(text):
    return re.sub(r"[\W_]", "", text)


def _answer(box, given):
    if box["type"] == _TEXT_INPUT:
        return box.get("value") or "" if given is None else given
    if box["type"] == _CHECKBOX:
        return box.get("default", False) if given is None else given
    if "options" not in box:
        return given or []
    values = {each[key]: each["value"] for key in ("value", "label") for each in box["options"]}
    if given is None:
        given = [each["label"] for each in box["options"] if each.get("default")]
    labels = [given] if isinstance(given, str) else given
    assert set(labels) <= set(values), f"{labels} is not among {list(values)}"
    chosen = [values[label] for label in labels]
    return next(iter(chosen), None) if box["type"] == _RADIO_GROUP else chosen
