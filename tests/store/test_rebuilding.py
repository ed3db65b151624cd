"""A migration may rebuild a SQLite table that others refer to."""

from contextlib import closing

import pytest
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from tests.modes.browser import Browser, row_counts
from wordle_app.store import tables
from wordle_app.store.database import Database
from wordle_app.store.schema import Orphans, migrate, migrating

OWNED = (tables.players, tables.devices, tables.games, tables.guesses)


@pytest.fixture
def database(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'test.db'}")) as opened:
        migrate(opened)
        Browser(opened).open().miss(2)
        yield opened


def test_the_rows_that_refer_to_a_rebuilt_table_stay_and_still_go_with_it(database):
    with migrating(database) as connection:
        operations = Operations(MigrationContext.configure(connection))
        with operations.batch_alter_table("players", recreate="always"):
            pass
    assert row_counts(database, *OWNED) == [1, 1, 1, 2]
    with database.writing() as connection:
        connection.execute(tables.players.delete())
    assert row_counts(database, *OWNED) == [0, 0, 0, 0]


def test_a_migration_that_leaves_orphans_is_undone(database):
    with pytest.raises(Orphans, match="none in players"), migrating(database) as connection:
        connection.execute(tables.players.delete())
        connection.execute(text("UPDATE alembic_version SET version_num = 'next'"))
    assert row_counts(database, *OWNED) == [1, 1, 1, 2]
