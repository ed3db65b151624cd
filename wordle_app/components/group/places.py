"""The result dialog's line for each of the player's groups."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import BROWSER, OnConnect, opens, stylesheet
from wordle_app.components.icons import icon
from wordle_app.state.places import PlacesState, Row


def group_places(puzzle: rx.Var[str]) -> rx.Component:
    return rx.fragment(
        stylesheet("group-links"),
        OnConnect.create(on_connect=PlacesState.load(BROWSER, puzzle), subject=puzzle),
        rx.cond(
            (PlacesState.puzzle == puzzle) & (PlacesState.rows.length() > 0),
            rx.el.ul(rx.foreach(PlacesState.rows, _row), class_name="group-links", data_places=""),
        ),
    )


def _row(row: ObjectVar[Row]) -> rx.Component:
    parts = rx.el.bdi(row["name"]), rx.el.span(row["places"].to(list[str]).join("\n")), icon("next")
    return rx.el.li(rx.el.a(*parts, href=row["path"].to(str), custom_attrs=opens("")))
