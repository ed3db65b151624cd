"""Pushing rooms to the browsers on this worker: one read for each change, however many watch."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from wordle_app.race import referee
from wordle_app.race.relay import Relay
from wordle_app.race.view import UNKNOWN_ROOM, View, Views
from wordle_app.store.database import Database, StoreError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1


@dataclass(frozen=True)
class Member:
    player: int | None
    show: Callable[[View, float], Awaitable[None]]
    """Takes the view, and the seconds left on the room's clock."""


class Hub:
    def __init__(self, database: Database, redis_url: str | None) -> None:
        self.database = database
        self.relay = Relay(redis_url, self._wake)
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
        tasks = [watcher.task for watcher in self._watchers.values()]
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
        self._members: dict[str, Member] = {}
        self._gone: set[int] = set()
        self._heartbeat_at = 0.0
        self._healthy_since = time.time()
        self.task = asyncio.create_task(self._run())

    def add(self, tab: str, member: Member) -> None:
        self._members[tab] = member
        self._beat_now()

    def drop(self, tab: str) -> None:
        if player := self._members.pop(tab).player:
            self._gone.add(player)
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
            if not self._members and not self.wake.is_set():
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
            here = {member.player for member in self._members.values() if member.player}
            gone, self._gone = self._gone - here, set()
            news = await database.run(referee.mark_presence, self.code, here, gone, now)
        trusted = now - self._healthy_since >= referee.RELOAD_SECONDS
        seen, ruled = await database.run(referee.review, self.code, now, trust_absence=trusted)
        if news or ruled:
            self.hub.relay.publish(self.code)
        views = seen and Views(seen)
        await asyncio.gather(
            *(
                member.show(views.of(member.player), views.seconds_left)
                if views
                else member.show(UNKNOWN_ROOM, 0)
                for member in list(self._members.values())
            )
        )
        return min(self._heartbeat_at, referee.next_moment(seen) if seen else self._heartbeat_at)
