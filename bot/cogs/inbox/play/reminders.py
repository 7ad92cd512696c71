"""Which reminders are owed. Each is claimed before it is sent, so that none goes out twice."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from hashlib import blake2b

import sqlalchemy as sa

from bot.cogs.inbox import store
from bot.cogs.inbox.model import HOUR, MINUTE, Channel, Reminded, Step, Wait
from bot.cogs.inbox.play import steps
from bot.core import records
from bot.core.context import Context, Notice
from bot.domain.people import FORGOTTEN
from bot.domain.records import Encounter
from bot.store.database import Database

WAITS_IN_A_SWEEP = 200
RESEND_WITHIN = 2 * MINUTE
"""Discord remembers a nonce for "a few minutes". After that, a reminder in doubt is dropped."""


@dataclass(frozen=True)
class Reminder:
    notices: list[Notice]
    nonce: str
    """Of at most 25 characters. It makes sending the message again harmless."""


def on_table_changed(ctx: Context) -> None:
    """Steps that wait already count from when they began."""
    now, delay = int(ctx.caller.at.timestamp()), ctx.table.settings.remind_after * HOUR

    def due_at(wait: Wait) -> int | None:
        if not delay or wait.reminders == Reminded.JUDGES:
            return None
        if wait.reminders == Reminded.NOBODY:
            return wait.since + delay
        return min(wait.due_at or now + delay, now + delay)

    waits = store.at_table(ctx.db, ctx.table.id)
    store.save(ctx.db, (replace(w, due_at=due_at(w)) for w in waits if w.due_at != due_at(w)))


async def due_channels(database: Database, now: int) -> list[Channel]:
    return await database.read(partial(store.due_channels, now=now, most=WAITS_IN_A_SWEEP))


async def cut_off_channels(database: Database, now: int) -> list[Channel]:
    return await database.read(partial(store.cut_off_channels, claimed_since=now - RESEND_WITHIN))


async def waiting_channels(database: Database) -> list[tuple[int, int, int | None]]:
    return await database.read(store.waiting_channels)


async def next_due(database: Database) -> int | None:
    return await database.read(store.next_due)


async def claim(database: Database, channel: Channel, now: int) -> list[Reminder]:
    """The messages that a channel is owed: at most one for players, and one for judges."""

    def work(db: sa.Connection) -> list[Reminder]:
        waits = store.in_channel(db, channel)
        due = [wait for wait in waits if wait.due_at is not None and wait.due_at <= now]
        delays = {
            step.record.id: step.table.settings.remind_after * HOUR for step in steps.load(db, due)
        }
        claimed = [_claimed(wait, delays.get(wait.record_id, 0), now) for wait in due]
        store.save(db, claimed)
        return _messages(db, channel, claimed, now)

    return await database.write(channel.scope_id, work)


async def reclaim(database: Database, channel: Channel, now: int) -> list[Reminder]:
    """The messages that were claimed just before a crash, each with the nonce that it had."""

    def work(db: sa.Connection) -> list[Reminder]:
        waits = store.in_channel(db, channel)
        times = {at for wait in waits if (at := wait.claimed_at) and at >= now - RESEND_WITHIN}
        claims = {at: [wait for wait in waits if wait.claimed_at == at] for at in sorted(times)}
        return [
            message
            for at, claimed in claims.items()
            for message in _messages(db, channel, claimed, at)
        ]

    return await database.read(work)


async def settle(database: Database, channel: Channel, *, closed: bool) -> None:
    """Note that the claims were sent. A channel that is `closed` is owed nothing more."""

    def work(db: sa.Connection) -> None:
        waits = store.in_channel(db, channel)
        settled = [replace(wait, claimed_at=None) for wait in waits if closed or wait.claimed_at]
        if closed:
            settled = [replace(wait, reminders=Reminded.JUDGES, due_at=None) for wait in settled]
        store.save(db, settled)

    await database.write(channel.scope_id, work)


async def forget_channel(database: Database, scope_id: int, channel_id: int, now: datetime) -> None:
    """Nobody can take a step in a channel that is deleted, nor end the fight that holds someone."""

    def work(db: sa.Connection) -> None:
        for record_id in store.remove_channel(db, scope_id, channel_id):
            ctx, record = records.load_as_system(db, record_id, now)
            if isinstance(record.state, Encounter):
                records.close(ctx, record)

    await database.write(scope_id, work)


def _claimed(wait: Wait, delay: int, now: int) -> Wait:
    """The judges' turn counts from now, so that after downtime the player still has their time."""
    due_at = now + delay if delay and wait.reminders == Reminded.NOBODY else None
    return replace(wait, reminders=wait.reminders + 1, due_at=due_at, claimed_at=now)


def _messages(db: sa.Connection, channel: Channel, claimed: list[Wait], at: int) -> list[Reminder]:
    if not (claimed and store.is_joined_server(db, channel.scope_id)):
        return []
    messages = []
    for whom, worded in ((Reminded.PLAYER, _to_players), (Reminded.JUDGES, _to_judges)):
        found = steps.load(db, (wait for wait in claimed if wait.reminders == whom))
        public = [step for step in found if step.record.public]
        people = {id_ for step in public for id_ in (*step.user_ids, *step.table.judges)}
        if notices := worded(public, store.unreminded_among(db, people) | {FORGOTTEN}, at):
            claim_id = f"{channel.table_id} {channel.channel_id} {at} {whom}".encode()
            messages.append(Reminder(notices, blake2b(claim_id, digest_size=12).hexdigest()))
    return messages


def _to_players(due: list[Step], unwilling: set[int], now: int) -> list[Notice]:
    parts = (replace(s, waits=tuple(w for w in s.waits if w.user_id not in unwilling)) for s in due)
    told = [step for step in parts if step.waits]
    return steps.notices(told, (id_ for step in told for id_ in step.user_ids), "Reminder", now)


def _to_judges(due: list[Step], unwilling: set[int], now: int) -> list[Notice]:
    def judges(step: Step) -> list[int]:
        # A ping would bring a judge into a private thread that was kept from them.
        return [
            judge
            for judge in sorted(step.table.judges - unwilling)
            if step.user_ids != (judge,) and (not step.place.private or step.involves(judge))
        ]

    told = [step for step in due if judges(step)]
    return steps.notices(told, (id_ for s in told for id_ in judges(s)), "For the judge", now)
