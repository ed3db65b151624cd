"""`/race`."""

import reflex as rx

from wordle_app.components.actions import action_form, submit_button
from wordle_app.components.browser import BROWSER, OnConnect, stylesheet
from wordle_app.components.frame import page
from wordle_app.components.nickname import nickname_field
from wordle_app.components.parts import DIFFICULTIES, field, select
from wordle_app.components.race.door import code_form
from wordle_app.components.text import t
from wordle_app.race.making import ROUND_COUNTS, TIME_LIMITS
from wordle_app.race.seating import CAPACITY
from wordle_app.race.view import clock
from wordle_app.rules.game import GUESS_LIMITS
from wordle_app.state.room import RoomState
from wordle_app.store.rooms import Options

_OPTIONS = (
    ("max_guesses", t("Guesses"), {number: str(number) for number in GUESS_LIMITS}),
    ("round_count", t("Rounds"), {number: str(number) for number in ROUND_COUNTS}),
    ("seconds", t("Time limit"), {seconds: clock(seconds) for seconds in TIME_LIMITS}),
    ("difficulty", t("Difficulty"), DIFFICULTIES),
)


def race() -> rx.Component:
    lengths = rx.foreach(RoomState.lengths, lambda n: rx.el.option(n, value=n, key=n))
    options = (
        field(label, select(choices, name=name, default_value=str(getattr(Options, name))))
        for name, label, choices in _OPTIONS
    )
    return page(
        t("Race your friends"),
        stylesheet("pages"),
        OnConnect.create(on_connect=RoomState.offer(BROWSER)),
        rx.el.p(
            t(
                "Everyone gets the same word at the same moment. Up to {most} can play.",
                most=CAPACITY,
            )
        ),
        action_form(
            RoomState.create,
            nickname_field(),
            rx.el.div(
                field(t("Letters"), rx.el.select(lengths, name="length")),
                *options,
                class_name="options",
            ),
            submit_button(t("Create a room"), data_action="create-room"),
            class_name="card stack",
        ),
        code_form(),
    )
