"""Taking in the games that were played with no connection."""

import time
from typing import Any

import reflex as rx

from wordle_app.modes import offline
from wordle_app.players.visit import Visit
from wordle_app.services import database
from wordle_app.state.actions import action


class OfflineState(rx.State):
    @action
    async def store(self, visit: Visit, form: dict[str, Any]) -> None:
        await database().run(offline.store, visit, form, time.time())
