"""Changing a group and its members."""

import time
from collections.abc import Callable
from typing import Any

import reflex as rx

from wordle_app.groups import joining, owning, pupils
from wordle_app.groups.joining import Form
from wordle_app.messages import Message
from wordle_app.players.visit import Visit
from wordle_app.services import database, hub
from wordle_app.state.actions import action
from wordle_app.state.costly import run_costly
from wordle_app.store.database import Database
from wordle_app.store.groups import Group

SAVED = Message("Saved.")


class MembersState(rx.State):
    @action
    async def configure(self, visit: Visit, form: Form) -> Message:
        await _change(owning.configure, visit, form)
        return SAVED

    @action
    async def replace_invitation(self, visit: Visit, form: Form) -> Message:
        await _change(owning.replace_invitation, visit, form)
        return SAVED

    @action
    async def rename(self, visit: Visit, form: Form) -> Message:
        await _change(owning.rename, visit, form)
        return SAVED

    @action
    async def remove(self, visit: Visit, form: Form) -> None:
        await _change(owning.remove, visit, form)

    @action
    async def readmit(self, visit: Visit, form: Form) -> None:
        await _change(owning.readmit, visit, form)

    @action
    async def appoint(self, visit: Visit, form: Form) -> None:
        await _change(owning.appoint, visit, form)

    @action
    async def enrol(self, visit: Visit, form: Form) -> Message:
        await _change(pupils.enrol, visit, form)
        return SAVED

    @action
    async def replace_card(self, visit: Visit, form: Form) -> Message:
        await _change(pupils.replace_card, visit, form)
        return SAVED

    @action
    async def leave(self, visit: Visit, form: Form) -> Any:
        await _change(joining.leave, visit, form)
        return rx.redirect("/groups", replace=True)

    @action
    async def delete(self, visit: Visit, form: Form) -> Any:
        hub().changed((await run_costly(self, owning.delete, visit, form, time.time())).topic)
        return rx.redirect("/groups", replace=True)


async def _change(
    command: Callable[[Database, Visit, Form, float], Group], visit: Visit, form: Form
) -> None:
    hub().changed((await database().run(command, visit, form, time.time())).topic)
