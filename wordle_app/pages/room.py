"""`/race/<code>`."""

import reflex as rx

from wordle_app.components import race
from wordle_app.components.browser import BROWSER, Hold, OnConnect, held, path, stylesheet
from wordle_app.components.frame import connection_notice, dead_end, frame
from wordle_app.components.hosted import hosted_game
from wordle_app.components.parts import alert, link_button, submit_button
from wordle_app.race.view import Phase
from wordle_app.state.room import RoomState

# What a running round is drawn from. After a reconnection the State may be blank for a moment,
# and taking the board down then would lose what the player has typed.
_HELD = (
    *("phase", "racing", "stage", "length", "heading"),
    *("seconds_left", "own_place", "progress", "rivals"),
)


def room() -> rx.Component:
    current = RoomState.path == path
    return frame(
        stylesheet("pages"),
        stylesheet("race"),
        OnConnect.create(
            on_connect=RoomState.watch(BROWSER),
            on_leave=RoomState.unwatch,
            subject=path,
            retry=RoomState.unreachable | ~current,
        ),
        rx.el.p(
            RoomState.announcement, class_name="wordle-spoken", role="status", data_race_news=""
        ),
        Hold.create(
            room_phase(),
            value={name: getattr(RoomState, name) for name in _HELD},
            valid=current,
            key=path,
        ),
        class_name="room",
    )


@rx.memo
def room_phase() -> rx.Component:
    waiting = rx.cond(RoomState.unreachable, "The server is in trouble. Trying again…", "Loading…")
    ways_on = link_button("Start a race", "/race", primary=True), link_button("Today's puzzle", "/")
    return rx.fragment(
        rx.match(
            held["phase"] | Phase.LOADING.value,
            (Phase.LOADING.value, _page(rx.el.p(waiting, class_name="pending"))),
            (Phase.CLOSED.value, dead_end(RoomState.heading, RoomState.advice, *ways_on)),
            (Phase.JOIN.value, _join()),
            (Phase.LOBBY.value, _lobby()),
            _round(),
        )
    )


def _page(*children: rx.Component) -> rx.Component:
    return rx.el.div(connection_notice(), *children, class_name="page")


def _join() -> rx.Component:
    return _page(
        rx.el.h2("Join the race"),
        rx.el.p(RoomState.summary, class_name="hint"),
        rx.el.p(RoomState.advice),
        rx.el.form(
            race.nickname_field(),
            submit_button("Join", data_action="join"),
            class_name="inline-form",
            on_submit=lambda form: RoomState.join(BROWSER, form),
        ),
        alert(RoomState.problem),
    )


def _lobby() -> rx.Component:
    return _page(
        rx.el.h2("Waiting room"),
        rx.el.p(RoomState.summary, class_name="hint"),
        race.invitation(),
        alert(RoomState.problem),
        race.host_button("Start the race", "start", RoomState.start),
        rx.el.h3(f"Players: {RoomState.people.length()}"),
        race.people(),
        race.leave_button(),
    )


def _round() -> rx.Component:
    counting_down = held["phase"] == Phase.COUNTDOWN.value
    running = counting_down | (held["phase"] == Phase.PLAYING.value)
    progress = rx.el.p(held["progress"], class_name="hint", data_race_progress="")
    own_board = hosted_game(
        rx.cond(running, race.round_status()),
        progress,
        length=held["length"].to(int),
        key=held["stage"].to(str).split(" ")[0],
        scene=held["stage"].to(str),
        locked=counting_down,
    )
    watching = _page(
        race.round_status(),
        rx.el.p("You are watching. You will play from the next round.", class_name="callout"),
        progress,
    )
    return rx.el.div(
        rx.cond(running, race.rivals(), race.results()),
        rx.cond(held["racing"], own_board, rx.cond(running, watching, connection_notice())),
        rx.cond(counting_down, race.get_ready()),
        rx.el.details(
            rx.el.summary(f"Players: {RoomState.people.length()}"),
            rx.el.div(
                rx.el.p("Room code ", rx.el.b(RoomState.code)),
                race.people(),
                race.leave_button(),
                class_name="stack",
            ),
            class_name="roster",
        ),
        alert(RoomState.problem),
        class_name="round",
        data_phase=held["phase"],
        data_racing=held["racing"],
    )
