"""Connecting to PostgreSQL, directly or through a pooler."""

from collections.abc import Generator
from contextlib import suppress
from typing import Any

import psycopg
from sqlalchemy import Engine, create_engine, event

from wordle_app.store import deadlines

_DEFAULTS = {"connect_timeout": deadlines.WAIT_SECONDS, "tcp_user_timeout": 10_000}
_CANCEL_SECONDS = 0.2


class _Connection(psycopg.Connection[Any]):
    """A server that is stopped still acknowledges packets, so no timeout of libpq's notices."""

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        return super().wait(self._until_deadline(gen), *args, **kwargs)

    def _until_deadline(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """psycopg resumes `steps` when the socket is ready, and ten times a second if it isn't."""
        ready = None
        try:
            while ready is None or ready or deadlines.current.get().left > 0:
                ready = yield steps.send(ready)
        except StopIteration as finished:
            return finished.value
        with suppress(psycopg.Error):
            self.cancel_safe(timeout=_CANCEL_SECONDS)  # or the server would go on waiting
        self.close()
        raise psycopg.OperationalError(deadlines.TOO_SLOW)


def make_engine(url: str, connections: int) -> Engine:
    engine = create_engine(
        url,
        hide_parameters=True,
        pool_size=connections,
        pool_timeout=deadlines.WAIT_SECONDS,
        pool_pre_ping=True,
        isolation_level="AUTOCOMMIT",  # a read then needs no round trips for BEGIN and ROLLBACK
    )

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: Any, _record: Any, args: Any, options: dict[str, Any]) -> _Connection:
        deadlines.current.get().check()
        # Behind PgBouncer, the next transaction may run where a statement was never prepared.
        return _Connection.connect(*args, **_DEFAULTS | options, prepare_threshold=None)

    return engine
