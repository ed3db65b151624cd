"""Reaching a tab from outside its own events."""

import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import reflex as rx
from engineio.packet import PING, Packet
from reflex_base.constants.state import FIELD_MARKER
from reflex_base.registry import RegistrationContext

from wordle_app.services import hub

AnyState = TypeVar("AnyState", bound=rx.State)

_asked_at: WeakKeyDictionary[Any, float] = WeakKeyDictionary()
"""When each socket was sent the oldest ping that it hasn't answered."""


def pusher(state: AnyState, show: Callable[[AnyState, Any], None]) -> Callable[[Any], Any]:
    """A viewer's `show`, which calls `show(state, view)` on the tab's State as it is by then."""
    token, connection = state.router.session.client_token, state.router.session.session_id
    kind = type(state)

    async def push(view: Any) -> None:
        app = RegistrationContext.get().app
        if app.event_namespace is None or connection not in app.event_namespace.sid_to_token:
            hub().unwatch(connection)
            return
        async with app.modify_state(rx.BaseStateToken(ident=token, cls=kind)) as root:
            show(await root.get_state(kind), view)

    return push


def sender(state: rx.State) -> Callable[[dict[str, Any]], Awaitable[None]]:
    """Sets vars in the page alone. It is far cheaper than a push, but a reconnection undoes it."""
    connection, name = state.router.session.session_id, state.get_full_name()

    async def send(values: dict[str, Any]) -> None:
        if values and (events := RegistrationContext.get().app.event_namespace):
            delta = {name: {var + FIELD_MARKER: value for var, value in values.items()}}
            await events.emit("event", {"delta": delta}, to=connection)

    return send


async def silence(connection: str) -> float:
    """Ping the tab, and return for how many seconds it has owed an answer.

    Socket.IO needs 45 seconds to notice a silent socket. A page answers these pings even in the
    background, where its own timers would be slowed.
    """
    app = RegistrationContext.get().app
    assert app.sio is not None and app.event_namespace is not None
    engine_sid = app.sio.manager.eio_sid_from_sid(connection, app.event_namespace.namespace)
    socket = app.sio.eio.sockets.get(engine_sid)
    if socket is None or socket.closed:
        return 0.0
    if socket in _asked_at:
        return time.time() - _asked_at[socket]

    def answered() -> None:
        del socket.schedule_ping, _asked_at[socket]
        socket.schedule_ping()

    # Engine.IO calls this for each answer.
    socket.schedule_ping, _asked_at[socket] = answered, time.time()
    await socket.send(Packet(PING))
    return 0.0
