"""`/g/<id>/lists/<list>`: how a word list has gone."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.actions import action_button
from wordle_app.components.browser import BROWSER, OnConnect, path, stylesheet
from wordle_app.components.game import button
from wordle_app.components.group.frame import group_page, home, of_words
from wordle_app.components.parts import alert, link_button
from wordle_app.components.text import t
from wordle_app.state.group import GroupState
from wordle_app.state.list_report import Finished, ListReportState, Row

_id = path.split("/")[4]


def list_report() -> rx.Component:
    return group_page(stylesheet("lists"), report())


@rx.memo
def report() -> rx.Component:
    return rx.el.div(
        OnConnect.create(
            on_connect=ListReportState.load(BROWSER),
            on_leave=ListReportState.leave,
            subject=path,
            retry=True,
        ),
        rx.cond(
            ListReportState.path == path,
            rx.cond(ListReportState.name, _report(), alert(ListReportState.problem)),
            rx.el.p(t("Loading…"), class_name="pending"),
        ),
        class_name="stack list-report",
    )


def _report() -> rx.Component:
    owns = GroupState.is_owner
    play = rx.cond(
        owns & GroupState.is_class,
        link_button(t("Try it"), f"/l/{_id}"),
        rx.cond(ListReportState.to_play, link_button(t("Play"), f"/l/{_id}", primary=True)),
    )
    delete = action_button(
        t("Delete the list"),
        ListReportState.delete,
        ask=t("Delete {name} and its report for good?", name=ListReportState.name),
        data_action="delete-list",
    )
    return rx.fragment(
        rx.el.h3(rx.el.bdi(ListReportState.name)),
        rx.el.div(play, rx.cond(owns, _tools()), class_name="buttons"),
        rx.cond(owns, _matrix(), rx.el.ul(rx.foreach(ListReportState.finished, _finished))),
        rx.cond(
            owns | (ListReportState.finished.length() > 0),
            rx.el.p(
                t("A number is the guesses it took. X is not solved, and … is begun."),
                class_name="hint",
            ),
        ),
        rx.cond(ListReportState.pages > 1, _pager()),
        rx.cond(
            owns,
            rx.fragment(
                _about_words(t("Hardest words"), ListReportState.hardest),
                _about_words(t("Misspellings"), ListReportState.misspelled),
                rx.el.div(delete, class_name="buttons"),
            ),
        ),
    )


def _finished(each: ObjectVar[Finished]) -> rx.Component:
    misspelled = rx.el.p(t("Misspellings"), ": ", rx.el.bdi(each["misspelled"]), class_name="hint")
    return rx.el.li(
        rx.el.b(each["mark"], data_mark=each["mark"]),
        rx.el.div(
            rx.el.b(rx.el.bdi(each["word"], **of_words)),
            rx.el.p(rx.el.bdi(each["meaning"])),
            rx.cond(each["misspelled"], misspelled),
        ),
        class_name="finished",
    )


def _tools() -> rx.Component:
    return rx.fragment(
        link_button(t("Edit"), f"{home}/edit/{_id}"),
        action_button(t("Start a race"), ListReportState.race, data_action="start-race"),
        action_button(t("Download CSV"), ListReportState.download, data_action="download-report"),
    )


def _matrix() -> rx.Component:
    def heading(word: Any) -> rx.Component:
        return rx.el.th(
            rx.el.bdi(word[0], lang=GroupState.language, data_removed=word[1]), scope="col"
        )

    def row(each: ObjectVar[Row]) -> rx.Component:
        return rx.el.tr(
            rx.el.th(rx.el.bdi(each["name"], title=each["name"].to(str)), scope="row"),
            rx.el.td(each["solved"]),
            rx.foreach(each["marks"].to(list[str]), lambda mark: rx.el.td(mark, data_mark=mark)),
        )

    first = (rx.el.th(rx.el.span(label), scope="col") for label in (t("Name"), t("Solved")))
    table = rx.el.table(
        rx.el.thead(rx.el.tr(*first, rx.foreach(ListReportState.words, heading))),
        rx.el.tbody(rx.foreach(ListReportState.rows, row)),
    )
    return rx.el.div(
        table, class_name="matrix", role="region", aria_label=ListReportState.name, tab_index=0
    )


def _pager() -> rx.Component:
    def turn(label: Any, to: Any, disabled: Any) -> rx.Component:
        return button(label, disabled=disabled, on_click=ListReportState.load(BROWSER, to))

    page = ListReportState.page
    return rx.el.div(
        turn(t("Earlier words"), page - 1, page == 0),
        turn(t("Later words"), page + 1, page + 1 == ListReportState.pages),
        class_name="buttons",
    )


def _about_words(heading: Any, lines: Any) -> rx.Component:
    def line(each: Any) -> rx.Component:
        return rx.el.li(rx.el.b(rx.el.bdi(each[0], **of_words)), rx.el.span(rx.el.bdi(each[1])))

    items = rx.el.ul(rx.foreach(lines, line), class_name="report-words")
    return rx.cond(lines.length(), rx.fragment(rx.el.h4(heading), items))
