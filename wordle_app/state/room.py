"""One browser's view of a race room. The hub pushes it; the player's own board is `HostedState`."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import reflex as rx

from wordle_app.messages import Message, Refusal
from wordle_app.modes import vocabulary
from wordle_app.modes.race import CODE_LENGTH, code_in
from wordle_app.players.visit import Visit, address
from wordle_app.race import hosting, making, seating
from wordle_app.race.presenter import not_found
from wordle_app.race.view import Finisher, OwnRound, Person, Phase, Rival, Score, View
from wordle_app.race.watcher import RoomViewer, RoomWatcher
from wordle_app.services import database, hub
from wordle_app.settings import settings
from wordle_app.state.actions import action
from wordle_app.state.pushing import pusher, silence
from wordle_app.state.qr import qr_code
from wordle_app.state.updates import update
from wordle_app.state.visitor import site_url, visit_of
from wordle_app.store.database import StoreError

Form = dict[str, Any]


@dataclass(frozen=True)
class Place:
    path: str
    code: str = ""
    link: str = ""


class RoomState(rx.State):
    lengths: rx.Field[list[int]] = rx.field(default_factory=lambda: [5])
    """Those that a new room may have."""
    path: rx.Field[str] = rx.field("")
    """The address that these vars are about."""
    code: rx.Field[str] = rx.field("")
    link: rx.Field[str] = rx.field("")
    qr_code: rx.Field[str] = rx.field("")
    seconds_left: rx.Field[float] = rx.field(0.0)
    """Sent when the clock is set or the browser connects. The page counts down from it."""
    unreachable: rx.Field[bool] = rx.field(False)

    # The fields of `race.view.View`.
    phase: rx.Field[str] = rx.field("loading")
    heading: rx.Field[str] = rx.field("")
    advice: rx.Field[str] = rx.field("")
    summary: rx.Field[str] = rx.field("")
    difficulty: rx.Field[str] = rx.field("")
    language: rx.Field[str] = rx.field("")
    direction: rx.Field[str] = rx.field("ltr")
    length: rx.Field[int] = rx.field(5)
    rows: rx.Field[int] = rx.field(6)
    seat: rx.Field[int] = rx.field(0)
    is_host: rx.Field[bool] = rx.field(False)
    hands_over: rx.Field[bool] = rx.field(False)
    will_race: rx.Field[bool] = rx.field(False)
    racing: rx.Field[bool] = rx.field(False)
    stage: rx.Field[str] = rx.field("")
    clock_ends_at: rx.Field[float] = rx.field(0.0)
    headcount: rx.Field[int] = rx.field(0)
    people: rx.Field[list[Person]] = rx.field(default_factory=list)
    removed: rx.Field[list[Person]] = rx.field(default_factory=list)
    rivals: rx.Field[list[Rival]] = rx.field(default_factory=list)
    own_place: rx.Field[str] = rx.field("")
    progress: rx.Field[str] = rx.field("")
    announcement: rx.Field[str] = rx.field("")
    word: rx.Field[str] = rx.field("")
    finishers: rx.Field[list[Finisher]] = rx.field(default_factory=list)
    scores: rx.Field[list[Score]] = rx.field(default_factory=list)
    podium: rx.Field[list[Score]] = rx.field(default_factory=list)
    own_rounds: rx.Field[list[OwnRound]] = rx.field(default_factory=list)

    _clock_stale: bool = True

    @rx.event
    def offer(self, browser: Any = None) -> None:
        self.lengths = list(vocabulary.dealt_in(visit_of(self, browser).language).lengths)

    @action
    async def create(self, visit: Visit, form: Form) -> Any:
        return rx.redirect(f"/race/{await database().run(making.create, visit, form, time.time())}")

    @action
    async def go_to(self, _: Visit, form: Form) -> Any:
        if code := code_in(form.get("code")):
            return rx.redirect(f"/race/{code}")
        raise Refusal(Message("A room code has {length} letters and digits.", length=CODE_LENGTH))

    @rx.event
    async def watch(self, browser: Any = None) -> None:
        visit, connection = visit_of(self, browser), self.router.session.session_id
        place = Place(visit.route)
        if self.path != place.path:
            hub().unwatch(connection)
        try:
            room, family_safe = await database().run(seating.arrive, visit, time.time())
        except Refusal as refusal:
            wait = View(Phase.CLOSED, visit.say(Message("Please wait")), visit.say(refusal.message))
            self._show(wait, place)
            return
        except StoreError:
            self.unreachable = True
            return
        if room is None:
            self._show(not_found(visit.locale), place)
            return
        self._clock_stale = True
        language = room.language if room.language in settings().languages else visit.language
        link = site_url(self) + address(language, f"/race/{room.code}")
        place = Place(visit.route, room.code, link)
        show = pusher(self, lambda state, view: state._show(view, place))
        projector = visit.subject.endswith("/projector")
        viewer = RoomViewer(visit, show, partial(silence, connection), family_safe, projector)
        hub().watch(connection, RoomWatcher, room.code, viewer)
        hub().relay.publish(room.code)  # they may have taken a seat that was waiting

    @rx.event
    def unwatch(self) -> None:
        hub().unwatch(self.router.session.session_id, RoomWatcher)
        self.reset()

    @action
    async def join(self, visit: Visit, form: Form) -> None:
        await _ask(seating.join, visit, form.get("nickname"))

    @action
    async def leave(self, visit: Visit) -> Any:
        await _ask(seating.leave, visit)
        return rx.redirect("/race")

    @action
    async def start(self, visit: Visit) -> None:
        await _ask(hosting.start, visit)

    @action
    async def end_round(self, visit: Visit, form: Form) -> None:
        await _ask(hosting.end_round, visit, form.get("puzzle"))

    @action
    async def rematch(self, visit: Visit) -> None:
        await _ask(hosting.rematch, visit)

    @action
    async def set_racing(self, visit: Visit, form: Form) -> None:
        await _ask(hosting.set_racing, visit, form.get("racing"))

    @action
    async def remove(self, visit: Visit, form: Form) -> None:
        await _ask(hosting.remove, visit, form.get("seat"))

    @action
    async def readmit(self, visit: Visit, form: Form) -> None:
        await _ask(hosting.readmit, visit, form.get("seat"))

    @action
    async def hand_over(self, visit: Visit, form: Form) -> None:
        await _ask(hosting.hand_over, visit, form.get("seat"))

    def _show(self, view: View, place: Place) -> None:
        if self.path != place.path:
            # Another room, or the state expired in a quiet lobby: the page needs every var anew.
            self.reset()
        if self._clock_stale or view.clock_ends_at != self.clock_ends_at:
            self.seconds_left = max(0.0, view.clock_ends_at - time.time())
            self._clock_stale = False
        update(self, **vars(place), qr_code=qr_code(place.link), unreachable=False)
        update(self, **{**vars(view), "phase": str(view.phase)})


async def _ask(command: Callable[..., None], visit: Visit, *arguments: object) -> None:
    await database().run(command, visit, *arguments, time.time())
    hub().changed(code_in(visit.path))
