"""A quicker `database` fixture, for tests that leave the schema alone.

Making and removing a PostgreSQL database takes longer than most tests, so one is emptied instead.
"""

from functools import cache

import pytest

from wordle_app.settings import read_settings
from wordle_app.store import tables
from wordle_app.store.database import Database
from wordle_app.store.schema import migrate


@pytest.fixture(scope="session")
def open_once(request, tmp_path_factory):
    @cache
    def open_once(kind):
        if kind == "sqlite":
            url = f"sqlite:///{tmp_path_factory.mktemp('shared') / 'test.db'}"
        else:
            url = request.getfixturevalue("postgres").new_database()
        opened = Database(read_settings({"WORDLE_DATABASE_URL": url}).database_url)
        request.addfinalizer(opened.close)
        migrate(opened)
        return opened

    return open_once


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, open_once):
    return empty(open_once(request.param))


def empty(opened):
    with opened.writing() as connection:
        for table in reversed(tables.metadata.sorted_tables):
            if table is not tables.deployment:
                connection.execute(table.delete())
    return opened
