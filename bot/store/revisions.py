"""Which schema a database has, and the steps from it to this release's.

Alembic is loaded only when there is a step to take, since it would stay in memory for good.
"""

from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa

from bot.store.engines import StoreError

if TYPE_CHECKING:
    from alembic.config import Config

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folder inside the package; in a checkout it lies beside it.
FOLDER = (_PACKAGE if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent) / "migrations"


def alembic_config() -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    return config


def known_revisions() -> list[str]:
    """Oldest first. A migration's file name begins with its revision, and revisions count up."""
    return sorted(file.stem.partition("_")[0] for file in (FOLDER / "versions").glob("*.py"))


def revision_of(db: sa.Connection) -> str | None:
    """None for an empty database. Refuses one that this release does not know."""
    if not sa.inspect(db).has_table("alembic_version"):
        return None
    revision: str | None = db.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in (known := known_revisions()):
        raise StoreError(
            f"The database is from a newer release (schema {revision}; this one has {known[-1]}), "
            "and was left untouched. Upgrade legends-bot, or restore an older backup."
        )
    return revision


def upgrade(db: sa.Connection, revision: str = "head") -> None:
    """Run migrations inside the caller's transaction, which must roll back if this raises."""
    from alembic import command

    config = alembic_config()
    config.attributes["connection"] = db
    command.upgrade(config, revision)
    if db.dialect.name == "sqlite" and (
        orphan := db.exec_driver_sql("PRAGMA foreign_key_check").first()
    ):
        raise StoreError(
            f"The migration was undone: a row of {orphan.table} refers to a missing row of "
            f"{orphan.parent}. Go on with the release that you had, and report this."
        )
