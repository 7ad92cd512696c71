"""All that is stored about a user, less what they may not see."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from functools import cache
from math import ceil
from typing import Any

import sqlalchemy as sa

from bot.cogs.privacy.store import export as stored
from bot.cogs.privacy.store import search
from bot.core.telling import Teller
from bot.domain.audience import Audience, Viewer
from bot.domain.people import MENTION
from bot.domain.rewrite import map_leaves
from bot.domain.stored import Fields
from bot.formats.adventures.writing import write_adventure
from bot.formats.logs import entry_fields, written_time
from bot.store import adventures, handouts, history, portraits, tables
from bot.store.codec import decode
from bot.store.records import state_type
from bot.store.sql import Row, audience_of

ROWS_PER_PART = 10_000
CHARACTERS_PER_PART = 4_000_000
"""Of the log's text."""
PORTRAITS_PER_PART = 100
HANDOUTS_PER_PART = 3
ADVENTURES_PER_PART = 5
_BATCH = 250


@dataclass(frozen=True)
class Export:
    user_id: int
    scopes: list[Fields]
    part: int
    parts: int
    reminders_off: bool


@dataclass(frozen=True)
class _Reader:
    """A user's rights in one scope."""

    user_id: int
    judged: Mapping[int, Viewer]
    in_dm: bool
    places: set[tuple[int, int]]
    names: set[str]

    def viewer(self, table_id: int) -> Viewer:
        return self.judged.get(table_id) or Viewer(self.user_id, judge=self.in_dm)

    def may_see(self, table_id: int, audience: Audience, author_id: int | None = None) -> bool:
        """Being named in a channel or a private thread does not show that one can read it."""
        been_there = author_id == self.user_id or (table_id, audience.room) in self.places
        return been_there and self.viewer(table_id).sees(audience)


def compile_part(db: sa.Connection, user_id: int, part: int = 0) -> Export:
    """The first part has the sheets and the like. A long history runs on in further parts."""
    found = search.find(db, user_id)
    places = stored.places(db, user_id)
    cut = slice(part * ROWS_PER_PART, (part + 1) * ROWS_PER_PART)
    log_parts = _in_parts(db, sorted(row for scope in found.values() for row in scope.entries))
    entry_ids = log_parts[part] if part < len(log_parts) else set()
    record_ids = set(sorted(row for scope in found.values() for row in scope.records)[cut])
    portrayed, waits = stored.portrayed(db, user_id), stored.waits(db, user_id)
    pictured = portrayed[part * PORTRAITS_PER_PART :][:PORTRAITS_PER_PART]
    posts = stored.pictured_posts(db, user_id)
    handed_out = posts[part * HANDOUTS_PER_PART :][:HANDOUTS_PER_PART]
    written = [(at, id_) for at in found for id_ in adventures.ids_of(db, at, user_id)]
    prepared = written[part * ADVENTURES_PER_PART :][:ADVENTURES_PER_PART]
    scopes = []
    for scope_id, rows in found.items():
        theirs = (tables.get(db, table_id) for table_id in stored.judged(db, scope_id, user_id))
        judged = {table.id: table.viewer(user_id) for table in theirs if table}
        names = search.display_names(db, scope_id, user_id)
        reader = _Reader(user_id, judged, scope_id == user_id, places, names)
        held = _owned(db, scope_id, reader) if part == 0 else {}
        held["portraits"] = _portraits(db, [row for row in pictured if row.scope_id == scope_id])
        held["handouts"] = [_handout(db, row) for row in handed_out if row.scope_id == scope_id]
        held["adventures"] = [_adventure(db, at, id_) for at, id_ in prepared if at == scope_id]
        games = sorted(record_ids.intersection(rows.records))
        held["records"] = list(_records(db, games, reader, waits))
        held["log"] = list(_entries(db, sorted(entry_ids.intersection(rows.entries)), reader))
        if any(held.values()):
            scopes.append({"server_id": None if reader.in_dm else str(scope_id), **held})
    record_parts = ceil(sum(len(scope.records) for scope in found.values()) / ROWS_PER_PART)
    picture_parts = ceil(max(len(portrayed) / PORTRAITS_PER_PART, len(posts) / HANDOUTS_PER_PART))
    adventure_parts = ceil(len(written) / ADVENTURES_PER_PART)
    parts = max(part + 1, len(log_parts), record_parts, picture_parts, adventure_parts)
    return Export(user_id, scopes, part, parts, stored.reminders_off(db, user_id))


