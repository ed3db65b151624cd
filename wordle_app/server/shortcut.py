"""A shorter way from the socket to the State, and back.

Engine.IO, Socket.IO and Reflex's event queue spend several tasks on each event, which is most of
its cost. So for a tab with nothing queued, the handlers of keys are simply called. Other events go
straight into Reflex's queue.
"""

import asyncio
import contextlib
import inspect
from typing import Any

import reflex as rx
from reflex.app import EventNamespace
from reflex.utils.format import format_event_handler, json_dumps
from starlette.types import Send

from wordle_app.server.logs import log_handler_error
from wordle_app.state.hosted import HostedState

SCOPE_KEY = "wordle.shortcut"

_KEYS = {
    format_event_handler(handler): (
        handler.fn,
        {*list(inspect.signature(handler.fn).parameters)[1:]},
    )
    for name, handler in HostedState.event_handlers.items()
    if name in ("type_letter", "backspace", "enter")
}
_ENTER = format_event_handler(HostedState.event_handlers["enter"])


def packet(update: object) -> str:
    """A state update as Socket.IO writes it."""
    return f"2/_event,{json_dumps(['event', update], separators=(',', ':'))}"


class Shortcut:
    """For one connection."""

    __slots__ = ("_entering", "_events", "_sid", "_socket", "_token")

    def __init__(self, events: EventNamespace, sid: str, socket: Any, token: str) -> None:
        """`socket` is Engine.IO's."""
        self._events = events
        self._sid = sid
        self._socket = socket
        self._token = rx.BaseStateToken(ident=token, cls=HostedState)
        self._entering: asyncio.Task[None] | None = None

    async def take(self, event: Any, send: Send) -> None:
        busy = self._entering or self._token.ident in self._events.app.event_processor._token_queues
        if busy or not _is_key(event):
            await self._queue(event)
        elif event["name"] == _ENTER:
            # It waits for the database, and meanwhile the socket must go on answering pings.
            self._entering = asyncio.create_task(self._enter(event, send))
            await asyncio.sleep(0)  # it takes the tab's lock before the next key is read
        else:
            await self._press(event, send)

    async def _enter(self, event: Any, send: Send) -> None:
        try:
            await self._press(event, send)
        except Exception as error:
            log_handler_error(error)
        finally:
            self._entering = None

    async def _press(self, event: Any, send: Send) -> None:
        if (reply := await self._reply(event)) is None:
            await self._queue(event)
        elif self._socket.queue._unfinished_tasks:  # an earlier reply has yet to be sent
            await self._socket.server.send(self._socket.sid, reply)
        elif not self._socket.closed:
            with contextlib.suppress(OSError, RuntimeError):  # the browser has just gone
                await send({"type": "websocket.send", "text": f"4{reply}"})

    async def _reply(self, event: Any) -> str | None:
        """None leaves the key to Reflex."""
        async with self._events.app.state_manager.modify_state(self._token) as root:
            state, payload = await root.get_state(HostedState), event["payload"]
            # A blank state needs Reflex to tell the page; a key out of turn may be behind another.
            if not state.stream or payload["number"] != state.acked + 1:
                return None
            if saving := _KEYS[event["name"]][0](state, **payload):
                await saving
            delta = root.get_delta()
            root._clean()
        return packet({"delta": delta})

    async def _queue(self, event: Any) -> None:
        await self._events.on_event(self._sid, event)
        await asyncio.sleep(0)  # it reaches its tab's queue before the next key is read


def _is_key(event: Any) -> bool:
    if type(event) is not dict or type(name := event.get("name")) is not str or name not in _KEYS:
        return False
    return type(payload := event.get("payload")) is dict and payload.keys() == _KEYS[name][1]
