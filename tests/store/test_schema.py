import sqlite3
from contextlib import ExitStack, closing
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event, text

from tests.modes.browser import Browser, row_counts, together
from wordle_app.store import tables
from wordle_app.store.database import Database, StoreError
from wordle_app.store.schema import migrate


def test_the_migrations_make_the_tables_as_declared(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_servers_that_start_together_migrate_once(database_url):
    with ExitStack() as stack:
        servers = [stack.enter_context(closing(Database(database_url))) for _ in range(4)]
        assert together(*(partial(migrate, server) for server in servers)) == [None] * 4
        assert row_counts(servers[0], tables.deployment) == [1]


def test_a_server_refused_while_another_opens_the_new_file_tries_again(tmp_path):
    refusals = []
    with closing(Database(f"sqlite:///{tmp_path / 'new.db'}")) as database:

        @event.listens_for(database.engine, "connect")
        def refuse(*_):
            if not refusals:
                refusals.append("once")
                raise sqlite3.OperationalError("database is locked")

        migrate(database)
        assert (refusals, row_counts(database, tables.deployment)) == (["once"], [1])


def test_a_schema_from_a_newer_release_is_refused(database_url):
    with closing(Database(database_url)) as database:
        migrate(database)
        with database.writing() as connection:
            connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        with pytest.raises(StoreError, match="9999, is from a newer release"):
            migrate(database)


def test_games_outlast_an_upgrade_from_the_first_schema(database_url):
    with closing(Database(database_url)) as database:
        migrate(database, "0001")
        with database.writing() as connection:
            for row in (
                "players VALUES (7, 0)",
                f"devices VALUES ('{Browser(database).visit.device}', 7)",
                "games VALUES (1, 7, 'daily', 'daily/2026-06-10', 'en', 'APPLE', 5, 'normal',"
                " 'playing', 1, false, false, true, NULL, NULL, 0, NULL)",
                "guesses VALUES (1, 1, 'CRANE', 'enter', 0)",
            ):
                connection.execute(text(f"INSERT INTO {row}"))
        migrate(database)
        assert Browser(database).open().guess("APPLE").game.guesses == ("CRANE", "APPLE")
