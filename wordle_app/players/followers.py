"""Telling this worker's open tabs that their player was linked, unlinked or deleted.

The news comes through the database, so it needs no Redis, and waits for a tab that is offline.
"""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from wordle_app.messages import Message
from wordle_app.players.visit import Visit
from wordle_app.store import changes
from wordle_app.store.changes import Change, Kind
from wordle_app.store.database import Database, StoreError

INTERVAL_SECONDS = 1
OVERLAP_SECONDS = 120
"""A change is dated before its transaction, and by another server's clock."""

WORDS = {
    Kind.LINKED: Message("Linked. Your devices now share one history."),
    Kind.UNLINKED: Message("This device was unlinked, and starts afresh."),
    Kind.ERASED: Message("Your history has been deleted."),
    Kind.ERASED_LINKED: Message("Your history has been deleted, and your devices unlinked."),
    Kind.IMPORTED: Message("Imported. Your statistics now include it."),
}

Send = Callable[[str, dict[str, Any]], Awaitable[None]]


@dataclass(slots=True)
class _Tab:
    tag: str
    locale: str
    told: Change | None = None


class Followers:
    """Tabs are named by their sockets."""

    def __init__(self) -> None:
        self.send: Send | None = None
        self.is_open: Callable[[str], bool] = lambda _socket: False
        self._tabs: dict[str, _Tab] = {}
        self._acting: set[str] = set()
        self._latest: dict[str, Change] = {}
        self._read_at = time.time() - changes.KEPT_SECONDS

    def follow(self, socket: str, visit: Visit) -> None:
        tag, tab = changes.tag_of(visit.device), self._tabs.get(socket)
        # An event may be handled after its socket has closed.
        if (tab is None or tab.tag != tag) and self.is_open(socket):
            self._tabs[socket] = _Tab(tag, visit.locale)

    def drop(self, socket: str) -> None:
        self._tabs.pop(socket, None)

    @contextlib.asynccontextmanager
    async def acting(self, database: Database, socket: str) -> AsyncIterator[None]:
        """Around a change that a tab makes. It has its own outcome, so it is told without words."""
        self._acting.add(socket)
        try:
            yield
            await self.check(database)
        finally:
            self._acting.discard(socket)

    async def run(self, database: Database) -> None:
        while True:
            await asyncio.sleep(INTERVAL_SECONDS)
            if self._tabs:
                await self.check(database)

    async def check(self, database: Database) -> None:
        now = time.time()
        try:
            found = await database.run(_read, self._read_at - OVERLAP_SECONDS)
        except StoreError:
            return
        self._read_at = now
        recent = {t: c for t, c in self._latest.items() if c.made_at > now - changes.KEPT_SECONDS}
        self._latest = latest = recent | found
        due = [(socket, tab) for socket, tab in self._tabs.items() if tab.tag in latest]
        for socket, tab in due:
            change = latest[tab.tag]
            if self.send and (tab.told is None or tab.told.made_at < change.made_at):
                tab.told = change
                words = None if socket in self._acting else WORDS.get(change.kind)
                text = words.say(tab.locale) if words else ""
                news = {"text": text, "at": change.made_at, "ago": time.time() - change.made_at}
                await self.send(socket, news)


def _read(database: Database, moment: float) -> dict[str, Change]:
    with database.reading() as connection:
        return changes.since(connection, moment)
