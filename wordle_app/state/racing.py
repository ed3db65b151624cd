"""A group's race, on its page."""

import time
from typing import Any

import reflex as rx

from wordle_app.groups import access, racing
from wordle_app.players.visit import Visit
from wordle_app.services import database, hub
from wordle_app.state.actions import action
from wordle_app.state.updates import update
from wordle_app.state.visitor import FAILURES, visit_of
from wordle_app.store.groups import topic_of


class RacingState(rx.State):
    group: rx.Field[str] = rx.field("")
    code: rx.Field[str] = rx.field("")
    """Of that group's room."""

    @rx.event
    async def load(self, browser: Any = None) -> None:
        visit = visit_of(self, browser)
        try:
            code = await database().run(racing.current, visit, time.time())
        except FAILURES:  # the group's own part of the page says what is wrong
            code = ""
        update(self, group=access.addressed(visit), code=code)

    @action
    async def start(self, visit: Visit) -> Any:
        code = await database().run(racing.start, visit, None, time.time())
        hub().changed(topic_of(access.addressed(visit)))
        return rx.redirect(f"/race/{code}")
