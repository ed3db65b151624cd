"""How long a request may wait for the database."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

WAIT_SECONDS = 3
"""How long to wait for one lock or connection."""
TOO_SLOW = "it didn't answer in time"


class StoreError(Exception):
    """The database failed. The message is one line, with no stored value in it."""


@dataclass(eq=False)
class Deadline:
    """Once it has passed, a request's thread stops waiting and commits nothing more."""

    at: float = math.inf

    @property
    def left(self) -> float:
        return self.at - time.monotonic()

    def expire(self) -> None:
        self.at = -math.inf

    def check(self) -> None:
        if self.left <= 0:
            raise StoreError(TOO_SLOW)


_NEVER = Deadline()
current: ContextVar[Deadline] = ContextVar("deadline", default=_NEVER)
"""That of the request on this thread. A command or a migration has none."""


@contextmanager
def turn(slots: threading.Semaphore) -> Iterator[None]:
    if not slots.acquire(timeout=max(0, min(WAIT_SECONDS, current.get().left))):
        raise StoreError("it is locked or too busy")
    try:
        yield
    finally:
        slots.release()
