"""Running a room for the browsers on this worker: its heartbeat, its timers and their views."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache

from wordle_app.live.feed import Viewer
from wordle_app.live.hub import Hub, Watcher
from wordle_app.race import referee
from wordle_app.race.presenter import Views, not_found
from wordle_app.race.referee import HEARTBEAT_SECONDS, PRESENCE_SECONDS


@dataclass(frozen=True)
class RoomViewer(Viewer):
    silence: Callable[[], Awaitable[float]]
    """Pings the tab, and says for how many seconds it has owed an answer."""
    family_safe: bool = False
    projector: bool = False


class RoomWatcher(Watcher[RoomViewer]):
    """Its topic is the room's code."""

    def __init__(self, hub: Hub, topic: str) -> None:
        super().__init__(hub, topic)
        self._here: set[str] = set()
        self._heartbeat_at = 0.0
        self._empty_at = 0.0
        self._stood_down = False

    def add(self, tab: str, viewer: RoomViewer) -> None:
        super().add(tab, viewer)
        self._here.add(viewer.visit.device)
        self._heartbeat_at, self._stood_down = 0.0, False

    def drop(self, tab: str) -> None:
        super().drop(tab)
        self._heartbeat_at, self._empty_at = 0.0, time.time()

    def needed(self) -> bool:
        return bool(self.feeds) or not self._stood_down

    async def step(self) -> float:
        database, now = self.hub.database, time.time()
        # Sockets also close when the server stops, so wait to see that it is still running.
        stand_down_at = float("inf") if self.feeds else self._empty_at + referee.RELOAD_SECONDS
        news = now >= self._heartbeat_at and await self._beat(now)
        if now >= stand_down_at:
            await database.run(referee.stand_down, self.topic)
            self._stood_down = not self.feeds
        seen, ruled = await database.run(referee.review, self.topic, now)
        if news or ruled:
            self.hub.relay.publish(self.topic)
        views = seen and cache(lambda locale, safe: Views(seen, locale, family_safe=safe))
        for feed in self.feeds.values():
            viewer, visit = feed.viewer, feed.viewer.visit
            if views:
                shared = views(visit.locale, viewer.family_safe)
                feed.offer(shared.of(visit.device, projector=viewer.projector))
            else:
                feed.offer(not_found(visit.locale))
        moment = referee.next_moment(seen) if seen else float("inf")
        return min(self._heartbeat_at, stand_down_at, moment)

    async def _beat(self, now: float) -> bool:
        self._heartbeat_at = now + HEARTBEAT_SECONDS
        were_here = set(self._here)
        until = dict.fromkeys(were_here, now + referee.RELOAD_SECONDS)
        here: set[str] = set()
        for viewer in [feed.viewer for feed in self.feeds.values()]:
            device, silence = viewer.visit.device, await viewer.silence()
            if silence < HEARTBEAT_SECONDS / 2:
                here.add(device)
            elif device in until:  # said once, since they may be back on another worker
                until[device] = now + referee.RELOAD_SECONDS - silence
        until |= dict.fromkeys(here, now + PRESENCE_SECONDS)
        news = await self.hub.database.run(referee.heartbeat, self.topic, until, now)
        self._here = (self._here - were_here) | here
        return news
