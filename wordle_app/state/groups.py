"""A player's groups: making one, and getting in by an invitation or a pupil's card."""

import time
from typing import Any, TypedDict

import reflex as rx

from wordle_app.groups import joining, pupils
from wordle_app.groups.joining import Form
from wordle_app.players.visit import Visit, address
from wordle_app.services import database, hub
from wordle_app.state import switching
from wordle_app.state.actions import action
from wordle_app.state.visitor import visit_of
from wordle_app.store.database import StoreError


class Entry(TypedDict):
    path: str
    name: str


class GroupsState(rx.State):
    own: rx.Field[list[Entry]] = rx.field(default_factory=list)
    pupil: rx.Field[str] = rx.field("")
    """The name on the card that this browser is signed in with."""
    loaded: rx.Field[bool] = rx.field(False)

    @rx.event
    async def load(self, browser: Any = None) -> None:
        visit = visit_of(self, browser)
        try:
            found = await database().run(joining.groups_of, visit)
            self.pupil = await database().run(pupils.signed_in_as, visit)
        except StoreError:
            return  # until it has loaded, the page asks again
        self.own = [Entry(path=each.group.path, name=each.name) for each in found]
        self.loaded = True

    @rx.event
    def clear(self) -> None:
        self.reset()

    @action
    async def create(self, visit: Visit, form: Form) -> Any:
        group = await database().run(joining.create, visit, form, time.time())
        return rx.redirect(group.path)

    @action
    async def join(self, visit: Visit, form: Form) -> Any:
        group = await database().run(joining.join, visit, form, time.time())
        hub().changed(group.topic)
        return rx.redirect(group.path, replace=True)

    @action
    async def enter(self, visit: Visit, form: Form) -> Any:
        """Take an invitation or a card, as its code or its whole link."""
        code = joining.code_in(form.get("code"))
        if len(code) == pupils.CARD_LENGTH:
            group, pupil = await database().run(pupils.holder, visit, code, time.time())
            await switching.sign_in(self, visit, pupil.player, address(group.language, group.path))
            return None
        await database().run(joining.look_up, visit, code, time.time())
        return rx.redirect(f"/g/{code}")

    @action
    async def sign_out(self, visit: Visit) -> None:
        # Anybody else would lose their history with their secret.
        if await database().run(pupils.signed_in_as, visit):
            await switching.sign_out(self, visit, address(visit.language, "/groups"))
