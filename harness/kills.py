"""Kills the bot in mid-play, over and over, and checks the games against what was announced."""

import asyncio
import itertools
import re
import time
from collections import Counter
from functools import partial

import sqlalchemy as sa

from bot.cogs.inbox.model import HOUR
from bot.cogs.scenes.model import Counters
from bot.games.legends.contests.model import Contest
from bot.store import schema
from bot.store.codec import decode, decode_event
from bot.ui.controls import Control

_TABLES = 3
_MOST_CALLS = 120
_MOST_TAPS = 500
_TOTAL = re.compile(r"= \**(\d+)")
_EXCHANGE = re.compile(r"exchange (\d+)", re.IGNORECASE)


async def kill_in_play(venue, kills, chance):
    """Raises AssertionError if anything is lost or counted twice. Returns a tally of the checks."""
    home = await venue.table()
    tally = Counter()
    for _ in range(kills):
        tables = [home.elsewhere() for _ in range(_TABLES)]
        await asyncio.gather(*(table.contest(length=2) for table in tables))
        scene, slow = _Scene(home.elsewhere()), _SlowTables(home)
        await scene.begin()
        plays = [play(each) for each in tables for play in (_roll_on, _contend)]
        await _play_until_killed(venue, [*plays, scene.play_on(), slow.play_on()], chance)
        sent = venue.discord.interactions
        tally["cut off"] += sum(each.answered_after is None for each in sent.values())
        tally["reminders cut off"] += len(await slow.claimed())
        await venue.bot.start()
        await _audit_waits(venue, [*tables, scene.table, *slow.tables])
        tally["scene moves"] += await scene.audit()
        await scene.finish()
        tally["reminders"] += await slow.audit()
        for table in tables:
            tally["results"] += await _audit(table)
            tally += await _finish_games(table)
            await _audit(table)
        venue.discord.forget()
        tally["kills"] += 1
    return tally


async def _play_until_killed(venue, plays, chance):
    """The moment is counted in calls to Discord, so that a slow machine gets as far."""
    calls = venue.discord.calls
    last_call = calls.total() + chance.randrange(_MOST_CALLS)
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(play) for play in plays]
        await venue.discord.until(lambda: calls.total() > last_call)
        await asyncio.sleep(chance.uniform(0, 0.005))
        await venue.bot.kill()
        for task in tasks:
            task.cancel()


async def _roll_on(table):
    """Rolls of three steps: the command, the number of dice, and any keep."""
    while True:
        card = (await table.roll(opposition=2, advantage=1)).reply
        await table.ayla.click(card, "3 dice")
        if _offers(card, "Keep"):
            await table.ayla.click(card, "Keep")


async def _contend(table):
    while True:
        card = [each for each in table.cards() if "Contest #" in each.text][-1]
        if _offers(card, "Roll"):
            await _exchange(table, card)
        else:
            await table.contest(length=2)


async def _exchange(table, card):
    await asyncio.gather(table.ayla.click(card, "Roll"), table.bram.click(card, "Roll"))


async def _finish_games(table):
    """Play each game to its end from the buttons that the channel shows."""
    tally = Counter()
    for record in await table.records():
        if not table.cards(record.number):
            await table.judge.slash("table card", number=str(record.number))
            tally["shown again"] += 1
        tally["games resumed"] += record.open
        for _ in range(_MOST_TAPS):
            card = table.cards(record.number)[-1]
            if isinstance(record.state, Contest) and _offers(card, "Roll"):
                await _exchange(table, card)
            elif label := _offers(card, "3 dice") or _offers(card, "Keep"):
                await table.ayla.click(card, label)
            else:
                break
        else:
            raise AssertionError(f"The card of {record.name} is stuck:\n{card.text}")
    assert not [record.name for record in await table.records() if record.open]
    return tally


async def _audit(table):
    """Check that dice fell once for each roll and exchange, as announced. Returns how many were."""
    throws = await table.throws()
    announced = 0
    for record in await table.records():
        own = [throw for throw in throws if throw.number == record.number]
        state = record.state
        if isinstance(state, Contest):
            played = [decode_event(throw.kind, throw.event).exchange for throw in own]
            assert [each.number for each in played] == [*range(1, state.played + 1)]
            stored = {each.number: [pool.total for pool in each.pools] for each in played}
        else:
            assert len(own) == (state.pool is not None)
            stored = {None: [state.result]}
        for card in table.cards(record.number):
            if totals := _totals(card.text):
                assert stored.get(_exchange_in(card.text)) == totals, card.text
                announced += 1
    assert announced == sum(bool(_totals(card.text)) for card in table.cards())
    return announced


async def _audit_waits(venue, tables):
    """The inboxes must name exactly those for whom the games wait."""
    games = [record for table in tables for record in await table.records()]
    stored = sa.select(schema.awaited.c.record_id, schema.awaited.c.user_id)
    rows = await venue.rows(stored.where(schema.awaited.c.record_id.in_([g.id for g in games])))
    assert set(map(tuple, rows)) == {(game.id, a.user_id) for game in games for a in game.to_remind}


