"""Secrets belong to a term of judges, and an NPC can be hidden at a whole table.

All that is stored so far is of term 0, which each present judge holds.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_WITH_A_TERM = ("tables", "records", "log", "locks", "appearances", "seats")
_GAMES = sa.text(
    "SELECT id, table_id, state FROM records WHERE kind IN ('scene', 'fight') AND id > :last "
    "ORDER BY id LIMIT 500"
)
_MEMBERS = ("participants", "departed", "combatants")
_SHEET = sa.text("SELECT sheet FROM characters WHERE id = :id")
_HIDE = sa.text("INSERT INTO hidden_npcs (table_id, character_id) VALUES (:table, :character)")


def upgrade() -> None:
    for table in _WITH_A_TERM:
        op.add_column(table, sa.Column("term", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("records", sa.Column("parent_channel_id", sa.BigInteger))
    op.create_table(
        "held_terms",
        _key("held_terms", "table_id", "tables"),
        sa.Column("user_id", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("terms", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "user_id", name="pk_held_terms"),
    )
    op.create_index("ix_held_terms_user_id", "held_terms", ["user_id"])
    op.execute("INSERT INTO held_terms SELECT table_id, user_id, '[0]' FROM judges")
    op.create_table(
        "hidden_npcs",
        _key("hidden_npcs", "table_id", "tables"),
        _key("hidden_npcs", "character_id", "characters"),
        sa.PrimaryKeyConstraint("table_id", "character_id", name="pk_hidden_npcs"),
    )
    op.create_index("ix_hidden_npcs_character_id", "hidden_npcs", ["character_id"])
    _hide_what_games_hid(op.get_bind())


def _key(table: str, name: str, parent: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE", name=f"fk_{table}_{name}")
    return sa.Column(name, sa.BigInteger, key, nullable=False)


def _hide_what_games_hid(db: sa.Connection) -> None:
    """Those that have ended count too, since an undo reopens them."""
    hidden, last = set(), 0
    while rows := db.execute(_GAMES, {"last": last}).all():
        for row in rows:
            state = _fields(row.state)
            members = (m for group in _MEMBERS for m in state.get(group, ()))
            actors = (m["actor"] for m in members if m.get("hidden", m["actor"]["hidden"]))
            hidden |= {(row.table_id, a["character_id"]) for a in actors if a["character_id"]}
        last = rows[-1].id
    for table_id, character_id in hidden:
        sheet = db.scalar(_SHEET, {"id": character_id})
        if sheet and not _fields(sheet)["hidden"]:
            db.execute(_HIDE, {"table": table_id, "character": character_id})


def _fields(stored: str) -> dict[str, Any]:
    return dict(json.loads(stored)["value"])
