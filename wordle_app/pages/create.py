"""`/create`."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.actions import action_form, submit_button
from wordle_app.components.browser import BROWSER, OnConnect, stylesheet
from wordle_app.components.frame import page
from wordle_app.components.game import button
from wordle_app.components.parts import alert, code_input, field, share_link, small_board
from wordle_app.components.text import t
from wordle_app.state.challenge import ChallengeState, Made, Played


def create() -> rx.Component:
    return page(
        t("Challenge your friends"),
        stylesheet("pages"),
        OnConnect.create(
            on_connect=ChallengeState.load(BROWSER),
            on_leave=ChallengeState.leave,
            subject=ChallengeState.revision.to_string(),
            when_refocused=True,
        ),
        rx.el.p(t("Pick any word or name of 4 to 8 letters, or several for a board each.")),
        _form(),
        rx.el.p(rx.cond(ChallengeState.link, ChallengeState.note, ""), role="status"),
        rx.cond(ChallengeState.link, share_link(ChallengeState.link, t("The challenge's link"))),
        alert(ChallengeState.problem),
        rx.cond(ChallengeState.made, _list()),
    )


def _form() -> rx.Component:
    name = rx.el.input(name="name", default_value=ChallengeState.name, dir="auto")
    return action_form(
        ChallengeState.create,
        # Required, so that a second tap on the emptied form sends nothing.
        field(t("Secret word"), code_input("word", required=True, dir="auto")),
        field(t("Clue (optional)"), rx.el.input(name="clue", auto_complete="off", dir="auto")),
        rx.el.div(
            field(t("Your name (optional)"), name),
            submit_button(t("Create link"), data_action="create-challenge"),
            class_name="inline-form",
        ),
        clear=True,
        class_name="stack",
    )


def _list() -> rx.Component:
    at = ChallengeState.page
    return rx.fragment(
        rx.el.h3(t("How your friends did")),
        rx.foreach(ChallengeState.made, _made),
        rx.el.div(
            # Translators: these two turn the pages of a list of challenges
            rx.cond(at, button(t("Newer"), on_click=ChallengeState.load(BROWSER, at - 1))),
            rx.cond(
                ChallengeState.more,
                button(t("Older"), on_click=ChallengeState.load(BROWSER, at + 1)),
            ),
            class_name="buttons",
        ),
    )


def _made(made: ObjectVar[Made]) -> rx.Component:
    games = rx.foreach(made["games"].to(list[Played]), _played)
    return rx.el.details(
        rx.el.summary(
            rx.el.b(rx.el.bdi(made["word"])), rx.el.span(made["summary"], class_name="hint")
        ),
        rx.el.div(
            rx.el.p(made["clue"], dir="auto"),
            share_link(made["link"].to(str), t("The challenge's link")),
            rx.el.ul(games, class_name="small-boards", dir=made["direction"].to(str)),
            class_name="stack",
        ),
        class_name="card made",
        key=made["link"],
    )


def _played(played: ObjectVar[Played]) -> rx.Component:
    return rx.el.li(
        rx.el.p(rx.el.b(rx.el.bdi(played["name"] | t("A friend")))),
        rx.el.p(played["outcome"], class_name="hint"),
        rx.cond(played["guesses"], rx.el.p(played["guesses"]), small_board(played["rows"])),
    )