class _Scene:
    """Ayla, Bram and the judge move a round on in turn. Before each, Ayla's Steps count up."""

    def __init__(self, table):
        self.table = table
        self._taps = (
            (table.ayla, "End turn"),
            (table.bram, "End turn"),
            (table.judge, "Next round"),
        )
        self._answered = 0

    async def begin(self):
        judge = self.table.judge
        await judge.slash("scene start")
        for player in (self.table.ayla, self.table.bram):
            await judge.slash("scene add", name=player.user.name)
        panel = (await judge.click(self._card(), "Judge")).message
        await judge.click(panel, "More")
        await judge.click(panel, "Order")
        await judge.choose(panel, "Ayla")
        if _offers(panel, "Set this order"):
            await judge.click(panel, "Set this order")
        await self.table.venue.discord.until(self._turn)

    async def play_on(self):
        for player, label in itertools.cycle(self._taps):
            await self.table.judge.slash("scene counter", name="Steps", who="Ayla", change=1)
            self._answered += 1
            shown = self._turn()
            await player.click(self._card(), label)
            self._answered += 1
            await self.table.venue.discord.until(lambda was=shown: self._turn() not in (None, was))

    async def audit(self):
        """Each move that was answered counts once, and the one that was cut off once at most."""
        steps, turns = await self._progress()
        assert steps + turns - self._answered in (0, 1), (steps, turns, self._answered)
        assert steps - turns in (0, 1), (steps, turns)
        here = {"table_id": self.table.channel.id}
        lines = await self.table.venue.rows(sa.select(schema.log.c.kind).filter_by(**here))
        assert sum(line.kind == "counters changed" for line in lines) == steps
        kept = await self.table.venue.rows(sa.select(schema.counters.c.value).filter_by(**here))
        values = [counter.value for row in kept for counter in decode(Counters, row.value).items]
        assert values == [steps] * bool(steps)
        return steps + turns

    async def finish(self):
        """The next turn can be taken from the card, shown again if the kill left it behind."""
        _, turns = await self._progress()
        player, label = self._taps[turns % len(self._taps)]
        if _offers(self._card(), label):
            await player.click(self._card(), label)
        if (await self._progress())[1] == turns:
            shown = await player.slash("scene show")
            await player.click(shown.reply, label)
        assert (await self._progress())[1] == turns + 1
        await self.table.judge.slash("scene end")

    async def _progress(self):
        [record] = await self.table.records()
        scene = record.state
        counter = scene.in_order[0].counter("Steps")
        turns = len(self._taps) * (scene.round - 1) + [*scene.in_order, None].index(scene.turn)
        return counter.value if counter else 0, turns

    def _card(self):
        public = (each for each in reversed(self.table.channel.messages) if not each.viewer)
        return next(each for each in public if "Scene #" in each.text and each.embeds)

    def _turn(self):
        """The round and the turn that the card's button would end."""
        labels = [label for _, label in self._taps]
        buttons = (each for each in self._card().controls if each.get("label") in labels)
        return next((Control.parse(each["custom_id"]).argument for each in buttons), None)


class _SlowTables:
    """One new table after another, each with a call that is overdue when reminders are set."""

    def __init__(self, home):
        self._home, self._venue = home, home.venue
        self.tables = []

    async def play_on(self):
        while True:
            table = self._home.elsewhere()
            self.tables.append(table)
            await table.judge.slash("call", skill="Climb", opposition=3, who="Bram")
            older = schema.awaited.update().values(since=schema.awaited.c.since - HOUR)
            older = older.where(self._at([table]))
            await self._venue.database.write(
                table.channel.guild_id, lambda db, older=older: db.execute(older).rowcount
            )
            await table.judge.slash("table settings", remind_after=1)
            await self._venue.discord.until(partial(self._reminders, table))

    async def claimed(self):
        return await self._rows(schema.awaited.c.claimed_at.is_not(None))

    async def audit(self):
        """Each table whose setting was stored gets exactly one reminder. Returns how many did."""

        async def all_sent():
            due = schema.awaited.c.due_at <= int(time.time())
            return not await self._rows(due | schema.awaited.c.claimed_at.is_not(None))

        await self._venue.discord.until(all_sent)
        for table in self.tables:
            owed = sum(bool(call.settings.remind_after) for call in await table.records())
            assert self._reminders(table) == owed, [each.text for each in table.channel.messages]
        sent = sum(map(self._reminders, self.tables))
        # In a run of over an hour, they would go on to remind the judge.
        for table in self.tables:
            if await table.records():
                await table.judge.slash("table close", number="1")
        return sent

    async def _rows(self, where):
        return await self._venue.rows(schema.awaited.select().where(self._at(self.tables), where))

    @staticmethod
    def _at(tables):
        here = schema.records.c.table_id.in_([table.channel.id for table in tables])
        return schema.awaited.c.record_id.in_(sa.select(schema.records.c.id).where(here))

    @staticmethod
    def _reminders(table):
        return sum("Reminder" in each.content for each in table.channel.messages)


def _offers(card, label):
    return label if any(each.get("label", "").startswith(label) for each in card.controls) else None


def _totals(text):
    return [int(total) for total in _TOTAL.findall(text)]


def _exchange_in(text):
    match = _EXCHANGE.search(text)
    return int(match[1]) if match else None
