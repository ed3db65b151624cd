"""Delivering views to one browser, so that a slow or broken one holds up no other."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from wordle_app.race.view import View

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Member:
    player: int | None
    show: Callable[[View, float], Awaitable[None]]
    """Takes the view, and the seconds left on the room's clock."""


class Feed:
    """Shows one view at a time: the newest, and only if it differs from the last."""

    def __init__(self, tab: str, member: Member, deliveries: dict[str, asyncio.Task[None]]) -> None:
        """`deliveries` holds each tab's latest unfinished delivery, from any of its feeds."""
        self.player = member.player
        self._show = member.show
        self._tab = tab
        self._deliveries = deliveries
        self._task: asyncio.Task[None] | None = None
        self._shown: View | None = None
        self._waiting: tuple[View, float] | None = None

    def offer(self, view: View, clock_ends_at: float) -> None:
        self._waiting = (view, clock_ends_at)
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
        while self._waiting:
            (view, clock_ends_at), self._waiting = self._waiting, None
            if view == self._shown:
                continue
            try:
                await self._show(view, max(0.0, clock_ends_at - time.time()))
                self._shown = view
            except Exception:
                self._shown = None  # so the room's next heartbeat tries again
                logger.exception("A race room couldn't be shown to a player")
