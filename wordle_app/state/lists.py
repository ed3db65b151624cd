"""A group's word lists, on its page."""

from typing import Any

import reflex as rx

from wordle_app.groups import access, lists
from wordle_app.groups.lists import Progress
from wordle_app.services import database
from wordle_app.state.updates import update
from wordle_app.state.visitor import FAILURES, visit_of


class ListsState(rx.State):
    group: rx.Field[str] = rx.field("")
    lists: rx.Field[list[Progress]] = rx.field(default_factory=list)

    @rx.event
    async def load(self, browser: Any = None) -> None:
        visit = visit_of(self, browser)
        try:
            found = await database().run(lists.overview, visit)
        except FAILURES:  # the group's own part of the page says what is wrong
            return
        update(self, group=access.addressed(visit), lists=found)
