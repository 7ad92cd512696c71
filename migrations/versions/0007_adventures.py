"""Adventures, their parts, and each table's place in them."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "adventures",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        _key("adventures", "scope_id", "scopes"),
        sa.Column("owner_id", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("outline", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_adventures"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_adventures_scope_id", "adventures", ["scope_id"])
    op.create_index("ix_adventures_owner_id", "adventures", ["owner_id"])
    op.create_table(
        "adventure_parts",
        _key("adventure_parts", "adventure_id", "adventures"),
        sa.Column("key", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("adventure_id", "key", name="pk_adventure_parts"),
    )
    op.create_table(
        "adventure_places",
        _key("adventure_places", "table_id", "tables"),
        _key("adventure_places", "adventure_id", "adventures"),
        sa.Column("term", sa.BigInteger, autoincrement=False),
        sa.Column("at", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "adventure_id", name="pk_adventure_places"),
    )
    op.create_index("ix_adventure_places_adventure_id", "adventure_places", ["adventure_id"])


def _key(table: str, name: str, parent: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE", name=f"fk_{table}_{name}")
    return sa.Column(name, sa.BigInteger, key, nullable=False)
