"""`/archive`."""

import calendar

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import BROWSER, OnConnect, stylesheet
from wordle_app.components.frame import page
from wordle_app.components.parts import alert, icon_button
from wordle_app.state.archive import ArchiveState, Day


def archive() -> rx.Component:
    return page(
        "Archive",
        stylesheet("pages"),
        OnConnect.create(on_connect=ArchiveState.load(BROWSER, ArchiveState.month)),
        rx.el.p(
            "Play any past daily. Late games don't count toward your streak.", class_name="hint"
        ),
        alert(ArchiveState.problem),
        rx.el.div(
            _turn_to("previous", "Previous month", ArchiveState.earlier),
            rx.el.h3(ArchiveState.month_name | "Loading…", aria_live="polite"),
            _turn_to("next", "Next month", ArchiveState.later),
            class_name="month",
        ),
        rx.el.table(
            rx.el.thead(
                rx.el.tr(
                    *(
                        rx.el.th(name[:2], scope="col", custom_attrs={"abbr": name})
                        for name in calendar.day_name
                    )
                )
            ),
            rx.el.tbody(
                rx.foreach(ArchiveState.weeks, lambda week: rx.el.tr(rx.foreach(week, _day)))
            ),
            class_name="calendar",
            aria_label=f"Puzzles of {ArchiveState.month_name}",
        ),
    )


def _turn_to(icon: str, label: str, month: rx.vars.StringVar[str]) -> rx.Component:
    # Not `disabled`, which would drop the keyboard's focus at either end of the calendar.
    load = ArchiveState.load(BROWSER, month | ArchiveState.month)
    return icon_button(icon, label, aria_disabled=month == "", on_click=load)


def _day(day: ObjectVar[Day]) -> rx.Component:
    playable = rx.el.a(
        rx.el.span(day["number"]),
        rx.el.small(day["badge"]),
        href=day["path"].to(str),
        aria_label=day["label"],
        aria_current=rx.cond(day["today"], "date", None),
        data_result=day["status"],
    )
    return rx.el.td(rx.cond(day["path"], playable, rx.cond(day["number"], day["number"], "")))
