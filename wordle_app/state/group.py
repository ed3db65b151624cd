"""One browser's view of a group."""

from typing import Any

import reflex as rx

from wordle_app.groups import access
from wordle_app.players.visit import Visit
from wordle_app.services import database
from wordle_app.state.visitor import FAILURES, visit_of
from wordle_app.store.database import Database
from wordle_app.store.groups import Membership


class GroupState(rx.State):
    """For pages to read. A handler asks `groups.access` instead."""

    id: rx.Field[str] = rx.field("")
    name: rx.Field[str] = rx.field("")
    language: rx.Field[str] = rx.field("")
    is_class: rx.Field[bool] = rx.field(False)
    is_owner: rx.Field[bool] = rx.field(False)
    """Or a co-owner."""
    revision: rx.Field[int] = rx.field(0)

    @rx.event
    async def watch(self, browser: Any = None) -> None:
        try:
            group, member = await database().run(_look_up, visit_of(self, browser))
        except FAILURES:
            self.reset()
            return
        self.id, self.name, self.language = group.id, group.name, group.language
        self.is_class, self.is_owner = group.is_class, member.role.owns


def _look_up(database: Database, visit: Visit) -> Membership:
    with database.reading() as connection:
        return access.member(connection, visit)
