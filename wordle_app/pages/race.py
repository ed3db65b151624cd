"""`/race`."""

import reflex as rx

from wordle_app.components.browser import BROWSER, OnConnect, stylesheet
from wordle_app.components.frame import page
from wordle_app.components.parts import (
    DIFFICULTIES,
    alert,
    code_input,
    field,
    select,
    submit_button,
)
from wordle_app.components.race import nickname_field
from wordle_app.race.commands import CAPACITY, ROUND_COUNTS, TIME_LIMITS
from wordle_app.race.view import clock
from wordle_app.rules.game import GUESS_LIMITS, WORD_LENGTHS
from wordle_app.state.room import RoomState
from wordle_app.store.rooms import Options

_OPTIONS = (
    ("length", "Letters", {number: str(number) for number in WORD_LENGTHS}),
    ("max_guesses", "Guesses", {number: str(number) for number in GUESS_LIMITS}),
    ("round_count", "Rounds", {number: str(number) for number in ROUND_COUNTS}),
    ("seconds", "Time limit", {seconds: clock(seconds) for seconds in TIME_LIMITS}),
    ("difficulty", "Difficulty", DIFFICULTIES),
)


def race() -> rx.Component:
    options = (
        field(label, select(choices, name=name, default_value=str(getattr(Options, name))))
        for name, label, choices in _OPTIONS
    )
    return page(
        "Race your friends",
        stylesheet("pages"),
        OnConnect.create(on_connect=RoomState.unwatch),
        rx.el.p(f"Everyone gets the same word at the same moment. Up to {CAPACITY} can play."),
        alert(RoomState.problem),
        rx.el.form(
            nickname_field(),
            rx.el.div(*options, class_name="options"),
            submit_button("Create a room", data_action="create-room"),
            class_name="card stack",
            on_submit=lambda form: RoomState.create(BROWSER, form),
        ),
        rx.el.form(
            field("Have a room code?", code_input("code")),
            submit_button("Go", primary=False),
            class_name="card inline-form",
            on_submit=RoomState.go_to,
        ),
    )
