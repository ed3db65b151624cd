"""How today's puzzle of each size stands."""

import time
from typing import Any

import reflex as rx

from wordle_app.modes import statistics
from wordle_app.services import database
from wordle_app.state.visitor import visit_of
from wordle_app.store.database import StoreError


class BoardsState(rx.State):
    today: rx.Field[dict[str, str]] = rx.field(default_factory=dict)
    """The status of each daily that has been begun, by its number of boards."""

    @rx.event
    async def load(self, browser: Any = None) -> None:
        try:
            found = await database().run(statistics.of_sizes, visit_of(self, browser), time.time())
        except StoreError:
            found = {}  # the page's links work without it
        self.today = {str(boards): status.value for boards, status in found.items()}
