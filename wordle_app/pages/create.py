"""`/create`."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import BROWSER, OnConnect, stylesheet
from wordle_app.components.frame import page
from wordle_app.components.parts import (
    alert,
    code_input,
    field,
    share_link,
    small_board,
    submit_button,
)
from wordle_app.state.challenge import Attempt, ChallengeState, Made


def create() -> rx.Component:
    return page(
        "Challenge your friends",
        stylesheet("pages"),
        OnConnect.create(
            on_connect=ChallengeState.load(BROWSER),
            on_leave=ChallengeState.clear,
            when_refocused=True,
        ),
        rx.el.p("Pick any word or name of 4 to 8 letters. The link won't give it away."),
        rx.el.form(
            field("Secret word", code_input("word")),
            submit_button("Create link", data_action="create-challenge"),
            class_name="inline-form",
            on_submit=lambda form: ChallengeState.create(BROWSER, form),
        ),
        alert(ChallengeState.problem),
        rx.el.p(rx.cond(ChallengeState.link, ChallengeState.note, ""), role="status"),
        rx.cond(ChallengeState.link, share_link(ChallengeState.link, "The challenge's link")),
        rx.cond(
            ChallengeState.made,
            rx.fragment(rx.el.h3("How your friends did"), rx.foreach(ChallengeState.made, _made)),
        ),
    )


def _made(made: ObjectVar[Made]) -> rx.Component:
    return rx.el.details(
        rx.el.summary(rx.el.b(made["word"]), rx.el.span(made["summary"], class_name="hint")),
        rx.el.div(
            rx.el.a(made["link"], href=made["link"].to(str), class_name="url"),
            rx.el.ul(rx.foreach(made["attempts"].to(list[Attempt]), _attempt), class_name="boards"),
            class_name="stack",
        ),
        class_name="card",
        key=made["link"],
    )


def _attempt(attempt: ObjectVar[Attempt]) -> rx.Component:
    return rx.el.li(rx.el.p(attempt["outcome"], class_name="hint"), small_board(attempt["rows"]))
