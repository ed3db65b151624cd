"""`/data`: devices, the recovery link, imports, and downloading or deleting a history."""

import time
from contextlib import AbstractAsyncContextManager
from datetime import UTC, datetime
from typing import Any, TypedDict

import reflex as rx
import segno

from wordle_app.messages import Message
from wordle_app.players import account, importing, linking
from wordle_app.players.followers import WORDS
from wordle_app.players.visit import Visit
from wordle_app.services import database, followers
from wordle_app.state.actions import action
from wordle_app.state.costly import run_costly
from wordle_app.state.updates import update
from wordle_app.state.visitor import site_url, visit_of
from wordle_app.store.changes import Kind, tag_of
from wordle_app.store.database import StoreError
from wordle_app.store.devices import Device


class Entry(TypedDict):
    """A device or an import, in a list."""

    id: str
    name: str
    detail: str


class AccountState(rx.State):
    devices: rx.Field[list[Entry]] = rx.field(default_factory=list)
    code: rx.Field[str] = rx.field("")
    recoverable: rx.Field[bool] = rx.field(False)
    recovery_link: rx.Field[str] = rx.field("")
    """Only its hash is stored, so it shows until the page is left, and never again."""
    recovery_qr: rx.Field[str] = rx.field("")
    imports: rx.Field[list[Entry]] = rx.field(default_factory=list)
    unreachable: rx.Field[bool] = rx.field(False)

    @rx.event
    async def load(self, browser: Any = None) -> None:
        await self._load(visit_of(self, browser))

    @rx.event
    def leave(self) -> None:
        self.reset()

    @action
    async def make_code(self, visit: Visit) -> None:
        self.code = _spaced(await database().run(linking.make_link_code, visit, time.time()))

    @action
    async def link_device(self, visit: Visit, form: dict[str, Any]) -> Message:
        async with self._changing():
            code = form.get("code")
            await run_costly(self, linking.link_device, visit, code, time.time())
        return WORDS[Kind.LINKED]

    @action
    async def unlink(self, visit: Visit, form: dict[str, Any]) -> None:
        await database().run(linking.unlink, visit, form.get("id"), time.time())
        await followers().check(database())

    @action
    async def make_recovery_link(self, visit: Visit) -> None:
        path = await database().run(linking.make_recovery_link, visit, time.time())
        self.recoverable, self.recovery_link = True, site_url(self)[:200] + path
        self.recovery_qr = segno.make_qr(self.recovery_link).png_data_uri(scale=8, border=4)

    @action
    async def remove_import(self, visit: Visit, form: dict[str, Any]) -> None:
        if (language := form.get("id")) in [entry["id"] for entry in self.imports]:
            await run_costly(self, importing.remove, visit, language, time.time())
        await self._load(visit)

    @action
    async def download(self, visit: Visit) -> Any:
        history = await run_costly(self, account.export, visit, time.time())
        # As bytes, so that it travels in base64 and no character in it needs escaping.
        return rx.download(
            data=history.encode(), filename="history.json", mime_type="application/json"
        )

    @action
    async def erase(self, visit: Visit) -> Message:
        async with self._changing():
            return WORDS[await run_costly(self, account.erase, visit, time.time())]

    def _changing(self) -> AbstractAsyncContextManager[None]:
        return followers().acting(database(), self.router.session.session_id)

    async def _load(self, visit: Visit) -> None:
        try:
            found = await database().run(account.overview, visit, time.time())
        except StoreError:
            self.unreachable = True
            return
        linked = found.devices if len(found.devices) > 1 else []
        update(
            self,
            devices=[_device(device, visit) for device in linked],
            code=_spaced(found.code),
            recoverable=found.recoverable,
            imports=_imports(found, visit),
            unreachable=False,
        )
        if not found.recoverable:
            update(self, recovery_link="", recovery_qr="")


def _spaced(code: str) -> str:
    return code and f"{code[:4]}-{code[4:]}"


def _device(device: Device, visit: Visit) -> Entry:
    detail = None
    if device.secret_hash == visit.device:
        detail = Message("This device")
    elif device.linked_at:
        detail = Message("Linked {date}", date=datetime.fromtimestamp(device.linked_at, UTC).date())
    return Entry(
        id=tag_of(device.secret_hash),
        name=device.label or visit.say(Message("Unnamed device")),
        detail=visit.say(detail) if detail else "",
    )


def _imports(found: account.Overview, visit: Visit) -> list[Entry]:
    def entry(id_: str, name: Message, count: int) -> Entry:
        games = Message("{count} game", "{count} games", count=count)
        return Entry(id=id_, name=visit.say(name), detail=visit.say(games))

    entries = [
        entry(language, Message("Record imported {date}", date=record.day), record.played)
        for language, record in found.records.items()
    ]
    if found.imported_games:
        entries.append(entry("", Message("Imported history"), found.imported_games))
    return entries
