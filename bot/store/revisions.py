"""Which schema a database has, and the steps from it to this release's."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.store.engines import StoreError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folder inside the package; in a checkout it lies beside it.
FOLDER = (_PACKAGE if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent) / "migrations"


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    return config


def known_revisions() -> list[str]:
    """Oldest first."""
    scripts = ScriptDirectory.from_config(alembic_config()).walk_revisions()
    return [script.revision for script in scripts][::-1]


def revision_of(db: sa.Connection) -> str | None:
    """None for an empty database. Refuses one that this release does not know."""
    revision = MigrationContext.configure(db).get_current_revision()
    if revision is not None and revision not in (known := known_revisions()):
        raise StoreError(
            f"The database is from a newer release (schema {revision}; this one has {known[-1]}), "
            "and was left untouched. Upgrade legends-bot, or restore an older backup."
        )
    return revision


def upgrade(db: sa.Connection, revision: str = "head") -> None:
    """Run migrations inside the caller's transaction, which must roll back if this raises."""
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
