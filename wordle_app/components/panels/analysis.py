"""The coach's report."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import BROWSER, OnConnect, dialog, opens, stylesheet
from wordle_app.components.game import button
from wordle_app.components.parts import alert, small_board, small_row
from wordle_app.state.analysis import AnalysisState, RowView


@rx.memo
def analysis_panel() -> rx.Component:
    puzzle = dialog["subject"]
    analyse = AnalysisState.analyse(BROWSER, puzzle)
    working = rx.el.p(
        rx.el.progress(aria_hidden="true"),
        "Analysing your game…",
        class_name="pending",
        role="status",
    )
    return rx.el.div(
        stylesheet("panels"),
        OnConnect.create(on_connect=analyse),
        alert(AnalysisState.problem),
        rx.cond(
            AnalysisState.puzzle == puzzle,
            _report(),
            rx.cond(AnalysisState.problem, button("Try again", on_click=analyse), working),
        ),
        rx.cond(
            puzzle.startswith("race/"),
            button("Back to the race", custom_attrs=opens("")),
            button("Back to the result", custom_attrs=opens("result", puzzle)),
        ),
        class_name="stack",
    )


def _report() -> rx.Component:
    own_rows = AnalysisState.rows.map(lambda row: row["tiles"])
    return rx.fragment(
        rx.el.dl(
            rx.el.div(rx.el.dt("Skill"), rx.el.dd(AnalysisState.skill)),
            rx.el.div(rx.el.dt("Luck"), rx.el.dd(AnalysisState.luck)),
            class_name="figures overall",
        ),
        rx.el.p(
            "Both are out of 99. Skill compares each guess with the best one, given only what "
            "you knew. Luck compares its clue with the others it could have drawn.",
            class_name="hint",
        ),
        rx.el.ol(rx.foreach(AnalysisState.rows, _row), class_name="report"),
        rx.el.div(
            rx.el.div(rx.el.h3("You"), small_board(own_rows)),
            rx.el.div(rx.el.h3("The coach"), small_board(AnalysisState.coach_rows)),
            class_name="side-by-side",
        ),
    )


def _row(row: ObjectVar[RowView]) -> rx.Component:
    return rx.el.li(
        rx.el.div(
            small_row(row["tiles"]),
            rx.el.p(
                rx.el.span("Skill ", rx.el.b(row["skill"])),
                rx.el.span(" Luck ", rx.el.b(row["luck"])),
                class_name="scores",
            ),
            class_name="report-head",
        ),
        rx.el.div(
            class_name="narrowing",
            custom_attrs={"style": {"--before": row["before"], "--after": row["after"]}},
        ),
        rx.el.p(
            row["narrowing"],
            rx.cond(row["remaining"], f": {row['remaining']}", ""),
            class_name="hint",
        ),
        rx.el.p(row["reason"]),
        rx.el.p("Coach's pick: ", rx.el.b(row["best"]), class_name="hint"),
    )
