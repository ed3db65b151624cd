"""Bringing a database up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from wordle_app.store import locks
from wordle_app.store.database import Database, StoreError

ATTEMPTS = 5


def migrate(database: Database, revision: str = "head") -> None:
    """Apply the missing migrations in one transaction. Servers that start together take turns."""
    for attempts_left in reversed(range(ATTEMPTS)):
        try:
            with database.writing() as connection:
                locks.hold(connection, locks.Lock.MIGRATION)
                upgrade(connection, revision)
            return
        except StoreError as error:
            # When two servers switch a new file to WAL at once, SQLite refuses one without waiting.
            if not attempts_left or "database is locked" not in str(error):
                raise


def upgrade(connection: Connection, revision: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if (current := revision_of(connection)) and current not in known:
        raise StoreError(f"its schema, {current}, is from a newer release")
    command.upgrade(config, revision)


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()
