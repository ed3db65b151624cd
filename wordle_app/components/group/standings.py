"""The week's or the month's standings, the rule behind them, and past winners."""

import reflex as rx
from reflex.vars import ArrayVar, ObjectVar

from wordle_app.components.group.table import points
from wordle_app.components.scripts import call
from wordle_app.components.text import t
from wordle_app.groups.view import Rank, Winner
from wordle_app.rules.standings import FOR_PLAYING
from wordle_app.state.group import GroupState


@rx.memo
def standings() -> rx.Component:
    headings = t("Place"), t("Name"), t("Played"), t("Points")
    return rx.el.section(
        rx.el.table(
            rx.el.thead(rx.el.tr(*(rx.el.th(each, scope="col") for each in headings))),
            rx.el.tbody(rx.foreach(GroupState.ranks, _rank)),
            class_name="league",
        ),
        _rule(),
        rx.cond(
            GroupState.winners.length() > 0,
            rx.fragment(
                rx.el.h3(t("Past winners")),
                rx.el.ul(rx.foreach(GroupState.winners, _winner), class_name="winners"),
            ),
        ),
        class_name="stack",
    )


def _rank(rank: ObjectVar[Rank]) -> rx.Component:
    return rx.el.tr(
        rx.el.td(rx.cond(rank["place"], rx.el.span(rank["place"], data_place=rank["place"]))),
        rx.el.th(rx.el.bdi(rank["name"]), scope="row"),
        rx.el.td(rank["played"]),
        rx.el.td(rank["points"]),
        data_own=rank["id"] == GroupState.member,
        key=rank["id"],
    )


def _rule() -> rx.Component:
    def row(heading: rx.Var[str], column: int, otherwise: object) -> rx.Component:
        def cell(step: ArrayVar[tuple[int, int]]) -> rx.Component:
            return rx.el.td(step[column])

        cells = rx.foreach(GroupState.scale, cell)
        return rx.el.tr(rx.el.th(heading, scope="row"), cells, rx.el.td(otherwise))

    return rx.el.div(
        rx.el.table(
            # Translators: "Other" is a column for any other result
            rx.el.tbody(row(t("Guesses"), 0, t("Other")), row(t("Points"), 1, FOR_PLAYING)),
            class_name="scale",
        ),
        rx.el.p(
            rx.cond(
                GroupState.boards == 1,
                t("A sixth guess scores as a miss, so six rows are no advantage."),
                "",
            ),
            " ",
            t("Hinted, late and imported games don't score."),
            class_name="hint",
        ),
        class_name="callout stack",
    )


def _winner(winner: ObjectVar[Winner]) -> rx.Component:
    period = call("group.js", "periodName", GroupState.tab, winner["first"], winner["last"])
    return rx.el.li(
        rx.el.span(period.to(str), class_name="hint"),
        rx.el.b(call("group.js", "listed", winner["names"]).to(str)),
        rx.el.span(points(winner["points"]), class_name="hint"),
    )
