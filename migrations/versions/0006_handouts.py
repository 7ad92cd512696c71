"""The pictures of posts."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "handouts",
        sa.Column("record_id", sa.BigInteger, nullable=False),
        sa.Column("table_id", sa.BigInteger, nullable=False),
        sa.Column("picture", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("record_id", name="pk_handouts"),
        sa.ForeignKeyConstraint(
            ["record_id"], ["records.id"], name="fk_handouts_record_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="fk_handouts_table_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_handouts_table_id", "handouts", ["table_id"])
