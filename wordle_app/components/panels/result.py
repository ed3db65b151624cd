"""What follows a finished game."""

import reflex as rx

from wordle_app.components.browser import BROWSER, Countdown, OnConnect, dialog, opens, stylesheet
from wordle_app.components.game import button
from wordle_app.components.panels.statistics import figures
from wordle_app.components.parts import alert, bar_chart, copy_button, link_button, share_buttons
from wordle_app.components.scripts import call, local
from wordle_app.state.hosted import HostedState
from wordle_app.state.result import ResultState


@rx.memo
def result_panel() -> rx.Component:
    puzzle = dialog["subject"]
    return rx.el.div(
        stylesheet("panels"),
        OnConnect.create(on_connect=ResultState.load(BROWSER, puzzle)),
        alert(ResultState.problem),
        rx.cond(
            ResultState.puzzle == puzzle,
            _result(puzzle),
            rx.cond(~ResultState.problem, rx.el.p("Loading…", class_name="pending")),
        ),
        class_name="stack",
    )


def _result(puzzle: rx.vars.StringVar[str]) -> rx.Component:
    guessed = HostedState.guesses.length() > 0
    practice = puzzle.startswith("practice/")
    play_again = button(
        "Play again", primary=True, custom_attrs=local("onClick", call("browser.js", "playAgain"))
    )
    return rx.fragment(
        _meaning(),
        rx.cond(puzzle.startswith("daily/") | practice, figures()),
        rx.el.div(
            rx.cond(guessed, button("Analyse", custom_attrs=opens("analysis", puzzle))),
            rx.cond(practice, play_again, link_button("Play a practice game", "/practice")),
            class_name="buttons even",
        ),
        rx.cond(guessed, _share()),
        rx.cond(
            ResultState.crowd,
            rx.fragment(
                rx.el.h3("Everyone on this server"),
                rx.el.p(ResultState.crowd_text, class_name="hint"),
                bar_chart(ResultState.crowd),
            ),
        ),
        rx.cond(
            puzzle.startswith("daily/"),
            rx.el.p("Next word in ", Countdown.create(), class_name="next-word"),
        ),
    )


def _meaning() -> rx.Component:
    return rx.el.div(
        rx.el.p(HostedState.answer, class_name="headword", custom_attrs={"translate": "no"}),
        rx.el.p(
            rx.cond(
                ResultState.meaning,
                rx.fragment(rx.el.i(ResultState.part_of_speech), f" {ResultState.meaning}. "),
            ),
            rx.el.a("Wiktionary", href=ResultState.wiktionary, target="_blank", rel="noreferrer"),
        ),
        class_name="meaning",
    )


def _share() -> rx.Component:
    return rx.el.div(
        rx.el.pre(ResultState.share_text, data_share_text="", custom_attrs={"translate": "no"}),
        rx.el.div(
            rx.el.label(
                rx.el.input(
                    type="checkbox", on_change=lambda on: ResultState.include_scores(BROWSER, on)
                ),
                "Add skill and luck",
                class_name="tick",
            ),
            share_buttons(copy_button("Copy as words", "words")),
            class_name="stack",
        ),
        rx.el.details(
            rx.el.summary("In plain words"),
            rx.el.pre(ResultState.share_words, data_share_text="words"),
        ),
        class_name="share",
        data_share="",
    )
