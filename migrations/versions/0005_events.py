"""New lines of the log hold events, and no words."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("log", sa.Column("kind", sa.Text))
    op.add_column("log", sa.Column("event", sa.Text))
