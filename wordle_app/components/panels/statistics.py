"""A player's statistics."""

import reflex as rx

from wordle_app.components.browser import BROWSER, OnConnect, path, stylesheet
from wordle_app.components.parts import alert, bar_chart
from wordle_app.state.statistics import StatisticsState

_FIGURES = ("Played", "Win rate", "Current streak", "Best streak")


@rx.memo
def statistics_panel() -> rx.Component:
    tabs = (
        rx.el.button(
            mode.title(),
            type="button",
            aria_pressed=StatisticsState.mode == mode,
            on_click=StatisticsState.load(BROWSER, mode),
        )
        for mode in ("daily", "practice")
    )
    return rx.el.div(
        rx.el.div(*tabs, class_name="segments", role="group", aria_label="Kind of game"),
        figures(),
        rx.el.h3("Guesses"),
        bar_chart(StatisticsState.chart),
        rx.el.p(StatisticsState.hinted, class_name="hint"),
        rx.el.h3("Skill"),
        rx.cond(StatisticsState.skill_line, _skill_trend()),
        rx.el.p(StatisticsState.skill_text, class_name="hint"),
        class_name="stack",
    )


@rx.memo
def figures() -> rx.Component:
    """The headline numbers for the page's kind of game."""
    mode = rx.cond(path.startswith("/practice"), "practice", "daily")
    return rx.fragment(
        stylesheet("panels"),
        OnConnect.create(on_connect=StatisticsState.load(BROWSER, mode)),
        alert(StatisticsState.problem),
        rx.el.dl(
            *(
                rx.el.div(rx.el.dt(name), rx.el.dd(StatisticsState.figures[at]))
                for at, name in enumerate(_FIGURES)
            ),
            class_name="figures",
        ),
    )


def _skill_trend() -> rx.Component:
    return rx.el.svg(
        rx.el.svg.path(d="M0 0h300M0 49.5h300M0 99h300", class_name="rule"),
        rx.el.svg.polyline(points=StatisticsState.skill_line),
        class_name="trend",
        role="img",
        aria_label=f"Skill trend from 0 to 99. {StatisticsState.skill_text}",
        custom_attrs={"viewBox": "0 -4 300 107", "preserveAspectRatio": "none"},
    )
