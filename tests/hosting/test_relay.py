"""Race updates through a real Redis."""

import asyncio
import signal

import pytest
import redis as redis_client

from tests.support.daemons import Redis
from tests.support.server import wait_until
from wordle_app.live import relay
from wordle_app.live.relay import Relay


@pytest.fixture
def redis():
    with Redis() as redis:
        yield redis


@pytest.fixture
async def pair(redis, monkeypatch):
    """Two running relays, each with the list of codes that it has heard."""
    monkeypatch.setattr(relay, "TIMEOUT_SECONDS", 1)
    heard = [], []
    relays = [Relay(redis.url, codes.append) for codes in heard]
    tasks = [asyncio.create_task(each.run()) for each in relays]
    await until(lambda: all(each.connected for each in relays))
    yield relays, heard
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def until(condition):
    await asyncio.to_thread(wait_until, condition, "the relay")


async def test_the_others_hear_and_the_sender_does_not(redis, pair):
    (one, two), heard = pair
    with redis_client.Redis.from_url(redis.url) as stranger:
        stranger.publish(relay.CHANNEL, b"\xff")
    one.publish("AAAAAA")
    two.publish("BBBBBB")
    await until(lambda: all(len(codes) == 2 for codes in heard))
    assert heard == (["", "BBBBBB"], ["", "AAAAAA"])


@pytest.mark.parametrize("fault", ["restart", "silence"])
async def test_it_notices_an_outage_and_comes_back(redis, pair, fault):
    relays, heard = pair
    redis.stop() if fault == "restart" else redis.process.send_signal(signal.SIGSTOP)
    try:
        await until(lambda: not any(each.connected for each in relays))
    finally:
        redis.start() if fault == "restart" else redis.process.send_signal(signal.SIGCONT)
    await until(lambda: all(each.connected for each in relays))
    relays[0].publish("AAAAAA")
    await until(lambda: heard[1])
    assert heard == ([], ["AAAAAA"])
