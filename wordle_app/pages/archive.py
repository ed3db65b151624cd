"""`/archive`."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import BROWSER, OnConnect, path, stylesheet
from wordle_app.components.frame import page
from wordle_app.components.parts import alert, icon_button
from wordle_app.components.text import t
from wordle_app.components.ways import way_link
from wordle_app.state.archive import ArchiveState, Day


def archive() -> rx.Component:
    due = ArchiveState.due
    boards = t("{count} board", "{count} boards", count=ArchiveState.boards)
    return page(
        t("Archive"),
        stylesheet("pages"),
        OnConnect.create(on_connect=ArchiveState.load(BROWSER, ArchiveState.month), subject=path),
        rx.cond(ArchiveState.boards > 1, rx.el.p(boards)),
        alert(ArchiveState.problem),
        rx.el.div(
            _turn_to("previous", t("Previous month"), ArchiveState.earlier),
            rx.el.h3(ArchiveState.month_name | t("Loading…"), aria_live="polite"),
            _turn_to("next", t("Next month"), ArchiveState.later),
            class_name="month",
        ),
        rx.el.table(
            rx.el.thead(rx.el.tr(rx.foreach(ArchiveState.weekdays, _weekday))),
            rx.el.tbody(
                rx.foreach(ArchiveState.weeks, lambda week: rx.el.tr(rx.foreach(week, _day)))
            ),
            class_name="calendar",
            aria_label=ArchiveState.month_name,
        ),
        rx.el.ul(
            rx.el.li(rx.el.i(), t("On the day")),
            rx.el.li(rx.el.i(data_late=True), t("Late")),
            class_name="legend hint",
        ),
        rx.el.p(t("Late games don't count toward your streak."), class_name="hint"),
        rx.cond(due["label"], way_link(due, primary=True)),
    )


def _turn_to(icon: str, label: rx.Var[str], month: rx.vars.StringVar[str]) -> rx.Component:
    # Not `disabled`, which would drop the keyboard's focus at either end of the calendar.
    load = ArchiveState.load(BROWSER, month | ArchiveState.month)
    return icon_button(icon, label, aria_disabled=month == "", on_click=load)


def _weekday(names: rx.vars.ArrayVar[tuple[str, str]]) -> rx.Component:
    return rx.el.th(names[0], scope="col", custom_attrs={"abbr": names[1]})


def _day(day: ObjectVar[Day]) -> rx.Component:
    playable = rx.el.a(
        rx.el.span(day["number"]),
        rx.el.small(day["badge"]),
        href=day["path"].to(str),
        aria_label=day["label"],
        aria_current=rx.cond(day["today"], "date", None),
        data_result=day["status"],
        data_late=day["late"],
    )
    return rx.el.td(rx.cond(day["path"], playable, rx.cond(day["number"], day["number"], "")))
