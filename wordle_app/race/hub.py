"""Pushing rooms to the browsers on this worker: one read for each change, however many watch."""

import asyncio
import contextlib
import logging
import time

from wordle_app.race import referee
from wordle_app.race.feed import Feed, Member
from wordle_app.race.presenter import Views
from wordle_app.race.relay import Relay
from wordle_app.race.view import UNKNOWN_ROOM
from wordle_app.store.database import Database, StoreError

__all__ = ["Hub", "Member"]

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1


class Hub:
    def __init__(self, database: Database, redis_url: str | None) -> None:
        self.database = database
        self.relay = Relay(redis_url, self._wake)
        self.deliveries: dict[str, asyncio.Task[None]] = {}
        self._watchers: dict[str, _Watcher] = {}
        self._codes: dict[str, str] = {}

    def watch(self, tab: str, code: str, member: Member) -> None:
        if self._codes.get(tab) != code:
            self.unwatch(tab)
        if code not in self._watchers:
            self._watchers[code] = _Watcher(self, code)
        self._codes[tab] = code
        self._watchers[code].add(tab, member)

    def unwatch(self, tab: str) -> None:
        if code := self._codes.pop(tab, None):
            self._watchers[code].drop(tab)

    def changed(self, code: str) -> None:
        """Tell everybody who watches the room, on any worker."""
        self._wake(code)
        self.relay.publish(code)

    def forget(self, code: str) -> None:
        del self._watchers[code]

    async def close(self) -> None:
        tasks = [*(watcher.task for watcher in self._watchers.values()), *self.deliveries.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _wake(self, code: str) -> None:
        if watcher := self._watchers.get(code):
            watcher.wake.set()


class _Watcher:
    """Runs one room for as long as this worker has a browser in it."""

    def __init__(self, hub: Hub, code: str) -> None:
        self.hub = hub
        self.code = code
        self.wake = asyncio.Event()
        self._feeds: dict[str, Feed] = {}
        self._gone: set[int] = set()
        self._heartbeat_at = 0.0
        self._healthy_since = time.time()
        self.task = asyncio.create_task(self._run())

    def add(self, tab: str, member: Member) -> None:
        if earlier := self._feeds.get(tab):
            earlier.stop()
        self._feeds[tab] = Feed(tab, member, self.hub.deliveries)
        self._beat_now()

    def drop(self, tab: str) -> None:
        feed = self._feeds.pop(tab)
        feed.stop()
        if feed.player:
            self._gone.add(feed.player)
        self._beat_now()

    def _beat_now(self) -> None:
        self._heartbeat_at = 0.0
        self.wake.set()

    async def _run(self) -> None:
        while True:
            self.wake.clear()
            try:
                wake_at = await self._step()
            except Exception as error:
                if not isinstance(error, StoreError):
                    logger.exception("A race room failed")
                # Heartbeats were missed, so for a while absence proves nothing.
                self._healthy_since = wake_at = time.time() + RETRY_SECONDS
            if not self._feeds and not self.wake.is_set():
                self.hub.forget(self.code)
                return
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(wake_at - time.time()):
                    await self.wake.wait()

    async def _step(self) -> float:
        database, now = self.hub.database, time.time()
        news = False
        if now >= self._heartbeat_at:
            self._heartbeat_at = now + referee.HEARTBEAT_SECONDS
            here = {feed.player for feed in self._feeds.values() if feed.player}
            gone, self._gone = self._gone - here, set()
            news = await database.run(referee.mark_presence, self.code, here, gone, now)
        trusted = now - self._healthy_since >= referee.RELOAD_SECONDS
        seen, ruled = await database.run(referee.review, self.code, now, trust_absence=trusted)
        if news or ruled:
            self.hub.relay.publish(self.code)
        views = seen and Views(seen)
        for feed in self._feeds.values():
            if views:
                feed.offer(views.of(feed.player), now + views.seconds_left)
            else:
                feed.offer(UNKNOWN_ROOM, now)
        return min(self._heartbeat_at, referee.next_moment(seen) if seen else self._heartbeat_at)
