"""The one offer of a recovery link."""

from contextlib import suppress
from typing import Any

import reflex as rx

from wordle_app.players import linking
from wordle_app.services import database
from wordle_app.state.visitor import visit_of
from wordle_app.store.database import StoreError


class RecoveryState(rx.State):
    offered: rx.Field[bool] = rx.field(False)

    @rx.event
    async def consider(self, browser: Any = None) -> None:
        with suppress(StoreError):
            self.offered |= await database().run(linking.offer_recovery, visit_of(self, browser))

    @rx.event
    def withdraw(self) -> None:
        self.offered = False
