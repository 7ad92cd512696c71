"""Marks what is typed in secret, and looks for the marks in all that anyone is shown.

Who may read a mark follows from where and how it was typed, not from the bot's own rule.
"""

import json
import re
from dataclasses import dataclass, field

from tests.fuzz import seats

SECRET_TEXTS = ("task", "stakes", "goal", "expression", "text")

_MARK = re.compile(r"zq\d+x")
_PRIVATE_PLACES = ("private", "shut", "dm")
# What `villains.txt` keeps from the players: each secret as it is written there, and as it shows.
_UNUSED_NPC = "Zarquon"
_NOTES = {word: word for word in ("zqwightx", "zqoverlordx", "zqzarquonx")}
_HIDDEN = {
    "Forcefield": "Forcefield",
    "59": r"(Threshold|needs|needed)\W+(of\W+)?59\b|–59\b",
    "93": r"(/|\bof |Health\W+)93\b(?!%)",
}
_SHEETS = {
    "Wight": ("zqwightx", "59"),
    "Overlord": ("zqoverlordx", "Forcefield", "93"),
    _UNUSED_NPC: ("zqzarquonx", _UNUSED_NPC),
}
_PLANTED = {_UNUSED_NPC: _UNUSED_NPC, **_NOTES, **_HIDDEN}


def mark(step, command):
    """A command with a mark in each of its texts that only some may read."""
    options = step["options"]
    # Where there is `blind`, `secret` hides only the answers.
    hides = (
        "blind" if "blind" in {each["name"] for each in command.get("options", ())} else "secret"
    )
    hides = "to" if step["slash"] == "say" else hides
    if not (options.get(hides) or step["where"] in _PRIVATE_PLACES):
        return step
    marked = {
        name: f"{options[name]}{' #' * (name == 'expression')} zq{step['id']}x"
        for name in SECRET_TEXTS
        if name in options and len(options[name]) < 30
    }
    return step | {"options": options | marked, "hidden": bool(options.get(hides))}


@dataclass
class _Secret:
    pattern: str
    readers: set[int]
    """Who may read it in private, wherever they are."""
    hidden: bool = True
    """Only its readers and its keepers may read it."""
    room: int | None = None
    """The private thread or DM, outside which only those who were there may read it."""
    insiders: set[int] = field(default_factory=set)
    keepers: set[tuple[int, int]] = field(default_factory=set)
    """Each table where it was made or used, with each user who may read it while judging there."""

    def keep_at(self, world, table_id):
        """Its table's judges may read it. If there are none, Manage Server can still pass it on."""
        self.keepers |= {(table_id, None), *seats.seated(world, table_id)}

    def known_to(self, judges):
        return self.readers | {user_id for _, user_id in judges & self.keepers}


class Secrets:
    def __init__(self, stage):
        self._stage = stage
        self._kept = {word: _Secret(pattern, set()) for word, pattern in _PLANTED.items()}

    def typed(self, step, text):
        """Note a step's own marks. Whoever types an earlier secret has given it away."""
        for word in [word for word in self._kept if word in text]:
            if not word.isdecimal() or re.search(rf"\b{word}\b", text):
                del self._kept[word]
        word = f"zq{step['id']}x"
        if "slash" in step and word in text:
            person, where = self._stage.person(step), step["where"]
            self._kept[word] = secret = _Secret(word, {person.id}, step["hidden"])
            if where in _PRIVATE_PLACES:
                there = [person] if where == "dm" else self._stage.people[where].values()
                secret.room = self._stage.channel_id(person)
                secret.insiders = {each.id for each in there}

    def follow(self, world, *, revealing):
        """A secret goes with its sheet or its roll to a new owner, and a judge may reveal it."""
        for word, secret in [*self._kept.items()]:
            for row in world.rows("characters"):
                if re.search(rf"\b{word}\b", row["sheet"]):
                    secret.readers.add(row["owner_id"])
                    if not row["npc"] or (word in _HIDDEN and not _is_hidden(row)):
                        self._kept.pop(word, None)
            if _MARK.fullmatch(word):
                for row in (row for row in world.rows("records") if word in row["state"]):
                    secret.hidden &= not (revealing and row["secrecy"] == "open")
                    if row["secrecy"] == "secret":
                        secret.readers.add(row["reader_id"])
                    if row["kind"] == "post":
                        listeners = json.loads(row["state"])["value"]["said"]["listeners"]
                        secret.readers |= {each["user_id"] for each in listeners}
            elif revealing and word not in _NOTES:
                self._kept.pop(word, None)

    def entrust(self, step, result, text, before, after):
        """Follow who may read each secret as a judge. `text` is what the step typed and showed."""
        stage, person = self._stage, self._stage.person(step)
        channel = stage.table.env.backend.get_channel(stage.channel_id(person))
        table_id = after.table_id(channel)
        named = seats.named(step, result, stage.ids, before, after, table_id)
        used = {word for name, words in _SHEETS.items() if name in text for word in words}
        made = [row for row in after.rows("records") if row["id"] not in before.records]
        for word, secret in self._kept.items():
            again = any(word in row["state"] for row in made) and _MARK.fullmatch(word)
            theirs = person.id in secret.readers and word in used and after is not before
            knows = person.id in secret.known_to(seats.seated(after, table_id))
            if theirs or word == f"zq{step['id']}x" or (again and knows):
                secret.keep_at(after, table_id)
            seats.pass_on(secret.keepers, step, stage.ids, table_id, named)

    def check(self, text, channel, reader_id, judges, actor_id=None):
        """`reader_id` is None for a public message. `actor_id` is whose step showed the text.

        `judges` holds each table with each user who judges there.
        """
        for word, secret in [*self._kept.items()]:
            found = re.search(secret.pattern, text)
            if found and word == _UNUSED_NPC and actor_id in secret.known_to(judges):
                if reader_id is None:  # an NPC's name is no secret once its judge has used it
                    del self._kept[word]
            elif found:
                near = text[max(found.start() - 200, 0) : found.end() + 60]
                assert _admits(secret, channel, reader_id, judges), f"a secret leaked\n{near}"


def check_notice(message, world, table_id, judges):
    """No public message names a blind record, or calls to a secret one somebody who is shut out."""
    at_table = [record for record in world.records.values() if record.table_id == table_id]
    for record in at_table:
        secrecy = record.audience.secrecy
        if record.channel_id != message.channel_id or secrecy == "open":
            continue
        if re.search(rf"{record.state.kind} \\?#{record.number}\b", message.content, re.IGNORECASE):
            assert secrecy != "blind", f"a blind roll was named in public\n{message.content}"
            shut_out = set(message.ping_user_ids) - judges - {record.audience.reader_id}
            is_call = bool(record.children) or record.audience.reader_id is None
            assert is_call or not shut_out, f"a notice gave a secret away\n{message.content}"


def _admits(secret, channel, reader_id, judges):
    if reader_id in secret.readers:
        return True
    if secret.room not in (None, channel.id) and reader_id not in secret.insiders:
        return False
    return not secret.hidden or reader_id in secret.known_to(judges)


def _is_hidden(row):
    return re.search(r'"hidden": ?true', row["sheet"])
