"""Bringing a database up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from wordle_app.store import locks
from wordle_app.store.database import Database, StoreError

ATTEMPTS = 5


class Orphans(StoreError):
    """Rows refer to others that aren't there."""


def migrate(database: Database, revision: str = "head") -> None:
    """Apply the missing migrations in one transaction. Servers that start together take turns."""
    for attempts_left in reversed(range(ATTEMPTS)):
        try:
            with migrating(database) as connection:
                upgrade(connection, revision)
            return
        except StoreError as error:
            # When two servers switch a new file to WAL at once, SQLite refuses one without waiting.
            if not attempts_left or "database is locked" not in str(error):
                raise


@contextmanager
def migrating(database: Database) -> Iterator[Connection]:
    """A transaction in which tables can be rebuilt.

    SQLite alters a table by copying it and dropping the original, which would delete every row
    that refers to it. So there, nothing cascades, and references are checked once, at the end.
    """
    if not database.is_sqlite:
        with database.writing() as connection:
            locks.hold(connection, locks.Lock.MIGRATION)
            yield connection
        return
    with database.reading() as connection:
        connection.detach()  # the pool must not lend it again
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        before = revision_of(connection)
        yield connection
        changed = revision_of(connection) != before  # the check reads every row
        if changed and (orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first()):
            raise Orphans(f"a row of {orphan.table} refers to none in {orphan.parent}")
        connection.commit()


def upgrade(connection: Connection, revision: str = "head") -> None:
    if (current := revision_of(connection)) and current not in revisions():
        raise StoreError(f"its schema, {current}, is from a newer release")
    command.upgrade(_config(connection), revision)


@cache
def revisions() -> frozenset[str]:
    scripts = ScriptDirectory.from_config(_config()).walk_revisions()
    return frozenset(script.revision for script in scripts)


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config
