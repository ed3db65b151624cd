"""Linking devices, and downloading or deleting a history."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import reflex as rx

from wordle_app.players import account
from wordle_app.services import database
from wordle_app.state.visitor import FAILURES, explain, visit_of


class AccountState(rx.State):
    code: rx.Field[str] = rx.field("")
    topic: rx.Field[str] = rx.field("")
    """The part of the page that `message` belongs to."""
    message: rx.Field[str] = rx.field("")
    failed: rx.Field[bool] = rx.field(False)

    @rx.event
    async def make_code(self, browser: Any = None) -> None:
        with self._reporting("code"):
            code = await database().run(
                account.make_link_code, visit_of(self, browser), time.time()
            )
            self.code = f"{code[:4]}-{code[4:]}"

    @rx.event
    async def link_device(self, browser: Any = None, form: Any = None) -> None:
        if isinstance(form, dict):
            with self._reporting("link"):
                visit = visit_of(self, browser)
                await database().run(account.link_device, visit, form.get("code"), time.time())
                self.message = "Linked. Both devices now share one history."

    @rx.event
    async def download(self, browser: Any = None) -> Any:
        with self._reporting("download"):
            history = await database().run(account.export, visit_of(self, browser), time.time())
            # As bytes, so that it travels in base64 and no character in it needs escaping.
            return rx.download(
                data=history.encode(), filename="history.json", mime_type="application/json"
            )

    @rx.event
    async def erase(self, browser: Any = None) -> None:
        with self._reporting("erase"):
            await database().run(account.erase, visit_of(self, browser))
            self.code, self.message = "", "Your history has been deleted."

    @rx.event
    def clear(self) -> None:
        self.reset()

    @contextmanager
    def _reporting(self, topic: str) -> Iterator[None]:
        self.topic, self.message, self.failed = topic, "", False
        try:
            yield
        except FAILURES as failure:
            self.message, self.failed = str(explain(failure)), True
