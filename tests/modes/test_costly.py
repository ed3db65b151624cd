import asyncio

import pytest

from wordle_app.messages import Refusal
from wordle_app.players import costly
from wordle_app.players.costly import CostlyRequests


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


async def hold(requests, device, tab, started):
    async with requests.turn(device, tab):
        started.put_nowait(tab)
        await asyncio.Event().wait()


async def test_a_device_gets_a_burst_then_its_share_and_others_are_untouched():
    clock = Clock()
    requests = CostlyRequests(clock)

    async def ask(device):
        async with requests.turn(device, "tab"):
            clock.now += 1

    with pytest.raises(Refusal, match="Too many requests"):
        for _ in range(400):
            await ask("ann")
    assert clock.now == 21
    await ask("bo")
    clock.now += 4
    await ask("ann")


async def test_a_devices_tabs_take_turns_and_a_closed_one_makes_way():
    requests, started = CostlyRequests(), asyncio.Queue()
    tabs = [f"tab {number}" for number in range(costly.MOST_AT_ONCE + 1)]
    *tasks, extra = [asyncio.create_task(hold(requests, "ann", tab, started)) for tab in tabs]
    with pytest.raises(Refusal):
        await extra
    for tab, task in zip(tabs, tasks, strict=False):
        assert (await started.get(), started.qsize()) == (tab, 0)
        requests.drop(tab)
        with pytest.raises(Refusal):
            await task


async def test_a_request_that_was_queued_behind_its_sockets_closing_never_starts():
    requests, started = CostlyRequests(), asyncio.Queue()
    requests.is_open = lambda tab: False
    with pytest.raises(Refusal):
        await hold(requests, "ann", "tab", started)
    assert started.empty()
