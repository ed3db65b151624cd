"""Connections to SQLite or PostgreSQL, and the threads that keep them off the event loop."""

import asyncio
import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import (
    Column,
    Connection,
    CursorResult,
    Engine,
    Executable,
    Table,
    create_engine,
    event,
    exc,
    make_url,
)
from sqlalchemy.dialects import postgresql, sqlite

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

WAIT_SECONDS = 3
"""How long to wait for a lock or a connection before telling the player."""
LOG_SECONDS = 10
"""How often to log an outage, which every player's every try would report."""


class StoreError(Exception):
    """The database failed. The message is one line, with no stored value in it."""


class Database:
    def __init__(self, url: str) -> None:
        self.is_sqlite = url.startswith("sqlite")
        threads = 2 if self.is_sqlite else 8
        make_engine = _sqlite_engine if self.is_sqlite else _postgres_engine
        try:
            self.engine = make_engine(url, threads)
        except (exc.ArgumentError, ValueError):
            raise StoreError("the address can't be read") from None
        except OSError as error:
            raise StoreError(str(error)) from None
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="database")
        self._sqlite_writer = threading.Lock()
        self._logged = ("", 0.0)

    async def run(
        self, work: Callable[Concatenate["Database", P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `work(database, ...)` in a thread."""
        try:
            return await asyncio.wrap_future(self._threads.submit(work, self, *args, **kwargs))
        except StoreError as error:
            cause, at = self._logged
            if cause != str(error) or time.monotonic() - at > LOG_SECONDS:
                self._logged = (str(error), time.monotonic())
                logger.warning("The database failed: %s", error)
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.SQLAlchemyError, self.engine.dialect.loaded_dbapi.Error) as error:
            if self.is_sqlite:
                # A connection opened while the file was unwritable would stay read-only.
                self.engine.dispose()
            raise StoreError(_cause(error)) from None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction, committed unless the block raises."""
        with self._turn_to_write(), self.reading() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads that all see one moment. Writers don't wait for them."""
        with self.reading() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        # SQLite makes a second writer sleep and retry; a lock hands over at once.
        if not self.is_sqlite:
            yield
            return
        if not self._sqlite_writer.acquire(timeout=WAIT_SECONDS):
            raise StoreError("database is locked")
        try:
            yield
        finally:
            self._sqlite_writer.release()


class Upsert:
    """An INSERT with the ON CONFLICT clauses that both databases have, built once for each."""

    def __init__(self, table: Table, finish: Callable[[Any], Executable]) -> None:
        self._statements = {
            "sqlite": finish(sqlite.insert(table)),
            "postgresql": finish(postgresql.insert(table)),
        }

    def __call__(self, connection: Connection, **values: Any) -> CursorResult[Any]:
        return connection.execute(self._statements[connection.dialect.name], values)


def insert_if_new(table: Table, returning: Column[Any]) -> Upsert:
    """Returns no row if the table has one in the way."""
    return Upsert(table, lambda insert: insert.on_conflict_do_nothing().returning(returning))


def sqlite_file(url: str) -> Path | None:
    """The file that a database's address names, if it is SQLite's."""
    return Path(make_url(url).database or "") if url.startswith("sqlite") else None


def _sqlite_engine(url: str, threads: int) -> Engine:
    if (file := sqlite_file(url)) and file.name not in ("", ":memory:"):
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with suppress(FileExistsError):
            file.touch(0o600, exist_ok=False)  # it holds the answers and the deployment's secret
    engine = create_engine(
        url,
        hide_parameters=True,
        pool_size=threads,
        connect_args={"timeout": WAIT_SECONDS, "isolation_level": None},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(url: str, threads: int) -> Engine:
    return create_engine(
        url,
        hide_parameters=True,
        pool_size=threads,
        pool_pre_ping=True,
        connect_args={"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 10_000},
    )


def _cause(error: Exception) -> str:
    # PostgreSQL quotes the offending row after the first line.
    cause = getattr(error, "orig", None) or error
    return str(cause).partition("\n")[0] or type(cause).__name__
