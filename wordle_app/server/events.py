"""Guards on the events that reach Reflex, which checks neither their names nor their arguments."""

import inspect
import logging
import re
from functools import cache
from typing import Any

import reflex as rx
from reflex.app import EventNamespace
from reflex.state import StateUpdate
from reflex_base.registry import RegistrationContext
from reflex_base.utils.form import FORM_DATA_ENTRIES_KEY

from wordle_app.rules.sent import matching
from wordle_app.server.shortcut import SCOPE_KEY, Shortcut, packet
from wordle_app.server.tabs import ClosedTabs
from wordle_app.services import costly_requests, followers, hub

# Reflex's own events that the page sends. Its others take arguments that it doesn't check.
_FRAMEWORK_EVENTS = ("hydrate_and_load", "on_load_internal")
_PATH = re.compile(r"/(?!/)[!-~]{0,99}")


class GuardedEvents(EventNamespace):
    """Drops events that are malformed or unknown, before they cost anything."""

    def __init__(self, namespace: str, app: rx.App) -> None:
        super().__init__(namespace, app)
        self._closed_tabs = ClosedTabs(app.state_manager)
        costly_requests().is_open = lambda token: token in self._token_manager.token_to_socket
        followers().send = lambda sid, news: self.emit("player", news, to=sid)
        followers().is_open = lambda sid: sid in self.sid_to_token

    async def on_connect(self, sid: str, environ: dict[str, Any], auth: Any = None) -> None:
        await super().on_connect(sid, environ, auth)
        if (token := self.sid_to_token.get(sid)) and (socket := self._socket(sid)):
            environ["asgi.scope"][SCOPE_KEY] = Shortcut(self, sid, socket, token)

    async def emit_update(self, update: StateUpdate, token: str) -> None:
        """As Reflex's does, without the task that Socket.IO makes for each recipient."""
        record = self._token_manager.token_to_socket.get(token)
        if record and (socket := self._socket(record.sid)):
            await socket.server.send(socket.sid, packet(update))

    async def on_event(self, sid: str, data: Any = None, *_: Any) -> None:
        if sid in self.sid_to_token and (event := _checked(data)):
            await super().on_event(sid, event)

    async def on_ping(self, sid: str, *_: Any) -> None:
        await super().on_ping(sid)

    async def link_token_to_sid(self, sid: str, token: str, *, update_state: bool = True) -> None:
        self._closed_tabs.reopen(token)
        await super().link_token_to_sid(sid, token, update_state=update_state)

    def on_disconnect(self, sid: str, *_: Any) -> Any:
        hub().unwatch(sid)
        followers().drop(sid)
        if token := self.sid_to_token.get(sid):
            self._closed_tabs.close(token)
            costly_requests().drop(token)
        return super().on_disconnect(sid)

    def _socket(self, sid: str) -> Any:
        """Engine.IO's, or None if it has closed."""
        sio = self.app.sio
        return sio and sio.eio.sockets.get(sio.manager.eio_sid_from_sid(sid, self.namespace))


def guard_events(app: rx.App) -> None:
    assert app.sio is not None and app.event_namespace is not None
    app._event_namespace = GuardedEvents(app.event_namespace.namespace, app)
    app.sio.register_namespace(app._event_namespace)
    # Its warnings quote tab tokens, and text that any client may choose.
    logging.getLogger(EventNamespace.__module__).setLevel(logging.ERROR)


def _checked(data: Any) -> dict[str, Any] | None:
    """The event with only the parts that the site uses, or None if it is malformed."""
    if type(data) is not dict or type(name := data.get("name")) is not str:
        return None
    payload, route = data.get("payload", {}), data.get("router_data", {})
    parameters = _handlers().get(name)
    if (
        parameters is None
        or type(payload) is not dict
        or type(route) is not dict
        or not parameters.issuperset(payload)
        or type(payload.get("hashes", [])) is not list
        or not all(map(_unpackable, payload.values()))
    ):
        return None
    # No State reads the query, which Reflex would parse, store and send back unchecked.
    path = matching(route.get("pathname"), _PATH) or "/404"
    return {"name": name, "payload": payload, "router_data": {"pathname": path, "asPath": path}}


def _unpackable(argument: Any) -> bool:
    """Reflex turns a form's entries into a dict before any handler can look at them."""
    entries = argument.get(FORM_DATA_ENTRIES_KEY, []) if type(argument) is dict else []
    return type(entries) is list and all(
        type(entry) is list and len(entry) == 2 and type(entry[0]) is str for entry in entries
    )


@cache
def _handlers() -> dict[str, frozenset[str]]:
    """The arguments of each event that a browser may send."""
    return {
        name: frozenset(list(inspect.signature(entry.handler.fn).parameters)[1:]) - {"vars"}
        for name, entry in RegistrationContext.get().event_handlers.items()
        if name.rpartition(".")[2] in _FRAMEWORK_EVENTS
        or entry.handler.fn.__module__.startswith("wordle_app.")
    }
