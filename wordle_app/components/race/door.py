"""What somebody sees who isn't in a room: how to join it, or why they can't."""

from typing import Any

import reflex as rx

from wordle_app.components.actions import action_form, submit_button
from wordle_app.components.browser import deferred, held, stylesheet
from wordle_app.components.frame import connection_notice, dead_end
from wordle_app.components.nickname import nickname_field
from wordle_app.components.parts import code_input, field, link_button
from wordle_app.components.race.parts import loading
from wordle_app.components.text import t
from wordle_app.race.view import Phase
from wordle_app.state.room import RoomState


@rx.memo
def room_door() -> rx.Component:
    start = link_button(t("Start a race"), "/race", primary=True)
    ways_on = start, link_button(t("Today's puzzle"), "/")
    unknown = rx.el.div(
        rx.el.h2(RoomState.heading),
        rx.el.p(RoomState.advice),
        code_form(primary=True),
        rx.el.div(link_button(t("Start a race"), "/race"), class_name="buttons"),
        class_name="page",
    )
    return rx.fragment(
        stylesheet("pages"),
        connection_notice(),
        rx.match(
            held["phase"],
            (Phase.JOIN.value, _join()),
            (Phase.UNKNOWN.value, unknown),
            dead_end(RoomState.heading, RoomState.advice, *ways_on),
        ),
    )


def code_form(*, primary: bool = False) -> rx.Component:
    return action_form(
        RoomState.go_to,
        field(t("Have a room code?"), code_input("code", dir="ltr")),
        # Translators: a verb, on a button that opens a room
        submit_button(t("Go"), primary=primary),
        class_name="card inline-form",
    )


def _join() -> rx.Component:
    return rx.el.div(
        rx.el.h2(t("Join the race")),
        rx.el.p(RoomState.summary, class_name="hint"),
        rx.el.p(RoomState.advice),
        action_form(
            RoomState.join,
            nickname_field(),
            submit_button(t("Join"), data_action="join"),
            class_name="inline-form",
        ),
        class_name="page",
    )


def once_inside(*cases: Any) -> rx.Component:
    """The door for somebody with no seat, and otherwise these cases of `rx.match` on the phase."""
    outside = (phase.value for phase in (Phase.UNKNOWN, Phase.CLOSED, Phase.JOIN))
    return rx.fragment(
        rx.match(
            held["phase"] | Phase.LOADING.value,
            (Phase.LOADING.value, rx.fragment(connection_notice(), loading())),
            (*outside, deferred(room_door)),
            *cases,
        )
    )
