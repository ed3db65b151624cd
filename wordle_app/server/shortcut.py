"""A shorter way from the socket to the State for letters and backspace, five events in six.

Socket.IO and Reflex's event queue spend several tasks on each event, which is most of its cost.
These two handlers never wait, so for a tab with nothing queued they can simply be called.
"""

from typing import Any

import reflex as rx
from reflex.utils.format import format_event_handler, json_dumps

from wordle_app.state.hosted import HostedState

SCOPE_KEY = "wordle.shortcut"

_HANDLERS = {
    format_event_handler(HostedState.event_handlers[name]): (
        HostedState.event_handlers[name].fn,
        keys,
    )
    for name, keys in (("type_letter", {"number", "letter"}), ("backspace", {"number"}))
}


class Shortcut:
    """For one connection."""

    __slots__ = ("_app", "_engine_sid", "_token")

    def __init__(self, app: rx.App, engine_sid: str, token: str) -> None:
        self._app = app
        self._engine_sid = engine_sid
        self._token = rx.BaseStateToken(ident=token, cls=HostedState)

    async def take(self, event: Any) -> bool:
        """Handle the event, or return False to leave it to Reflex."""
        if type(event) is not dict or type(name := event.get("name")) is not str:
            return False
        handler, keys = _HANDLERS.get(name, (None, None))
        payload, app = event.get("payload"), self._app
        if handler is None or type(payload) is not dict or payload.keys() != keys:
            return False
        if app.sio is None or self._token.ident in app.event_processor._token_queues:
            return False
        async with app.state_manager.modify_state(self._token) as root:
            state = await root.get_state(HostedState)
            # A blank state needs Reflex to tell the page; a key out of turn may be behind another.
            if not state.stream or payload["number"] != state.acked + 1:
                return False
            handler(state, **payload)
            delta = root.get_delta()
            root._clean()
            if delta:
                # Through Engine.IO's queue, so that it can't overtake an earlier reply.
                frame = f"2/_event,{json_dumps(['event', {'delta': delta}])}"
                await app.sio.eio.send(self._engine_sid, frame)
        return True
