"""Connecting to SQLite."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, create_engine, event, make_url

from wordle_app.store.deadlines import WAIT_SECONDS, StoreError

OLDEST = (3, 35)
"""The first with RETURNING."""


def sqlite_file(url: str) -> Path | None:
    """The file that a database's address names, if it is SQLite's."""
    return Path(make_url(url).database or "") if url.startswith("sqlite") else None


def make_engine(url: str, connections: int) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST:
        wanted, found = (".".join(map(str, v)) for v in (OLDEST, sqlite3.sqlite_version_info))
        raise StoreError(f"it needs SQLite {wanted} or later, and this Python has {found}")
    if (file := sqlite_file(url)) and file.name not in ("", ":memory:"):
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with suppress(FileExistsError):
            file.touch(0o600, exist_ok=False)  # it holds the answers and the deployment's secret
    engine = create_engine(
        url,
        hide_parameters=True,
        pool_size=connections,
        pool_timeout=WAIT_SECONDS,
        connect_args={"timeout": WAIT_SECONDS, "isolation_level": None},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
