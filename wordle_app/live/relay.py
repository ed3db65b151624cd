"""Telling other workers, through Redis, that a topic has changed.

A message is only the topic. One that is lost delays an update until the watcher next looks.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

logger = logging.getLogger(__name__)

CHANNEL = "wordle:rooms"
RETRY_SECONDS = 0.5
TIMEOUT_SECONDS = 2
"""Also how long Redis may be silent before it is asked for a sign of life."""


class Relay:
    def __init__(self, url: str | None, on_change: Callable[[str], None]) -> None:
        self.connected = False
        self._url = url
        self._on_change = on_change
        self._name = secrets.token_hex(8)
        self._outbox: set[str] = set()
        self._posted = asyncio.Event()

    def publish(self, topic: str) -> None:
        if self._url:
            self._outbox.add(topic)
            self._posted.set()

    async def run(self) -> None:
        """Send and receive until cancelled, reconnecting whenever Redis goes away."""
        while self._url:
            try:
                async with (
                    Redis.from_url(
                        self._url,
                        decode_responses=True,
                        encoding_errors="replace",
                        socket_connect_timeout=TIMEOUT_SECONDS,
                        socket_keepalive=True,
                    ) as redis,
                    asyncio.TaskGroup() as tasks,
                ):
                    tasks.create_task(self._receive(redis))
                    tasks.create_task(self._send(redis))
            except* (RedisError, OSError):
                if self.connected:
                    logger.warning("Redis is unreachable; races update slowly until it is back")
                self.connected = False
            await asyncio.sleep(RETRY_SECONDS)

    async def _receive(self, redis: Redis) -> None:
        async with redis.pubsub() as subscription:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await subscription.subscribe(CHANNEL)
            while True:
                message = await _next_message(subscription)
                self.connected = True
                if message["type"] == "message":
                    sender, _, topic = message["data"].partition(" ")
                    if sender != self._name:
                        self._on_change(topic)

    async def _send(self, redis: Redis) -> None:
        while True:
            await self._posted.wait()
            while self._outbox:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await redis.publish(CHANNEL, f"{self._name} {self._outbox.pop()}")
            self._posted.clear()


async def _next_message(subscription: PubSub) -> dict[str, Any]:
    """Raises TimeoutError on a connection that has died without closing, as in a failover."""
    if message := await subscription.get_message(timeout=TIMEOUT_SECONDS):
        return message
    await subscription.ping()
    if message := await subscription.get_message(timeout=TIMEOUT_SECONDS):
        return message
    raise TimeoutError
