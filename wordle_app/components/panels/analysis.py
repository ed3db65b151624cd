"""The coach's report."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.coach.report import EVEN_LUCK
from wordle_app.components.browser import BROWSER, OnConnect, dialog, opens, stylesheet
from wordle_app.components.game import button
from wordle_app.components.parts import alert, small_board, small_row
from wordle_app.components.text import number, t
from wordle_app.state.analysis import AnalysisState, OpenerView, RowView


@rx.memo
def analysis_panel() -> rx.Component:
    puzzle = dialog["subject"]
    analyse = AnalysisState.analyse(BROWSER, puzzle)
    working = rx.el.p(
        rx.el.progress(aria_hidden="true"),
        t("Analysing your game…"),
        class_name="pending",
        role="status",
    )
    return rx.el.div(
        stylesheet("analysis"),
        OnConnect.create(on_connect=analyse),
        alert(AnalysisState.problem),
        rx.cond(
            AnalysisState.puzzle == puzzle,
            _report(),
            rx.cond(AnalysisState.problem, button(t("Try again"), on_click=analyse), working),
        ),
        rx.cond(
            puzzle.contains("race/"),
            button(t("Back to the race"), custom_attrs=opens("")),
            button(t("Back to the result"), custom_attrs=opens("result", puzzle)),
        ),
        class_name="stack analysis",
        custom_attrs={"style": {"--direction": AnalysisState.direction}},
    )


def _report() -> rx.Component:
    average = rx.el.small(t("{number} is average", number=EVEN_LUCK))
    return rx.fragment(
        rx.el.dl(
            _gauge(t("Skill"), AnalysisState.skill, rx.el.small(t("99 is the coach's best"))),
            _gauge(t("Luck"), AnalysisState.luck, average, data_marked=""),
            class_name="dials",
        ),
        rx.el.p(t("Words left on each board"), class_name="hint boards-key", aria_hidden="true"),
        rx.el.ol(rx.foreach(AnalysisState.rows, _row), class_name="report"),
        rx.el.section(
            rx.el.h3(t("The coach")),
            rx.cond(
                AnalysisState.coach_line,
                rx.el.p(AnalysisState.coach_line),
                small_board(AnalysisState.coach_rows),
            ),
        ),
        rx.cond(AnalysisState.openers, _openers()),
    )


def _gauge(name: Any, score: rx.Var[int], note: rx.Component, **props: Any) -> rx.Component:
    bar = rx.el.span(class_name="gauge", custom_attrs={"style": {"--score": score}}, **props)
    return rx.el.div(rx.el.dt(name, bar, note), rx.el.dd(score))


def _row(row: ObjectVar[RowView]) -> rx.Component:
    boards_left = row["boards_left"].to(list[int])
    one_board = rx.el.p(
        rx.el.span(custom_attrs={"style": {"--before": row["before"], "--after": row["after"]}}),
        row["left"],
        class_name="narrowing",
    )
    each_board = rx.el.div(
        rx.foreach(boards_left, _board_left),
        class_name="boards-left",
        role="group",
        aria_label=t("Words left on each board"),
    )
    return rx.el.li(
        small_row(row["tiles"]),
        rx.el.p(
            rx.el.span(t("Skill"), " ", rx.el.b(row["skill"])),
            rx.el.span(t("Luck"), " ", rx.el.b(rx.cond(row["luck"].is_none(), "–", row["luck"]))),
            class_name="scores",
        ),
        rx.cond(boards_left.length() > 0, each_board, rx.cond(row["left"], one_board)),
        rx.el.p(row["reason"], class_name="why"),
    )


def _board_left(count: rx.Var[int]) -> rx.Component:
    return rx.el.span(rx.cond(count == 0, "✓", number(count)), data_left=count)


def _openers() -> rx.Component:
    def line(opener: ObjectVar[OpenerView]) -> rx.Component:
        return rx.el.tr(
            rx.el.td(small_row(opener["tiles"]), rx.cond(opener["own"], rx.el.b(t("You")))),
            rx.el.td(t("{percent}%", percent=opener["percent"])),
            rx.el.td(number(opener["left"])),
        )

    # Translators: an opener is a player's first guess
    heads = (t("Common openers"), t("Players"), t("Words left"))
    return rx.el.table(
        rx.el.thead(rx.el.tr(*(rx.el.th(head, scope="col") for head in heads))),
        rx.el.tbody(rx.foreach(AnalysisState.openers, line)),
        class_name="openers",
    )
