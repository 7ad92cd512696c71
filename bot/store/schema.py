"""The tables of the database. A change here needs a migration."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite only counts up an INTEGER key.
Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
# Compared bytewise on both databases, so that a prefix is a range of the index.
NameKey = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _serial() -> sa.Column[int]:
    """A key that is never used twice, since old buttons carry it. Needs `sqlite_autoincrement`."""
    return sa.Column("id", Serial, primary_key=True)


def _number(name: str, **options: Any) -> sa.Column[int]:
    """A Discord id, a count, or a time in seconds since 1970."""
    return sa.Column(name, sa.BigInteger, **{"nullable": False, "autoincrement": False, **options})


def _text(name: str, *, nullable: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=nullable)


def _term() -> sa.Column[int]:
    return _number("term", server_default="0")


def _flag(name: str, **options: Any) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, **options)


def _owned_by(name: str, parent: str, **options: Any) -> sa.Column[int]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.BigInteger, key, **{"nullable": False, **options})


def _audience() -> list[sa.Column[Any]]:
    return [_text("secrecy"), _number("room"), _number("reader_id", nullable=True), _term()]


def _mentions(parent: str) -> sa.Table:
    """The users whom a row names besides its author, so that finding their data reads no other."""
    return sa.Table(
        f"{parent}_mentions",
        metadata,
        _owned_by("row_id", parent, primary_key=True),
        _number("user_id", primary_key=True, index=True),
    )


# A server, or one user's DM. Deleting its row deletes all that was stored for it.
scopes = sa.Table(
    "scopes",
    metadata,
    _number("id", primary_key=True),
    _flag("dm"),
    _number("judge_role_id", nullable=True),
    _number("left_at", nullable=True),
)

tables = sa.Table(
    "tables",
    metadata,
    _number("id", primary_key=True),
    _owned_by("scope_id", "scopes", index=True),
    _text("settings"),
    _number("last_number"),
    _term(),
)

# The further channels that play at a table. One that no longer does keeps its row, for its log.
links = sa.Table(
    "links",
    metadata,
    _number("channel_id", primary_key=True),
    _owned_by("table_id", "tables", primary_key=True, index=True),
    _flag("active"),
)

judges = sa.Table(
    "judges",
    metadata,
    _owned_by("table_id", "tables", primary_key=True),
    _number("user_id", primary_key=True, index=True),
)

# The terms whose secrets were passed to a user, as a JSON list. They count while that user judges.
held_terms = sa.Table(
    "held_terms",
    metadata,
    _owned_by("table_id", "tables", primary_key=True),
    _number("user_id", primary_key=True, index=True),
    _text("terms"),
)

characters = sa.Table(
    "characters",
    metadata,
    _serial(),
    _owned_by("scope_id", "scopes"),
    _number("owner_id"),
    _text("owner_name"),
    _text("name"),
    sa.Column("name_key", NameKey, nullable=False),
    _text("game"),
    _flag("npc"),
    _text("sheet"),
    _number("revision"),
    # `name_key` without accents.
    sa.Column("plain_key", NameKey, nullable=False, server_default=""),
    _flag("portrait", server_default=sa.false()),
    sa.UniqueConstraint("owner_id", "scope_id", "name_key"),
    sa.Index(None, "scope_id", "plain_key"),
    sqlite_autoincrement=True,
)

portraits = sa.Table(
    "portraits",
    metadata,
    _owned_by("character_id", "characters", primary_key=True),
    sa.Column("picture", sa.LargeBinary, nullable=False),
)

# Imported sheets that wait for their players to claim them.
unclaimed = sa.Table(
    "unclaimed",
    metadata,
    _serial(),
    _owned_by("table_id", "tables", index=True),
    _number("user_id", index=True),
    _text("value"),
    sqlite_autoincrement=True,
)

# Each user's active character in each game at a table. The one chosen last has the highest `turn`.
seats = sa.Table(
    "seats",
    metadata,
    _owned_by("table_id", "tables", primary_key=True),
    _number("user_id", primary_key=True, index=True),
    sa.Column("game", sa.Text, primary_key=True),
    _owned_by("character_id", "characters", index=True),
    _number("turn"),
    _term(),
)

# That a character was used at a table. `revision` is the sheet's at its last open use there,
# and null while it has only been used in secret. `term` is that of its owner's last use.
appearances = sa.Table(
    "appearances",
    metadata,
    _owned_by("table_id", "tables", primary_key=True),
    _owned_by("character_id", "characters", primary_key=True, index=True),
    _number("room", primary_key=True),
    _number("revision", nullable=True),
    _term(),
)

# The NPCs that a judge has hidden at a table, whatever their sheets say.
hidden_npcs = sa.Table(
    "hidden_npcs",
    metadata,
    _owned_by("table_id", "tables", primary_key=True),
    _owned_by("character_id", "characters", primary_key=True, index=True),
)

# The Health that a Marvel character has lost at a table.
wounds = sa.Table(
    "wounds",
    metadata,
    _owned_by("table_id", "tables", primary_key=True),
    _owned_by("character_id", "characters", primary_key=True, index=True),
    _number("lost"),
)

# The counters that a character with a sheet keeps at a table, from scene to scene.
counters = sa.Table(
    "counters",
    metadata,
    _owned_by("table_id", "tables", primary_key=True),
    _owned_by("character_id", "characters", primary_key=True, index=True),
    _text("value"),
)

# What a user last chose in the panel of /play, for the character or mob that `actor` names.
last_choices = sa.Table(
    "last_choices",
    metadata,
    _owned_by("table_id", "tables", primary_key=True),
    _number("user_id", primary_key=True, index=True),
    sa.Column("actor", sa.Text, primary_key=True),
    _text("value"),
)

# A judge's adventure. `outline` lists its parts, so that opening one loads no other.
adventures = sa.Table(
    "adventures",
    metadata,
    _serial(),
    _owned_by("scope_id", "scopes", index=True),
    _number("owner_id", index=True),
    _text("name"),
    _text("outline"),
    sqlite_autoincrement=True,
)

adventure_parts = sa.Table(
    "adventure_parts",
    metadata,
    _owned_by("adventure_id", "adventures", primary_key=True),
    _number("key", primary_key=True),
    _text("value"),
)

# How far a table has come in an adventure. `term` is that in which its owner last ran it there.
adventure_places = sa.Table(
    "adventure_places",
    metadata,
    _owned_by("table_id", "tables", primary_key=True),
    _owned_by("adventure_id", "adventures", primary_key=True, index=True),
    _number("term", nullable=True),
    _number("at"),
    _text("value"),
)

records = sa.Table(
    "records",
    metadata,
    _serial(),
    _owned_by("table_id", "tables"),
    _number("number"),
    _number("channel_id"),
    _number("user_id", index=True),
    *_audience(),
    _text("kind"),
    _text("status"),
    _number("step"),
    _text("state"),
    _number("message_id", nullable=True),
    _owned_by("parent_id", "records", nullable=True, index=True),
    _number("parent_channel_id", nullable=True),
    sa.UniqueConstraint("table_id", "number"),
    sa.Index(None, "channel_id", "id"),
    sa.Index(None, "table_id", "status"),
    sqlite_autoincrement=True,
)

# The picture of a post.
handouts = sa.Table(
    "handouts",
    metadata,
    _owned_by("record_id", "records", primary_key=True),
    _owned_by("table_id", "tables", index=True),
    sa.Column("picture", sa.LargeBinary, nullable=False),
)

# The steps that wait for someone. `round` is that of the contest, fight or scene. `reminders`
# counts those that were claimed, and `due_at` is when the next is owed, if any is.
awaited = sa.Table(
    "awaited",
    metadata,
    _owned_by("record_id", "records", primary_key=True),
    _number("user_id", primary_key=True, index=True),
    _number("step"),
    _number("round"),
    _number("since"),
    _number("nudged_at", nullable=True),
    _number("reminders"),
    _number("due_at", nullable=True, index=True),
    # Set from when a reminder is claimed until Discord has been asked to post it.
    _number("claimed_at", nullable=True),
)

# The entry for a move keeps its name, the state before it, which undo restores, and its card.
# A line is an `event` of some `kind`. Only older and imported ones have words instead.
log = sa.Table(
    "log",
    metadata,
    _serial(),
    _owned_by("table_id", "tables"),
    _number("at"),
    _text("topic"),
    _number("channel_id"),
    _number("user_id", index=True),
    _text("user_name"),
    *_audience(),
    _text("subject", nullable=True),
    _text("text"),
    _text("full_text", nullable=True),
    _owned_by("record_id", "records", nullable=True, index=True),
    _number("number", nullable=True),
    _text("faces"),
    _flag("struck"),
    _text("state_before", nullable=True),
    _text("move", nullable=True),
    _number("message_id", nullable=True),
    _text("details", nullable=True),
    _flag("imported", server_default=sa.false()),
    _text("kind", nullable=True),
    _text("event", nullable=True),
    sa.Index(None, "table_id", "id"),
    sqlite_autoincrement=True,
)

# `reader_id` is the user whose lock it is; `character_id` is null if they had no sheet.
locks = sa.Table(
    "locks",
    metadata,
    _serial(),
    _owned_by("table_id", "tables"),
    _owned_by("record_id", "records", index=True),
    _owned_by("character_id", "characters", nullable=True, index=True),
    *_audience(),
    _text("name"),
    _text("skill"),
    _text("skill_key"),
    _text("task"),
    _number("rank"),
    _flag("pending"),
    sa.Index(None, "table_id", "skill_key"),
    sa.Index(None, "reader_id"),
    sqlite_autoincrement=True,
)

drafts = sa.Table(
    "drafts",
    metadata,
    _serial(),
    _owned_by("scope_id", "scopes", index=True),
    _number("user_id", index=True),
    _text("kind"),
    _number("step"),
    _text("value"),
    sqlite_autoincrement=True,
)

records_mentions, log_mentions, drafts_mentions = map(_mentions, ("records", "log", "drafts"))

# What has been said once in a server, and is not to be said again. `place` is a channel or a user.
told = sa.Table(
    "told",
    metadata,
    _owned_by("scope_id", "scopes", primary_key=True),
    sa.Column("topic", sa.Text, primary_key=True),
    _number("place", primary_key=True, index=True),
)

# The users who have turned their reminders off.
unreminded = sa.Table("unreminded", metadata, _number("user_id", primary_key=True))

# The interactions that have been committed, so that a replayed one does not count again.
receipts = sa.Table("receipts", metadata, _number("id", primary_key=True), _number("at"))

# What the bot remembers about itself, such as the commands that it last synced.
facts = sa.Table("facts", metadata, sa.Column("name", sa.Text, primary_key=True), _text("value"))
