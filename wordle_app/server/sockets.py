"""Guards on a socket: only the handshake and the frames that the page sends reach Socket.IO.

Socket.IO logs a traceback for a frame that it can't read. It also lets a client emit "connect"
and "disconnect" itself, with an address of its own choosing.
"""

import json
import re
import time
from typing import Any
from urllib.parse import parse_qs

from starlette.types import Message, Receive, Scope, Send

from wordle_app.server.shortcut import SCOPE_KEY

BURST_SECONDS = 10
"""A connection may send this many seconds' worth at once, as it does after being offline."""
MAX_DEPTH = 16

_TOKEN = re.compile(r"[0-9A-Za-z-]{16,64}")
_PONG = "3"
_GOODBYES = ("1", "41/_event,")
_CONNECT, _EMIT = "40/_event,", "42/_event,"
_KINDS = ("event", "ping")
_REFUSAL = _EMIT + json.dumps(["refused", "Too many requests. Slow down a little"])


def proper_handshake(scope: Scope) -> bool:
    query = parse_qs(scope["query_string"].decode("latin-1"))
    token = query.pop("token", [""])[0]
    return (
        scope["path"] == "/_event/"
        and query == {"EIO": ["4"], "transport": ["websocket"]}
        and _TOKEN.fullmatch(token) is not None
    )


class Frames:
    """A socket's `receive`, less the frames that are malformed or too many."""

    __slots__ = ("_allowance", "_counted_at", "_rate", "_receive", "_scope", "_send", "_warned_at")

    def __init__(self, scope: Scope, receive: Receive, send: Send, per_second: int) -> None:
        self._scope = scope
        self._receive = receive
        self._send = send
        self._rate = per_second
        self._allowance = float(per_second * BURST_SECONDS)
        self._counted_at = time.monotonic()
        self._warned_at = float("-inf")

    async def __call__(self) -> Message:
        while True:
            message = await self._receive()
            frame = message.get("text") or ""
            if message["type"] != "websocket.receive" or frame == _PONG:
                return message
            if not self._admit():
                await self._warn()
            elif (data := _read(frame)) is not None:
                shortcut = self._scope.get(SCOPE_KEY)
                if not (shortcut and type(data) is list and len(data) == 2 and data[0] == "event"):
                    return message
                await shortcut.take(data[1], self._send)

    def _admit(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._rate
        self._allowance = min(self._rate * BURST_SECONDS, self._allowance + earned)
        self._counted_at = now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True

    async def _warn(self) -> None:
        if self._counted_at - self._warned_at > 1:
            self._warned_at = self._counted_at
            await self._send({"type": "websocket.send", "text": _REFUSAL})


def _read(frame: str) -> Any:
    """What the frame holds, or None if the page would never send it."""
    head, body = frame[: len(_EMIT)], frame[len(_EMIT) :]
    if head not in (_CONNECT, _EMIT):
        return frame if frame in _GOODBYES else None
    try:
        data = json.loads(body or "{}")
    except (ValueError, RecursionError):
        return None
    if body.count("[") + body.count("{") > MAX_DEPTH and not _shallow(data, MAX_DEPTH):
        return None
    if head == _CONNECT:
        return data if type(data) is dict else None
    return data if type(data) is list and data and data[0] in _KINDS else None


def _shallow(value: Any, levels: int) -> bool:
    if not isinstance(value, list | dict):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_shallow(part, levels - 1) for part in parts)
