"""A room before its first round, and during one that the viewer isn't in."""

import reflex as rx

from wordle_app.components.browser import stylesheet
from wordle_app.components.frame import connection_notice
from wordle_app.components.parts import share_link
from wordle_app.components.race import controls, parts
from wordle_app.components.race.people import people
from wordle_app.components.text import t
from wordle_app.state.room import RoomState


@rx.memo
def lobby() -> rx.Component:
    clues = t("Hard: use every clue you have found. Strict: also avoid what they rule out.")
    return rx.el.div(
        stylesheet("pages"),
        connection_notice(),
        rx.el.h2(t("Waiting room")),
        rx.el.p(RoomState.summary, class_name="hint"),
        rx.cond(RoomState.difficulty, rx.el.p(clues, class_name="hint")),
        _invitation(),
        rx.el.div(controls.next_step(), class_name="stack"),
        rx.el.div(controls.ways_to_host(), class_name="buttons ways-to-host"),
        rx.el.h3(t("Players: {count}", count=RoomState.headcount)),
        people(),
        class_name="page",
    )


@rx.memo
def watching() -> rx.Component:
    return rx.el.div(
        connection_notice(),
        parts.round_status(),
        rx.el.p(t("You are watching."), " ", RoomState.advice, class_name="callout"),
        parts.progress(),
        controls.next_step(),
        class_name="page",
    )


def _invitation() -> rx.Component:
    local_only = RoomState.link.contains("//localhost") | RoomState.link.contains("//127.")
    warning = t(
        "This link works only on this computer. To invite other devices, open the site "
        "by its network address."
    )
    return rx.el.section(
        parts.qr_code(),
        parts.room_code(),
        share_link(RoomState.link, t("The room's link")),
        rx.cond(local_only, rx.el.p(warning, class_name="hint")),
        class_name="card room-invitation",
    )
