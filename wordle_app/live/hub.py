"""The browsers on this worker, by what they watch: one read for each change, however many watch."""

import asyncio
import contextlib
import logging
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from typing import Any, Generic

from wordle_app.live.feed import AnyViewer, Feed
from wordle_app.live.relay import Relay
from wordle_app.store.database import Database, StoreError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1


class Hub:
    """A tab watches one topic at a time. Topics of different kinds must never be equal."""

    def __init__(self, database: Database, redis_url: str | None) -> None:
        self.database = database
        self.relay = Relay(redis_url, self._wake)
        self.deliveries: dict[str, asyncio.Task[None]] = {}
        self._watchers: dict[str, Watcher[Any]] = {}
        self._topics: dict[str, str] = {}
        self.followers: defaultdict[str, set[Watcher[Any]]] = defaultdict(set)

    def watch(
        self, tab: str, kind: "type[Watcher[AnyViewer]]", topic: str, viewer: AnyViewer
    ) -> None:
        if self._topics.get(tab) != topic:
            self.unwatch(tab)
        if topic not in self._watchers:
            self._watchers[topic] = kind(self, topic)
        self._topics[tab] = topic
        self._watchers[topic].add(tab, viewer)

    def unwatch(self, tab: str, kind: "type[Watcher[Any]] | None" = None) -> None:
        """With `kind`, a topic of another kind stays: the next page may have begun to watch."""
        watcher = self._watchers.get(self._topics.get(tab, ""))
        if watcher and isinstance(watcher, kind or Watcher):
            del self._topics[tab]
            watcher.drop(tab)

    def changed(self, topic: str) -> None:
        """Tell everybody who watches it, on any worker."""
        self._wake(topic)
        self.relay.publish(topic)

    def forget(self, topic: str) -> None:
        self._watchers.pop(topic).follow(set())

    async def close(self) -> None:
        tasks = [*(watcher.task for watcher in self._watchers.values()), *self.deliveries.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _wake(self, topic: str) -> None:
        if watcher := self._watchers.get(topic):
            watcher.changes += 1
            watcher.wake.set()
        for follower in self.followers.get(topic, ()):
            follower.wake.set()


class Watcher(ABC, Generic[AnyViewer]):
    """Runs one topic for as long as this worker has a browser that watches it."""

    def __init__(self, hub: Hub, topic: str) -> None:
        self.hub = hub
        self.topic = topic
        self.wake = asyncio.Event()
        self.feeds: dict[str, Feed[AnyViewer]] = {}
        self.changes = 0
        """How often its own topic has been announced."""
        self._followed: set[str] = set()
        self.task = asyncio.create_task(self._run())

    @abstractmethod
    async def step(self) -> float:
        """Read the topic and offer each feed its view. Returns when to look again unasked."""

    def add(self, tab: str, viewer: AnyViewer) -> None:
        if earlier := self.feeds.get(tab):
            earlier.stop()
        self.feeds[tab] = Feed(tab, viewer, self.hub.deliveries)
        self.wake.set()

    def drop(self, tab: str) -> None:
        self.feeds.pop(tab).stop()
        self.wake.set()

    def follow(self, topics: set[str]) -> bool:
        """Be woken by these topics too, in place of any earlier ones. True if one is new."""
        followers, new = self.hub.followers, topics - self._followed
        for topic in new:
            followers[topic].add(self)
        for topic in self._followed - topics:
            followers[topic].remove(self)
            if not followers[topic]:
                del followers[topic]
        self._followed = topics
        return bool(new)

    def needed(self) -> bool:
        return bool(self.feeds)

    async def _run(self) -> None:
        while True:
            self.wake.clear()
            try:
                wake_at = await self.step()
            except Exception as error:
                if not isinstance(error, StoreError):
                    logger.exception("A live update failed")
                wake_at = time.time() + RETRY_SECONDS
            if not self.needed() and not self.wake.is_set():
                self.hub.forget(self.topic)
                return
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(wake_at - time.time()):
                    await self.wake.wait()
