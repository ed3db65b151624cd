"""Pointing a browser at another player, and back, as on a shared computer. Nothing is merged.

The page then loads `path` afresh, and the browser's other tabs reload. See `web/switching.js`.
"""

import time

import reflex as rx
from reflex_base.registry import RegistrationContext

from wordle_app.players import linking
from wordle_app.players.visit import Visit
from wordle_app.services import database


async def sign_in(state: rx.State, visit: Visit, player: int, path: str) -> None:
    """The browser becomes `player` under a fresh secret, and keeps its own aside."""
    secret = await database().run(linking.sign_in, visit, player, time.time())
    await _switch(state, secret, path)


async def sign_out(state: rx.State, visit: Visit, path: str = "/") -> None:
    """The browser forgets its secret, cookie included, and takes back any that it kept aside."""
    await database().run(linking.sign_out, visit)
    await _switch(state, "", path)


async def _switch(state: rx.State, secret: str, path: str) -> None:
    if events := RegistrationContext.get().app.event_namespace:
        order = {"secret": secret, "path": path}
        await events.emit("switch", order, to=state.router.session.session_id)
