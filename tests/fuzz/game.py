"""Takes the steps of a story, and checks each."""

import json
import logging
import re
from collections import Counter
from contextlib import asynccontextmanager

import sqlalchemy as sa

from bot.domain.people import FORGOTTEN
from bot.store import schema
from tests.fuzz import invariants, seats, secrets
from tests.fuzz.stage import Impossible, Stage
from tests.fuzz.undoing import Steps, effects
from tests.fuzz.world import World
from tests.support.seen import Seen


class Game:
    def __init__(self, stage, faults, world):
        self.stage, self.commands = stage, stage.commands()
        self.story = []
        self.idle = set()
        """The ids of the steps that changed no game."""
        self.reached = Counter()
        """How often play has come to each thing that chance alone might miss."""
        self._table, self._faults, self._world = stage.table, faults, world
        self._secrets = secrets.Secrets(stage)
        self._steps, self._cards, self._barred = Steps(), {}, set()

    @classmethod
    @asynccontextmanager
    async def at(cls, opening, faults):
        async with opening as table:
            stage = Stage(table)
            await stage.open()
            try:
                yield cls(stage, faults, await World.of(table))
            finally:
                faults.clear()
                table.env.malformed.clear()

    async def take(self, step):
        """Returns what came of the step, or None if it cannot be taken."""
        told = step
        if "undo" in step and not (step := self.undo() and self.undo() | {"id": step["id"]}):
            return None
        self.story.append(told)
        newest = max((message.id for message in self._table.messages()), default=0)
        try:
            typed = self._typed(step)
            self._secrets.typed(step, typed)
            result = await self.stage.take(step, self.commands.get(_command(step)))
        except Impossible:
            self.story.pop()
            return None
        self._check_log()
        if "suggest" in step:
            self._check_read(step, json.dumps(result, ensure_ascii=False), self._world)
            self.idle.add(step["id"])
            return result
        before, self._world = self._world, await World.of(self._table, self._world)
        if self._world is not before:
            self._secrets.follow(self._world, revealing="reveal" in typed.lower())
        if result:
            self._secrets.entrust(step, result, f"{typed} {result.text}", before, self._world)
        unasked = [message for message in self._table.messages() if message.id > newest]
        for message in (*result.new, *result.edited) if result else unasked:
            self._check_message(step, message, before)
        if result:
            self._check_read(step, _form_and_files(result), before)
            invariants.check_refusal(result)
        if "undo" in told:
            self.reached[f"{self._steps.last.record.state.kind} undos"] += 1
            self._steps.check_undone(result, before, self._world)
        else:
            here = self.stage.channel_id(self.stage.person(step)) if result else None
            self._steps.follow(before, self._world, here, undoing="undo" in typed.lower())
        if self._world is not before:
            invariants.check_counters(self._world)
            self._count(step, before)
        if self._world is before and "restart" not in step:
            self.idle.add(step["id"])
        await self._find_cards()
        invariants.check_waiting(self._world, self._card)
        self._check_barred(step, result)
        return result

    def undo(self):
        """The step that takes back the last that moved a game on, if a command can."""
        if not self._steps.last:
            return None
        record = self._steps.last.record
        kind = record.state.kind
        alone = {who for who in self.stage.ids.values() if record.state.run_by(who)}
        by = self._at(record, alone or self._world.judges(record.table_id))
        command = self.commands.get(f"{kind} undo")
        channel = self._table.env.backend.get_channel(record.channel_id)
        if not (by and command and self._world.table_id(channel) == record.table_id):
            return None
        numbered = any(option["name"] == kind for option in command.get("options", ()))
        return by | {
            "slash": f"{kind} undo",
            "options": {kind: str(record.number)} if numbered else {},
        }

    def open_here(self, kind, where):
        channel_id = self.stage.channel_id(self.stage.people[where]["Jude"])
        records = (each for each in self._world.records.values() if each.open)
        return [
            each for each in records if (each.state.kind, each.channel_id) == (kind, channel_id)
        ]

    def judges(self, where):
        """The names of those who judge there."""
        channel_id = self.stage.channel_id(self.stage.people[where]["Jude"])
        table_id = self._world.table_id(self._table.env.backend.get_channel(channel_id))
        return [name for name, id_ in self.stage.ids.items() if id_ in self._world.judges(table_id)]

    def to_ping(self):
        """Each person for whom a game waits, with where its card was shown.

        A judge acts for a former player, and for a target who may not see a secret attack.
        An attack that is a secret from that judge too does not wait for them.
        """
        latest = {
            shown.message.id: (step_id, at)
            for step_id, messages in self.stage.shown.items()
            for at, shown in enumerate(messages)
        }
        return [
            (by, latest[self._cards[record.id]])
            for record in self._world.records.values()
            if self._cards.get(record.id) in latest
            for actor in record.to_ping
            if (by := self._at(record, self._answering(record, actor)))
        ]

    def _answering(self, record, actor):
        shut_out = record.audience.reader_id not in (None, actor.user_id)
        if actor.user_id == FORGOTTEN or (shut_out and not record.audience.open):
            judges = self._world.judges(record.table_id)
            return judges if record.public else judges & self._world.holding(record)
        return {actor.user_id}

    def _at(self, record, user_ids):
        """One of these users, in the place where a record is played."""
        for where, people in self.stage.people.items():
            for who, person in people.items():
                if person.id in user_ids and self.stage.channel_id(person) == record.channel_id:
                    return {"who": who, "where": where}
        return None

    def _typed(self, step):
        """All that a step puts in: its words, the file that it sends, the label that it taps."""
        typed = [_command(step) or "", *map(str, step.get("options", {}).values())]
        given = [self.stage.results.get(value) for value in step.get("options", {}).values()]
        typed += map(_form_and_files, filter(None, given))
        if "tap" in step:
            _, control = self.stage.control(step)
            options = [
                o for at, o in enumerate(control.get("options", ())) if at in step.get("picks", ())
            ]
            typed += [control.get("label", ""), *(option["label"] for option in options)]
            typed.append(re.sub(r"\d", "", control["custom_id"]))
        typed += [each for each in step.get("answers", {}).values() if "\n" not in str(each)]
        return " ".join(map(str, typed))

    def _check_barred(self, step, result):
        """Whoever a game waits for may not be refused by every button of its card in turn."""
        if not ("tap" in step and result.refused):
            self._barred.clear()
            return
        shown, control = self.stage.control(step)
        by = {"who": step["who"], "where": step["where"]}
        if shown.current and (by, tuple(step["on"])) in self.to_ping():
            self._barred.add((step["who"], control["custom_id"]))
            usable = (each for each in shown.controls if not each.get("disabled"))
            left = {(step["who"], each.get("custom_id")) for each in usable} - self._barred
            assert left, f"every button refuses whoever the game waits for\n{result.text}"

    def _count(self, step, before):
        old, now = before.records, self._world.records
        for record in (each for at, each in now.items() if old.get(at) is not each):
            state, was = record.state, old.get(record.id)
            if state.kind == "roll" and not was and state.move:
                self.reached["saved moves rolled"] += 1
            elif state.kind == "roll" and was:
                self.reached["effects changed"] += any(effects(record)) and effects(
                    record
                ) != effects(was)
            elif state.kind in ("contest", "fight", "scene") and not (was and was.state == state):
                self.reached[f"{state.kind} changes"] += 1
        judged = [
            {row["table_id"] for row in each.rows("judges")} for each in (before, self._world)
        ]
        self.reached["seats left empty"] += len(judged[0] - judged[1])
        self.reached["empty seats taken"] += len(judged[1] - judged[0])
        self.reached["links changed"] += before.contents["links"] != self._world.contents["links"]
        self.reached["users deleted"] += step.get("label") == "Delete everything"

    def _check_log(self):
        for record in self._faults:
            error = record.exc_info[1] if record.exc_info else None
            cause = type(error).__name__ if error else record.msg
            raise AssertionError(
                f"an error was logged: {cause}\n{logging.Formatter().format(record)}"
            )

    def _judges(self, channel, before):
        """Those of the channel's table, and of any that its older cards may belong to."""
        return {
            seat
            for world in (before, self._world)
            for table_id in (world.table_id(channel), channel.id, channel.parent_id)
            for seat in seats.seated(world, table_id)
        }

    def _check_message(self, step, message, before):
        channel = self._table.env.backend.get_channel(message.channel_id)
        judges, actor_id = self._judges(channel, before), self.stage.ids.get(step.get("who"))
        alone = channel.recipient_ids[0] if channel.guild_id is None else None
        reader_id = actor_id if message.private else alone
        self._secrets.check(message.text, channel, reader_id, judges, actor_id)
        if reader_id is None:
            table_id = self._world.table_id(channel)
            secrets.check_notice(message.stored, self._world, table_id, {id_ for _, id_ in judges})

    def _check_read(self, step, text, before):
        person = self.stage.person(step)
        channel = self._table.env.backend.get_channel(self.stage.channel_id(person))
        self._secrets.check(text, channel, person.id, self._judges(channel, before), person.id)

    async def _find_cards(self):
        query = sa.select(schema.records.c.id, schema.records.c.message_id).filter_by(status="open")
        self._cards = await self._table.env.bot.database.read(
            lambda db: dict(db.execute(query).all())
        )

    def _card(self, record):
        messages = self._table.env.backend.messages[record.channel_id]
        stored = messages.get(self._cards.get(record.id))
        return stored and Seen(stored)


def _command(step):
    return step.get("slash") or step.get("suggest")


def _form_and_files(result):
    files = (data for name, data in result.files.items() if not name.endswith((".png", ".webp")))
    form = json.dumps(result.raw.modal, ensure_ascii=False) if result.raw.modal else ""
    return "\n".join([form, *(data.decode(errors="ignore") for data in files)])
