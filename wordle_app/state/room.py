"""One browser's view of a race room. The hub pushes it; the player's own board is `HostedState`."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import reflex as rx
import segno
from reflex_base.registry import RegistrationContext

from wordle_app.messages import Refusal
from wordle_app.players.visit import Visit
from wordle_app.race import commands
from wordle_app.race.hub import Member
from wordle_app.race.view import (
    UNKNOWN_ROOM,
    Finisher,
    OwnRound,
    Person,
    Rival,
    Score,
    View,
    closed,
)
from wordle_app.rules.codes import read_code
from wordle_app.services import database, hub
from wordle_app.state.updates import update
from wordle_app.state.visitor import FAILURES, explain, site_url, visit_of
from wordle_app.store.database import StoreError


@dataclass(frozen=True)
class Place:
    path: str
    code: str = ""
    link: str = ""


class RoomState(rx.State):
    path: rx.Field[str] = rx.field("")
    """The address that these vars are about."""
    code: rx.Field[str] = rx.field("")
    link: rx.Field[str] = rx.field("")
    qr_code: rx.Field[str] = rx.field("")
    seconds_left: rx.Field[float] = rx.field(0.0)
    """Sent when the phase changes or the browser connects. The page counts down from it."""
    problem: rx.Field[str] = rx.field("")
    unreachable: rx.Field[bool] = rx.field(False)

    # The fields of `race.view.View`.
    phase: rx.Field[str] = rx.field("loading")
    heading: rx.Field[str] = rx.field("")
    advice: rx.Field[str] = rx.field("")
    summary: rx.Field[str] = rx.field("")
    length: rx.Field[int] = rx.field(5)
    seat: rx.Field[int] = rx.field(0)
    is_host: rx.Field[bool] = rx.field(False)
    racing: rx.Field[bool] = rx.field(False)
    stage: rx.Field[str] = rx.field("")
    people: rx.Field[list[Person]] = rx.field(default_factory=list)
    rivals: rx.Field[list[Rival]] = rx.field(default_factory=list)
    own_place: rx.Field[str] = rx.field("")
    progress: rx.Field[str] = rx.field("")
    announcement: rx.Field[str] = rx.field("")
    word: rx.Field[str] = rx.field("")
    finishers: rx.Field[list[Finisher]] = rx.field(default_factory=list)
    scores: rx.Field[list[Score]] = rx.field(default_factory=list)
    own_rounds: rx.Field[list[OwnRound]] = rx.field(default_factory=list)

    _clock_stale: bool = True

    @rx.event
    async def create(self, browser: Any = None, form: Any = None) -> Any:
        if not isinstance(form, dict):
            return None
        try:
            code = await database().run(commands.create, visit_of(self, browser), form, time.time())
        except FAILURES as failure:
            self.problem = str(explain(failure))
            return None
        self.problem = ""
        return rx.redirect(f"/race/{code}")

    @rx.event
    def go_to(self, form: Any = None) -> Any:
        code = read_code(form.get("code") if isinstance(form, dict) else None)
        if len(code) == commands.CODE_LENGTH:
            self.problem = ""
            return rx.redirect(f"/race/{code}")
        self.problem = f"A room code has {commands.CODE_LENGTH} letters and digits."
        return None

    @rx.event
    async def watch(self, browser: Any = None) -> None:
        await self._watch(visit_of(self, browser))

    @rx.event
    def unwatch(self) -> None:
        hub().unwatch(self.router.session.session_id)
        self.reset()

    @rx.event
    async def join(self, browser: Any = None, form: Any = None) -> None:
        visit = visit_of(self, browser)
        if isinstance(form, dict) and await self._ask(commands.join, visit, form.get("nickname")):
            await self._watch(visit)

    @rx.event
    async def leave(self, browser: Any = None) -> Any:
        left = await self._ask(commands.leave, visit_of(self, browser))
        return rx.redirect("/race") if left else None

    @rx.event
    async def start(self, browser: Any = None) -> None:
        await self._ask(commands.start, visit_of(self, browser))

    @rx.event
    async def rematch(self, browser: Any = None) -> None:
        await self._ask(commands.rematch, visit_of(self, browser))

    @rx.event
    async def remove(self, browser: Any = None, seat: Any = None) -> None:
        await self._ask(commands.remove, visit_of(self, browser), seat)

    async def _ask(self, command: Callable[..., None], visit: Visit, *arguments: object) -> bool:
        try:
            await database().run(command, visit, *arguments, time.time())
        except FAILURES as failure:
            self.problem = str(explain(failure))
            return False
        update(self, problem="")
        hub().changed(read_code(visit.subject))
        return True

    async def _watch(self, visit: Visit) -> None:
        session = self.router.session
        if self.path != visit.path:
            hub().unwatch(session.session_id)
        try:
            room, player = await database().run(commands.look_up, visit, time.time())
        except Refusal as refusal:
            self._show(Place(visit.path), closed("Please wait", str(refusal)), 0)
            return
        except StoreError:
            self.unreachable = True
            return
        if room is None:
            self._show(Place(visit.path), UNKNOWN_ROOM, 0)
            return
        self._clock_stale = True
        place = Place(visit.path, room.code, f"{site_url(self)}/race/{room.code}")
        push = partial(_push, session.client_token, session.session_id, place)
        hub().watch(session.session_id, room.code, Member(player, push))

    def _show(self, place: Place, view: View, seconds_left: float) -> None:
        if self.path != place.path:
            # Another room, or the state expired in a quiet lobby: the page needs every var anew.
            self.reset()
        if self._clock_stale or (view.phase, view.stage) != (self.phase, self.stage):
            self.seconds_left, self._clock_stale = float(seconds_left), False
        update(self, **vars(place), qr_code=_qr_code(place.link), unreachable=False)
        update(self, **{**vars(view), "phase": str(view.phase)})


async def _push(token: str, connection: str, place: Place, view: View, seconds_left: float) -> None:
    app = RegistrationContext.get().app
    if app.event_namespace is None or connection not in app.event_namespace.sid_to_token:
        hub().unwatch(connection)
        return
    async with app.modify_state(rx.BaseStateToken(ident=token, cls=RoomState)) as root:
        (await root.get_state(RoomState))._show(place, view, seconds_left)


@lru_cache(maxsize=256)
def _qr_code(link: str) -> str:
    return segno.make_qr(link[:200], mask=0).svg_data_uri(border=3, light="white", omitsize=True)
