"""Between rounds, and after the last."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import opens, stylesheet
from wordle_app.components.game import button
from wordle_app.components.icons import icon
from wordle_app.components.parts import small_board
from wordle_app.components.race import controls
from wordle_app.components.race.parts import name
from wordle_app.components.text import sentence, t
from wordle_app.race.view import Finisher, OwnRound, Phase, Score
from wordle_app.state.room import RoomState

title = rx.cond(RoomState.phase == Phase.PODIUM.value, t("Final result"), RoomState.heading)


@rx.memo
def results() -> rx.Component:
    rule = t(
        "A point for solving, and one for each player beaten. "
        "Ties go by words found, guesses, then time."
    )
    return rx.el.section(
        stylesheet("race-results"),
        rx.el.h2(title),
        podium(),
        the_word(),
        rx.el.div(controls.next_step(), class_name="buttons"),
        rx.el.table(
            # Translators: a noun, the title of a table of points
            rx.el.caption(t("Score")),
            rx.el.thead(rx.el.tr(*map(rx.el.th, (t("Place"), t("Player"), t("Points"))))),
            rx.el.tbody(rx.foreach(RoomState.scores, _score)),
            class_name="scores-table",
        ),
        rx.el.p(rule, class_name="hint"),
        rx.el.div(rx.foreach(RoomState.own_rounds, _analyse_button), class_name="buttons"),
        rx.el.h3(t("This round's guesses")),
        rx.el.ol(rx.foreach(RoomState.finishers, _finisher), class_name="small-boards"),
        class_name="stack results",
    )


def the_word() -> rx.Component:
    word = rx.el.b(
        RoomState.word,
        lang=RoomState.language,
        class_name="headword",
        custom_attrs={"translate": "no"},
    )
    return rx.el.p(sentence("The word was {word}.", word=word), class_name="the-word")


def podium() -> rx.Component:
    def step(score: ObjectVar[Score]) -> rx.Component:
        points = t("{count} point", "{count} points", count=score["total"])
        return rx.el.li(
            name(score["name"]),
            rx.el.p(rx.el.b(score["place"]), " ", points),
            data_place=score["place"],
        )

    steps = rx.el.ol(rx.foreach(RoomState.podium, step), class_name="podium")
    return rx.cond(RoomState.podium.length() > 0, steps)


def place(score: ObjectVar[Score]) -> rx.Var[Any]:
    """There is none for no points."""
    return rx.cond(score["total"], score["place"], "-")


def _analyse_button(own: ObjectVar[OwnRound]) -> rx.Component:
    label = t("Analyse {word}", word=own["answer"])
    return button(label, custom_attrs=opens("analysis", own["puzzle"]))


def _score(score: ObjectVar[Score]) -> rx.Component:
    return rx.el.tr(
        rx.el.td(place(score)),
        rx.el.td(
            rx.el.div(
                rx.el.p(name(score["name"]), rx.el.small(score["detail"])),
                controls.remove_button(score, icon("close"), class_name="icon"),
            )
        ),
        rx.el.td(score["total"]),
        aria_current=score["seat"] == RoomState.seat,
        key=score["seat"],
    )


def _finisher(who: ObjectVar[Finisher]) -> rx.Component:
    return rx.el.li(
        rx.el.p(rx.cond(who["points"], who["place"], ""), " ", name(who["name"])),
        rx.el.p(f"{who['detail']} · +{who['points']}", class_name="hint"),
        rx.el.div(small_board(who["rows"]), lang=RoomState.language, dir=RoomState.direction),
    )
