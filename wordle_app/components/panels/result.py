"""What follows a finished game."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.actions import action_form, submit_button
from wordle_app.components.browser import BROWSER, OnConnect, dialog, opens, stylesheet
from wordle_app.components.game import button
from wordle_app.components.group.places import group_places
from wordle_app.components.icons import icon
from wordle_app.components.parts import alert, bar_chart, copy_button, field, small_row
from wordle_app.components.recovery import recovery_offer
from wordle_app.components.scripts import call, exported, hook, local
from wordle_app.components.text import number, t
from wordle_app.components.ways import next_word_in, way_link
from wordle_app.state.hosted import HostedState
from wordle_app.state.result import ResultState, Word

CONFETTI = 18
_OF_WORDS: dict[str, Any] = {"lang": ResultState.language, "dir": ResultState.direction}

guessed = HostedState.guesses.length() > 0


@rx.memo
def result_ahead() -> rx.Component:
    """Has this module fetched while the last tiles are still turning."""
    return rx.fragment(stylesheet("panels"), stylesheet("result"))


@rx.memo
def result_panel() -> rx.Component:
    puzzle = dialog["subject"]
    return rx.el.div(
        stylesheet("panels"),
        stylesheet("result"),
        OnConnect.create(on_connect=ResultState.load(BROWSER, puzzle), subject=HostedState.puzzle),
        alert(ResultState.problem),
        rx.cond(
            ResultState.puzzle == puzzle,
            _result(puzzle),
            rx.cond(~ResultState.problem, rx.el.p(t("Loading…"), class_name="pending")),
        ),
        class_name="stack result",
    )


def _result(puzzle: rx.vars.StringVar[str]) -> rx.Component:
    return rx.fragment(
        _verdict(),
        rx.cond(ResultState.words.length() > 1, _words(), rx.foreach(ResultState.words, _word)),
        rx.cond(ResultState.chart, _record()),
        rx.cond(ResultState.coached, _scores(puzzle)),
        rx.cond(ResultState.signable, _signature(puzzle)),
        group_places(puzzle),
        recovery_offer(ResultState.streak),
        rx.el.div(
            rx.el.div(_onward(), rx.cond(guessed, _share_button()), class_name="ways"),
            rx.el.p(role="status", class_name="copied"),
            rx.cond(guessed, _other_ways_to_share()),
            rx.cond(ResultState.comparison, _everybody()),
            class_name="ending",
            data_share="",
        ),
    )


def _verdict() -> rx.Component:
    run = t("{count} win in a row!", "{count} wins in a row!", count=ResultState.streak)
    pieces = (rx.el.i(custom_attrs={"style": {"--at": at}}) for at in range(CONFETTI))
    return rx.el.div(
        rx.el.h3(ResultState.verdict),
        rx.cond(
            ResultState.milestone,
            rx.fragment(
                rx.el.p(icon("flame"), run, class_name="milestone"),
                rx.el.div(*pieces, class_name="confetti", aria_hidden="true"),
            ),
            rx.el.p(HostedState.caption, class_name="hint"),
        ),
        class_name="verdict",
        aria_live="polite",
    )


def _word(word: ObjectVar[Word]) -> rx.Component:
    return rx.el.div(small_row(word["tiles"]), _meaning(word), class_name="word", **_OF_WORDS)


def _words() -> rx.Component:
    def choice(word: ObjectVar[Word]) -> rx.Component:
        label = rx.el.label(
            rx.el.input(type="radio", name="word", default_checked=word["first"].to(bool)),
            rx.cond(
                ~word["solved"].to(bool), rx.el.span("✕", role="img", aria_label=t("Not solved"))
            ),
            word["spelling"],
            data_solved=word["solved"],
            custom_attrs={"translate": "no"},
        )
        return rx.fragment(label, _meaning(word))

    return rx.el.div(
        rx.foreach(ResultState.words, choice),
        class_name="words",
        data_many=ResultState.words.length() > 8,
        **_OF_WORDS,
    )


def _meaning(word: ObjectVar[Word]) -> rx.Component:
    return rx.el.p(
        rx.el.b(word["spelling"], custom_attrs={"translate": "no"}),
        " ",
        rx.cond(word["meaning"], rx.el.bdi(word["meaning"])),
        " ",
        rx.el.a(t("Wiktionary"), href=word["link"].to(str), target="_blank", rel="noreferrer"),
        class_name="meaning",
    )


def _record() -> rx.Component:
    return rx.el.div(
        rx.el.p(
            rx.el.b(icon("flame"), number(ResultState.streak), data_streak=""),
            # Translators: a noun, wins in a row
            t("Streak"),
            # Translators: the longest streak
            rx.el.small(t("Best: {number}", number=ResultState.best_streak)),
            class_name="streak",
            data_alive=ResultState.streak > 0,
        ),
        bar_chart(ResultState.chart),
        class_name="record columns",
    )


def _scores(puzzle: rx.vars.StringVar[str]) -> rx.Component:
    def score(name: rx.Var[str], at: int) -> rx.Component:
        value = ResultState.scores.to(list[int])[at]
        return rx.el.p(
            name,
            " ",
            rx.el.b(rx.cond(ResultState.scores, value, "–")),
            custom_attrs={"style": {"--score": rx.cond(ResultState.scores, value, 0)}},
        )

    return rx.el.div(
        score(t("Skill"), 0),
        score(t("Luck"), 1),
        button(t("Analyse"), custom_attrs=opens("analysis", puzzle)),
        class_name="gauges",
        data_scores=ResultState.scores.bool(),
    )


def _signature(puzzle: rx.vars.StringVar[str]) -> rx.Component:
    name = rx.el.input(name="name", default_value=ResultState.signature, dir="auto")
    return action_form(
        ResultState.sign,
        field(t("Put your name to this result"), name),
        submit_button(t("Save"), primary=False, data_action="sign"),
        fields={"puzzle": puzzle},
        class_name="signature",
    )


def _onward() -> rx.Component:
    way = HostedState.onward
    again = local("onClick", call("browser.js", "playAgain"))
    link = way_link(way, primary=way["leads"])
    go = rx.cond(
        way["path"], link, button(way["label"], data_primary=way["leads"], custom_attrs=again)
    )
    return rx.cond(way["until_midnight"], next_word_in(), rx.cond(way["label"], go))


def _share_button() -> rx.Component:
    hand_on = rx.cond(
        hook("sharing.js", "useShareSheet"),
        exported("sharing.js", "share"),
        exported("sharing.js", "copy"),
    )
    return button(
        t("Share"),
        data_primary=~HostedState.onward["leads"].to(bool),
        data_action="share",
        custom_attrs={"onClick": hand_on},
    )


def _other_ways_to_share() -> rx.Component:
    scores = rx.el.input(
        type="checkbox",
        default_checked=ResultState.shares_scores,
        on_change=lambda on: ResultState.include_scores(BROWSER, on),
    )
    return rx.el.details(
        rx.el.summary(t("More ways to share")),
        rx.el.div(
            rx.el.pre(
                ResultState.share_text,
                data_share_text="",
                dir="ltr",
                custom_attrs={"translate": "no"},
            ),
            rx.el.label(scores, t("Add skill and luck"), class_name="tick"),
            rx.el.div(
                copy_button(), copy_button(t("Copy as words"), "words"), class_name="buttons"
            ),
            rx.el.details(
                rx.el.summary(t("In plain words")),
                rx.el.pre(ResultState.share_words, data_share_text="words"),
            ),
            class_name="stack share",
        ),
    )


def _everybody() -> rx.Component:
    return rx.el.details(
        rx.el.summary(t("Everybody's results")),
        rx.el.div(
            rx.el.p(ResultState.comparison),
            bar_chart(ResultState.crowd),
            class_name="stack columns",
        ),
    )
