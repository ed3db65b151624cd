import os

import pytest
from hypothesis import settings as hypothesis_settings

from tests.support.daemons import Postgres
from wordle_app.modes import vocabulary
from wordle_app.settings import read_settings, settings
from wordle_app.store.database import Database
from wordle_app.store.schema import migrate

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def configure(monkeypatch, tmp_path):
    """Gives each test default settings. Call it to set environment variables."""

    def configure(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))
        for cached in (
            settings,
            vocabulary.language,
            vocabulary.dictionary_of,
            vocabulary.dealt_in,
        ):
            cached.cache_clear()

    for name in list(os.environ):
        if name.startswith(("WORDLE_", "REFLEX_REDIS")) and name != "WORDLE_BUILD_DIR":
            monkeypatch.delenv(name)
    configure(WORDLE_DATA_DIR=tmp_path / "data")
    return configure


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """Of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'test.db'}"
    url = request.getfixturevalue("postgres").new_database()
    return read_settings({"WORDLE_DATABASE_URL": url}).database_url


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    migrate(opened)
    yield opened
    opened.close()
