"""Transactions on SQLite or PostgreSQL, and the ways to await them without holding up others."""

import asyncio
import logging
import math
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import Context, ContextVar
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Column, Connection, CursorResult, Engine, Executable, Table, exc
from sqlalchemy.dialects import postgresql, sqlite

from wordle_app.store import batches, deadlines
from wordle_app.store.deadlines import Deadline
from wordle_app.store.deadlines import StoreError as StoreError
from wordle_app.store.sqlite import make_engine as make_sqlite_engine

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

REQUEST_SECONDS = 4
COSTLY_SECONDS = 60
LOCK_SECONDS = 2
"""Writers stuck behind a lock make way while those behind them still have time."""
GRACE_SECONDS = 0.5
"""After its deadline, for a commit that is already under way."""
LOG_SECONDS = 10
"""How often to log an outage, which every player's every try would report."""

READERS = 4
POSTGRES_WRITERS = 6
COSTLY_THREADS = 2
THREADS = 200
"""They start only when needed, which is when writers are waiting for a lock."""

_reader_turn: ContextVar[ExitStack | None] = ContextVar("reader_turn", default=None)


class Database:
    """Each `run` method calls `work(database, ...)`, and raises StoreError at its deadline."""

    def __init__(self, url: str) -> None:
        self.is_sqlite = url.startswith("sqlite")
        # SQLite makes a second writer sleep and retry; a semaphore hands over at once.
        writers = 1 if self.is_sqlite else POSTGRES_WRITERS
        self.engine = _engine(url, READERS + writers)
        self._readers = threading.Semaphore(READERS)
        self._writers = threading.Semaphore(writers)
        self._threads = ThreadPoolExecutor(THREADS, "database")
        self._costly_threads = ThreadPoolExecutor(COSTLY_THREADS, "costly")
        self._batches = batches.Batches(self._transact)
        self._deadlines: set[Deadline] = set()
        self._logged: dict[str, float] = {}

    async def run(
        self, work: Callable[Concatenate["Database", P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """In a thread. Reads never wait behind writes."""
        call = partial(self._as_reader, partial(work, self, *args, **kwargs))
        return await self._within(REQUEST_SECONDS, partial(_in_thread, self._threads, call))

    async def run_batched(
        self, work: Callable[Concatenate["Database", P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For a frequent write of a few statements. With SQLite it runs on the event loop."""
        if not self.is_sqlite:
            return await self.run(work, *args, **kwargs)
        call = partial(work, self, *args, **kwargs)
        return await self._within(REQUEST_SECONDS, partial(self._batches.run, call))

    async def run_costly(
        self, work: Callable[Concatenate["Database", P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For work that grows with a history. It has more time, and threads of its own."""
        call = partial(work, self, *args, **kwargs)
        return await self._within(COSTLY_SECONDS, partial(_in_thread, self._costly_threads, call))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        deadlines.current.get().check()
        try:
            if connection := batches.current.get():
                yield connection
            else:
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
        if batches.current.get():
            with self.reading() as connection, batches.savepoint(connection), _last(connection):
                yield connection
            return
        if reader_turn := _reader_turn.get():
            reader_turn.close()
        with deadlines.turn(self._writers), self.reading() as connection:
            connection.exec_driver_sql(self._begin())
            with _last(connection):
                yield connection
            deadlines.current.get().check()
            connection.commit()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads that all see one moment. Writers don't wait for them."""
        with self.reading() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    def close(self) -> None:
        for deadline in list(self._deadlines):
            deadline.expire()
        for threads in (self._threads, self._costly_threads):
            threads.shutdown()
        self.engine.dispose()

    def _begin(self) -> str:
        if self.is_sqlite:
            return "BEGIN IMMEDIATE"
        if deadlines.current.get().at == math.inf:
            return "BEGIN"
        return f"BEGIN; SET LOCAL lock_timeout = '{LOCK_SECONDS}s'"

    def _as_reader(self, call: Callable[[], T]) -> T:
        """Only a few requests run at once, and one that begins to write no longer counts."""
        with ExitStack() as reader_turn:
            reader_turn.enter_context(deadlines.turn(self._readers))
            _reader_turn.set(reader_turn)
            return call()

    async def _transact(self, apply: Callable[[Connection], None]) -> None:
        def call() -> None:
            with self.writing() as connection:
                apply(connection)

        await self._within(REQUEST_SECONDS, partial(_in_thread, self._threads, call))

    async def _within(self, seconds: float, start: Callable[[Deadline], Awaitable[T]]) -> T:
        deadline = Deadline(time.monotonic() + seconds)
        self._deadlines.add(deadline)
        try:
            async with asyncio.timeout(seconds + GRACE_SECONDS):
                return await start(deadline)
        except TimeoutError:
            self._log(deadlines.TOO_SLOW)
            raise StoreError(deadlines.TOO_SLOW) from None
        except StoreError as error:
            self._log(str(error))
            raise
        finally:
            self._deadlines.remove(deadline)
            deadline.expire()  # if it was cancelled, its thread gives up

    def _log(self, cause: str) -> None:
        now = time.monotonic()
        self._logged = {said: at for said, at in self._logged.items() if now - at < LOG_SECONDS}
        if cause not in self._logged:
            self._logged[cause] = now
            logger.warning("The database failed: %s", cause)


def do_last(connection: Connection, step: Callable[[], object]) -> None:
    """Put off a step until the end of `writing`, so that a row that many want is held briefly."""
    connection.info["last"].append(step)


@contextmanager
def _last(connection: Connection) -> Iterator[None]:
    steps = connection.info["last"] = []
    yield
    for step in steps:
        step()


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


def _engine(url: str, connections: int) -> Engine:
    try:
        if url.startswith("sqlite"):
            return make_sqlite_engine(url, connections)
        from wordle_app.store.postgres import make_engine  # its driver is slow to import

        return make_engine(url, connections)
    except (exc.ArgumentError, ValueError):
        raise StoreError("the address can't be read") from None
    except OSError as error:
        raise StoreError(str(error)) from None


def _in_thread(
    threads: ThreadPoolExecutor, call: Callable[[], T], deadline: Deadline
) -> Awaitable[T]:
    context = Context()
    context.run(deadlines.current.set, deadline)
    return asyncio.wrap_future(threads.submit(context.run, call))


def _cause(error: Exception) -> str:
    # PostgreSQL quotes the offending row after the first line.
    cause = getattr(error, "orig", None) or error
    return str(cause).partition("\n")[0] or type(cause).__name__
