"""Small pieces that several phases of a room show."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import (
    BROWSER,
    Countdown,
    Hold,
    OnConnect,
    held,
    path,
)
from wordle_app.components.parts import small_tile
from wordle_app.components.text import t
from wordle_app.race.view import Phase, Rival
from wordle_app.state.room import RoomState

# What a running round is drawn from. After a reconnection the State may be blank for a moment,
# and taking the board down then would lose what the player has typed.
_HELD = (
    *("phase", "racing", "stage", "length", "rows", "direction", "heading", "difficulty"),
    *("seconds_left", "own_place", "progress", "rivals", "headcount"),
)

counting_down = held["phase"] == Phase.COUNTDOWN.value
running = counting_down | (held["phase"] == Phase.PLAYING.value)
puzzle = held["stage"].to(str).split(" ")[0]


def watched(phases: rx.Component) -> rx.Component:
    """Keeps the room at the page's address up to date, and `held` for `phases`, an `rx.memo`."""
    current = RoomState.path == path
    return rx.fragment(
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
            phases,
            value={name: getattr(RoomState, name) for name in _HELD},
            valid=current,
            key=path,
        ),
    )


def loading() -> rx.Component:
    trouble = t("The server can't reach its saved games. Trying again…")
    return rx.el.p(rx.cond(RoomState.unreachable, trouble, t("Loading…")), class_name="pending")


def name(text: rx.Var[Any]) -> rx.Component:
    return rx.el.bdi(text, class_name="name", custom_attrs={"translate": "no"})


def room_code() -> rx.Component:
    return rx.el.div(
        rx.el.p(t("Room code"), class_name="hint"),
        rx.el.p(RoomState.code, class_name="room-code", custom_attrs={"translate": "no"}),
    )


def qr_code() -> rx.Component:
    return rx.el.img(src=RoomState.qr_code, alt=t("QR code of the room's link"))


def clock(*, plain: bool = False) -> rx.Component:
    return Countdown.create(seconds=held["seconds_left"].to(float), plain=plain, key=held["stage"])


def round_status() -> rx.Component:
    return rx.el.p(
        rx.el.span(held["heading"], rx.el.small(held["difficulty"])),
        rx.cond(held["phase"] == Phase.PLAYING.value, clock()),
        rx.el.span(held["own_place"]),
        class_name="round-status",
    )


def progress() -> rx.Component:
    return rx.el.p(held["progress"], class_name="hint", data_race_progress="")


def get_ready() -> rx.Component:
    return rx.cond(
        counting_down, rx.el.div(rx.el.p(t("Get ready")), clock(plain=True), class_name="get-ready")
    )


def rivals(**properties: Any) -> rx.Component:
    """Their boards, as colours alone. `properties` are CSS's."""

    def rival(who: ObjectVar[Rival]) -> rx.Component:
        return rx.el.li(
            rx.el.div(
                rx.foreach(who["cells"].to(list[str]), lambda state: small_tile(state)),
                role="img",
                dir=held["direction"].to(str),
                aria_label=f"{who['place']}, {who['progress']}",
                data_opponent="",
            ),
            name(who["name"]),
            rx.el.span(who["place"], class_name="place", aria_hidden="true"),
            key=who["seat"],
            data_solved=who["solved"],
        )

    style = {"--columns": held["length"], "--rows": held["rows"], **properties}
    return rx.el.ul(
        rx.foreach(held["rivals"].to(list[Rival]), rival),
        class_name="rivals",
        aria_label=t("Players"),
        custom_attrs={"style": rx.Var.create(style)},
    )
