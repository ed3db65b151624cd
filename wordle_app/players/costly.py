"""A bound on what one player's costly requests can take from everybody else."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from wordle_app.messages import Message, Refusal

TOO_MANY = Message("Too many requests. Slow down a little")

SHARE = 1 / 4
"""Of the time, over any long stretch."""
BURST_SECONDS = 15
LEAST_SECONDS = 0.2
"""What the quickest request counts as."""
MOST_AT_ONCE = 4
"""One runs, and the others wait for it."""


@dataclass
class _Account:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    requests: int = 0
    paid_at: float = 0.0
    """When the time used so far will have been earned."""


class CostlyRequests:
    """A device's requests run one at a time, within its share of time, while their tab is open."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.is_open: Callable[[str], bool] = lambda _tab: True
        self._clock = clock
        self._accounts: dict[str, _Account] = {}
        self._running: dict[asyncio.Timeout, str | None] = {}

    @asynccontextmanager
    async def turn(self, device: str, tab: str | None = None) -> AsyncIterator[None]:
        """A request that comes over HTTP has no `tab`."""
        account = self._account(device)
        if account.requests >= MOST_AT_ONCE or (tab is not None and not self.is_open(tab)):
            raise Refusal(TOO_MANY)
        account.requests += 1
        until_closed = asyncio.timeout(None)
        self._running[until_closed] = tab
        try:
            async with until_closed, account.lock:
                began = self._clock()
                if (account.paid_at - began) * SHARE > BURST_SECONDS:
                    raise Refusal(TOO_MANY)
                try:
                    yield
                finally:
                    used = max(LEAST_SECONDS, self._clock() - began)
                    account.paid_at = max(account.paid_at, began) + used / SHARE
        except TimeoutError:
            if not until_closed.expired():
                raise
            raise Refusal(TOO_MANY) from None
        finally:
            account.requests -= 1
            del self._running[until_closed]

    def drop(self, tab: str) -> None:
        """Stop the requests of a tab whose socket has closed."""
        for until_closed, owner in self._running.items():
            if owner == tab and not until_closed.expired():
                until_closed.reschedule(0)

    def _account(self, device: str) -> _Account:
        now = self._clock()
        self._accounts = {d: a for d, a in self._accounts.items() if a.requests or a.paid_at > now}
        return self._accounts.setdefault(device, _Account())
