"""A shorter way from the socket to the State, and back.

Engine.IO, Socket.IO and Reflex's event queue spend several tasks on each event, which is most of
its cost. Letters and backspace, five events in six, never wait, so for a tab with nothing queued
their handlers can simply be called. Other events go straight into Reflex's queue.
"""

import asyncio
import inspect
from typing import Any

import reflex as rx
from reflex.app import EventNamespace
from reflex.utils.format import format_event_handler, json_dumps
from starlette.types import Send

from wordle_app.state.hosted import HostedState

SCOPE_KEY = "wordle.shortcut"

_KEYS = {
    format_event_handler(handler): (
        handler.fn,
        {*list(inspect.signature(handler.fn).parameters)[1:]},
    )
    for handler in (HostedState.event_handlers[name] for name in ("type_letter", "backspace"))
}


def packet(update: object) -> str:
    """A state update as Socket.IO writes it."""
    return f"2/_event,{json_dumps(['event', update], separators=(',', ':'))}"


class Shortcut:
    """For one connection."""

    __slots__ = ("_events", "_sid", "_socket", "_token")

    def __init__(self, events: EventNamespace, sid: str, socket: Any, token: str) -> None:
        """`socket` is Engine.IO's."""
        self._events = events
        self._sid = sid
        self._socket = socket
        self._token = rx.BaseStateToken(ident=token, cls=HostedState)

    async def take(self, event: Any, send: Send) -> None:
        if (reply := await self._press(event)) is None:
            await self._events.on_event(self._sid, event)
            await asyncio.sleep(0)  # it reaches its tab's queue before the next key is read
        elif self._socket.queue._unfinished_tasks:  # an earlier reply has yet to be sent
            await self._socket.server.send(self._socket.sid, reply)
        else:
            await send({"type": "websocket.send", "text": f"4{reply}"})

    async def _press(self, event: Any) -> str | None:
        """The reply to a key, or None to leave the event to Reflex."""
        if type(event) is not dict or type(name := event.get("name")) is not str:
            return None
        handler, parameters = _KEYS.get(name, (None, None))
        payload, app = event.get("payload"), self._events.app
        if handler is None or type(payload) is not dict or payload.keys() != parameters:
            return None
        if self._token.ident in app.event_processor._token_queues:
            return None
        async with app.state_manager.modify_state(self._token) as root:
            state = await root.get_state(HostedState)
            # A blank state needs Reflex to tell the page; a key out of turn may be behind another.
            if not state.stream or payload["number"] != state.acked + 1:
                return None
            handler(state, **payload)
            delta = root.get_delta()
            root._clean()
        return packet({"delta": delta})
