"""Guards on the events that reach Reflex, and logging that leaks nothing."""

import inspect
import logging
import time
import traceback
from dataclasses import dataclass
from functools import cache
from typing import Any

import reflex as rx
from reflex.app import EventNamespace
from reflex_base.registry import RegistrationContext

from wordle_app.services import hub
from wordle_app.settings import settings

logger = logging.getLogger(__name__)

BURST_SECONDS = 10
"""A connection may send this many seconds' worth at once, as it does after being offline."""

# Reflex's own events that the page sends. Its others take arguments that it doesn't check.
_FRAMEWORK_EVENTS = ("hydrate_and_load", "on_load_internal")


@dataclass(slots=True)
class _Bucket:
    tokens: float
    filled_at: float
    warned_at: float = 0.0


class GuardedEvents(EventNamespace):
    """Drops events that are malformed, unknown or too many, before they cost anything."""

    def __init__(self, namespace: str, app: rx.App) -> None:
        super().__init__(namespace, app)
        self._rate = settings().limits.events_per_second
        self._buckets: dict[str, _Bucket] = {}

    async def on_event(self, sid: str, data: Any = None, *_: Any) -> None:
        if await self._admit(sid) and _well_formed(data) and sid in self.sid_to_token:
            await super().on_event(sid, data)

    async def on_ping(self, sid: str, *_: Any) -> None:
        if await self._admit(sid):
            await super().on_ping(sid)

    async def on_client_error(self, sid: str, data: Any = None, *_: Any) -> None:
        await self._admit(sid)

    def on_disconnect(self, sid: str, *_: Any) -> Any:
        self._buckets.pop(sid, None)
        hub().unwatch(sid)
        return super().on_disconnect(sid)

    async def emit_update(self, update: Any, token: str) -> None:
        # Reflex would log the token of a tab that has just left.
        if token in self._token_manager.token_to_socket:
            await super().emit_update(update, token)

    async def _admit(self, sid: str) -> bool:
        now, full = time.monotonic(), self._rate * BURST_SECONDS
        if (bucket := self._buckets.get(sid)) is None:
            bucket = self._buckets[sid] = _Bucket(full, now)
        bucket.tokens = min(full, bucket.tokens + (now - bucket.filled_at) * self._rate)
        bucket.filled_at = now
        if bucket.tokens >= 1:
            bucket.tokens -= 1
            return True
        if now - bucket.warned_at > 1:
            bucket.warned_at = now
            await self.emit("refused", "Too many requests. Slow down a little", to=sid)
        return False


def guard_events(app: rx.App) -> None:
    assert app.sio is not None and app.event_namespace is not None
    app._event_namespace = GuardedEvents(app.event_namespace.namespace, app)
    app.sio.register_namespace(app._event_namespace)


def log_handler_error(exception: Exception) -> None:
    """Logs where it happened but not the message, which may quote a word or a secret."""
    frames = "".join(traceback.format_tb(exception.__traceback__))
    logger.error("An event failed with %s\n%s", type(exception).__name__, frames)


def log_browser_error(exception: Exception) -> None:
    """A browser's error report is untrusted text, so it stays out of the log."""


def _well_formed(data: Any) -> bool:
    if type(data) is not dict or type(name := data.get("name")) is not str:
        return False
    payload, route = data.get("payload", {}), data.get("router_data", {})
    if type(payload) is not dict or type(route) is not dict:
        return False
    parameters, query = _handlers().get(name), route.get("query", {})
    hashes = payload.get("hashes", [])
    return (
        parameters is not None
        and parameters.issuperset(payload)
        and type(hashes) is list
        and route.keys() <= {"pathname", "asPath", "query"}
        and all(_is_path(route.get(key, "/")) for key in ("pathname", "asPath"))
        and type(query) is dict
    )


def _is_path(value: Any) -> bool:
    return type(value) is str and value.startswith("/") and not value.startswith("//")


@cache
def _handlers() -> dict[str, frozenset[str]]:
    """The arguments of each event that a browser may send."""
    return {
        name: frozenset(list(inspect.signature(entry.handler.fn).parameters)[1:]) - {"vars"}
        for name, entry in RegistrationContext.get().event_handlers.items()
        if name.rpartition(".")[2] in _FRAMEWORK_EVENTS
        or entry.handler.fn.__module__.startswith("wordle_app.")
    }
