"""A player's statistics."""

import reflex as rx

from wordle_app.components.browser import BROWSER, OnConnect, connection, opens, stylesheet
from wordle_app.components.notices import CONNECTION_LOST
from wordle_app.components.parts import alert, bar_chart
from wordle_app.components.text import t
from wordle_app.components.ways import way_link
from wordle_app.state.statistics import StatisticsState


@rx.memo
def statistics_panel() -> rx.Component:
    tabs = (
        rx.el.button(
            name,
            type="button",
            aria_pressed=StatisticsState.mode == mode,
            on_click=StatisticsState.load(BROWSER, mode),
        )
        for mode, name in (("daily", t("Daily")), ("practice", t("Practice")))
    )
    boards = t("{count} board", "{count} boards", count=StatisticsState.boards)
    hinted = t(
        "Includes {count} hinted game.",
        "Includes {count} hinted games.",
        count=StatisticsState.hinted,
    )
    bring = rx.el.a(
        t("Bring your record"), href="/data#record", class_name="bring", custom_attrs=opens("")
    )
    return rx.el.div(
        stylesheet("panels"),
        OnConnect.create(on_connect=StatisticsState.load(BROWSER)),
        rx.el.div(*tabs, class_name="segments", role="group", aria_label=t("Modes")),
        rx.cond(StatisticsState.boards > 1, rx.el.h3(boards)),
        alert(rx.cond(connection["lost"], CONNECTION_LOST, StatisticsState.problem)),
        _figures(),
        rx.cond(StatisticsState.due["label"], _due()),
        rx.cond(StatisticsState.newcomer, bring),
        rx.el.h3(t("Guesses")),
        bar_chart(StatisticsState.chart),
        rx.cond(StatisticsState.hinted, rx.el.p(hinted, class_name="hint")),
        rx.cond(StatisticsState.skill_line, _skill_trend()),
        class_name="stack",
    )


def _figures() -> rx.Component:
    # Translators: the number of games played
    names = (t("Played"), t("Win rate"), t("Current streak"), t("Best streak"))
    return rx.el.dl(
        *(
            rx.el.div(rx.el.dt(name), rx.el.dd(StatisticsState.figures[at]))
            for at, name in enumerate(names)
        ),
        class_name="figures",
    )


def _due() -> rx.Component:
    way = StatisticsState.due
    link = way_link(way, primary=way["leads"])
    keeps = rx.el.p(t("Finishing yesterday's game keeps your streak."))
    return rx.el.div(rx.cond(StatisticsState.at_stake, keeps), link, class_name="due")


def _skill_trend() -> rx.Component:
    return rx.fragment(
        rx.el.h3(t("Skill")),
        rx.el.svg(
            rx.el.svg.path(d="M0 0h300M0 49.5h300M0 99h300", class_name="rule"),
            rx.el.svg.polyline(points=StatisticsState.skill_line),
            class_name="trend",
            aria_hidden="true",
            custom_attrs={"viewBox": "0 -4 300 107", "preserveAspectRatio": "none"},
        ),
        rx.el.p(StatisticsState.skill_text, class_name="hint"),
    )