def _in_parts(db: sa.Connection, entry_ids: Sequence[int]) -> list[set[int]]:
    parts: list[set[int]] = [set()]
    room = CHARACTERS_PER_PART
    for start in range(0, len(entry_ids), _BATCH):
        for entry_id, length in stored.entry_lengths(db, entry_ids[start : start + _BATCH]):
            if len(parts[-1]) == ROWS_PER_PART or room <= 0:
                parts.append(set())
                room = CHARACTERS_PER_PART
            parts[-1].add(entry_id)
            room -= length
    return parts


def _owned(db: sa.Connection, scope_id: int, reader: _Reader) -> Fields:
    user_id = reader.user_id
    return {
        "display_names": sorted(reader.names),
        "judge_at": list(map(str, reader.judged)),
        "holds_secrets_at": list(map(str, stored.entrusted(db, scope_id, user_id))),
        "characters": stored.sheets(db, scope_id, user_id),
        "unclaimed": stored.waiting_sheets(db, scope_id, user_id),
        "last_choices": stored.remembered(db, scope_id, user_id),
        "told_once": stored.notices(db, scope_id, user_id),
        "drafts": stored.unfinished(db, scope_id, user_id),
        "locks": [
            {"table_id": str(table_id), **lock}
            for table_id, audience, lock in stored.failed_tasks(db, scope_id, user_id)
            if reader.may_see(table_id, audience)
        ],
    }


def _portraits(db: sa.Connection, characters: Sequence[Row]) -> list[Fields]:
    pictures = portraits.get(db, [row.id for row in characters]) if characters else {}
    return [
        {"character": row.name, "webp_base64": base64.b64encode(pictures[row.id]).decode()}
        for row in characters
        if row.id in pictures
    ]


def _adventure(db: sa.Connection, scope_id: int, adventure_id: int) -> Fields:
    adventure = adventures.get(db, scope_id, adventure_id)
    assert adventure
    return {"name": adventure.name, "markdown": write_adventure(adventures.parts(db, adventure))}


def _handout(db: sa.Connection, post: Row) -> Fields:
    picture = base64.b64encode(handouts.get(db, post.id) or b"").decode()
    return {"channel_id": str(post.channel_id), "number": post.number, "webp_base64": picture}


def _entries(db: sa.Connection, ids: Sequence[int], reader: _Reader) -> Iterator[Fields]:
    teller_at = cache(lambda table_id: Teller(db, table_id, reader.viewer(table_id)))
    for start in range(0, len(ids), _BATCH):
        for row in stored.entry_rows(db, ids[start : start + _BATCH]):
            entry = history.entry_of(row)
            by_name = entry.imported and entry.user_name in reader.names
            author_id = reader.user_id if by_name else entry.user_id
            if reader.may_see(row.table_id, entry.audience, author_id):
                entry = teller_at(row.table_id).told(entry)
                text, step = _plain(entry.text), entry.event.step_name if entry.event else row.move
                details = map_leaves(entry.details, lambda v: _plain(v) if type(v) is str else v)
                shown = replace(entry, text=text, subject=_plain(entry.who), details=details)
                yield entry_fields(shown) | {
                    "move": row.move and _plain(step),
                    "highlights": list(map(asdict, details.highlights)) if details else [],
                }


def _records(
    db: sa.Connection, ids: Sequence[int], reader: _Reader, waits: dict[int, Row]
) -> Iterator[Fields]:
    for start in range(0, len(ids), _BATCH):
        for row in stored.record_rows(db, ids[start : start + _BATCH]):
            if reader.may_see(row.table_id, audience_of(row), row.user_id):
                kind = state_type(row.kind)
                fields = stored.stored_value(row.kind, row.state)
                yield {
                    "channel_id": str(row.channel_id),
                    "number": row.number,
                    "kind": row.kind,
                    "status": row.status,
                    "about": _plain(decode(kind, row.state).headline),
                    "yours": list(_own_sides(fields, reader.user_id, kind.own_fields)),
                    "waits_for_you": _wait(waits[row.id]) if row.id in waits else None,
                }


def _wait(row: Row) -> Fields:
    since, nudged = (
        at and written_time(datetime.fromtimestamp(at, UTC)) for at in (row.since, row.nudged_at)
    )
    return {"since": since, "nudged": nudged, "reminders": row.reminders}


def _own_sides(fields: Any, user_id: int, shown: frozenset[str]) -> Iterator[Fields]:
    """The parts of a stored game in which the user is the actor."""
    if isinstance(fields, dict):
        if (fields.get("actor") or {}).get("user_id") == user_id:
            own = {name: value for name, value in fields.items() if name in shown}
            yield {"actor": fields["actor"]["name"], **own}
            return
        fields = list(fields.values())
    if isinstance(fields, list):
        for item in fields:
            yield from _own_sides(item, user_id, shown)


def _plain(text: str) -> str:
    return MENTION.sub(r"@\1", text)
