"""Delivering views to one browser, so that a slow or broken one holds up no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from wordle_app.players.visit import Visit

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Viewer:
    visit: Visit
    """Names a device, not its player, whom a link or a deletion may change at any time."""
    show: Callable[[Any], Awaitable[None]]


AnyViewer = TypeVar("AnyViewer", bound=Viewer)


class Feed(Generic[AnyViewer]):
    """Shows one view at a time: the newest, and only if it differs from the last."""

    def __init__(
        self, tab: str, viewer: AnyViewer, deliveries: dict[str, asyncio.Task[None]]
    ) -> None:
        """`deliveries` holds each tab's latest unfinished delivery, from any of its feeds."""
        self.viewer = viewer
        self._tab = tab
        self._deliveries = deliveries
        self._task: asyncio.Task[None] | None = None
        self._shown: object = None
        self._waiting: object = None

    def offer(self, view: object) -> None:
        self._waiting = view
        if self._task is None or self._task.done():
            earlier = self._deliveries.get(self._tab)
            self._task = self._deliveries[self._tab] = asyncio.create_task(self._deliver(earlier))
            self._task.add_done_callback(self._delivered)

    def stop(self) -> None:
        """A delivery under way runs to its end, since it may hold the tab's lock."""
        self._waiting = None

    def _delivered(self, task: asyncio.Task[None]) -> None:
        if self._deliveries.get(self._tab) is task:
            del self._deliveries[self._tab]

    async def _deliver(self, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await earlier  # or its older view could land on top of this one
        while self._waiting is not None:
            view, self._waiting = self._waiting, None
            if view == self._shown:
                continue
            try:
                await self.viewer.show(view)
                self._shown = view
            except Exception:
                self._shown = None  # so the watcher's next step tries again
                logger.exception("An update couldn't be shown to a player")
