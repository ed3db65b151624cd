"""Many short writes to SQLite in one transaction, with one flush to disk.

Each call into SQLite gives up the GIL. A thread must then wait for a busy event loop to hand it
back, and would hold the write lock all that while. So the statements run on the loop's own thread,
and a second thread does only what can block: taking the lock, and committing.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from sqlalchemy import Connection

from wordle_app.store import deadlines
from wordle_app.store.deadlines import Deadline, StoreError

PAUSE_SECONDS = 0.015
"""Between batches: it lets the next one gather, and other writers take their turn."""
MOST_WRITES = 300
"""In one batch. It holds up the event loop, but with fewer a busy loop would starve the writes."""

current: ContextVar[Connection | None] = ContextVar("batch", default=None)
"""The connection of the batch that is being applied."""

Transact = Callable[[Callable[[Connection], None]], Awaitable[None]]
"""Calls its argument in a thread, inside a write transaction."""


@dataclass(eq=False)
class _Write:
    work: Callable[[], Any]
    deadline: Deadline
    committed: asyncio.Future[None]
    result: Any = None
    error: Exception | None = None


class Batches:
    def __init__(self, transact: Transact) -> None:
        self._transact = transact
        self._waiting: dict[_Write, None] = {}
        self._task: asyncio.Task[None] | None = None
        self._next_at = 0.0

    async def run(self, work: Callable[[], Any], deadline: Deadline) -> Any:
        """What `work` returned or raised, once its batch is on disk."""
        write = _Write(work, deadline, asyncio.get_running_loop().create_future())
        self._waiting[write] = None
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        try:
            await write.committed
        finally:
            self._waiting.pop(write, None)
        if write.error:
            raise write.error
        return write.result

    async def _drain(self) -> None:
        while self._waiting:
            await asyncio.sleep(self._next_at - time.monotonic())
            await self._commit_batch()
            self._next_at = time.monotonic() + PAUSE_SECONDS

    async def _commit_batch(self) -> None:
        batch = list(islice(self._waiting, MOST_WRITES))

        def apply(connection: Connection) -> None:
            # Those that have come since join in, unless the wait has left too little time for them.
            if deadlines.current.get().left > deadlines.WAIT_SECONDS:
                batch[:] = islice(self._waiting, MOST_WRITES)
            _apply(batch, connection)

        try:
            await self._transact(partial(_lend, asyncio.get_running_loop(), apply))
        except Exception as error:
            for write in batch:
                write.error = error
        for write in batch:
            self._waiting.pop(write, None)
            if not write.committed.done():
                write.committed.set_result(None)


@contextmanager
def savepoint(connection: Connection) -> Iterator[None]:
    """Undoes one write of a batch if it raises. SQLAlchemy's own costs as much as the write."""
    driver = _driver(connection)
    driver.execute("SAVEPOINT write")
    try:
        yield
    except BaseException:
        if driver.in_transaction:
            driver.execute("ROLLBACK TO write")
        raise
    finally:
        if driver.in_transaction:
            driver.execute("RELEASE write")


def _lend(
    loop: asyncio.AbstractEventLoop, use: Callable[[Connection], None], connection: Connection
) -> None:
    """Have the event loop use the connection, and wait until it has finished with it."""
    applied: Future[None] = Future()

    def call() -> None:
        if applied.set_running_or_notify_cancel():
            try:
                applied.set_result(use(connection))
            except BaseException as error:
                applied.set_exception(error)

    loop.call_soon_threadsafe(call)
    while True:
        with suppress(TimeoutError):
            return applied.result(0.1)
        if deadlines.current.get().left <= 0 and applied.cancel():
            raise StoreError(deadlines.TOO_SLOW)


def _apply(batch: list[_Write], connection: Connection) -> None:
    current.set(connection)  # in a copy of the thread's context, which ends with this callback
    for write in batch:
        try:
            write.deadline.check()
            write.result = write.work()
        except Exception as error:
            write.error = error
            if not _driver(connection).in_transaction:  # a full disk undoes the whole batch
                raise


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection
