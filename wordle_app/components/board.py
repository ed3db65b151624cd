"""The rows of tiles."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.echo import Row, rows, shown
from wordle_app.components.scripts import call
from wordle_app.components.text import t
from wordle_app.rules.tiles import Tile


@rx.memo
def board() -> rx.Component:
    return rx.el.div(
        rx.el.div(
            rx.foreach(rows, lambda row, index: board_row(row=row, index=index)),
            class_name="wordle-board",
            role="group",
            aria_label=t("Board"),
            custom_attrs={"translate": "no"},
        ),
        class_name="wordle-stage",
    )


@rx.memo
def board_row(row: rx.Var[Row], index: rx.Var[int]) -> rx.Component:
    row = row.to(ObjectVar, Row)
    number = index.to(int) + 1
    notice = shown["notice"].to(dict)
    checking = row["current"] & shown["checking"]
    return rx.el.div(
        rx.foreach(row["tiles"].to(list[Tile]), _tile),
        class_name="wordle-row",
        role="group",
        aria_label=rx.cond(
            checking, t("Row {number}, checking", number=number), t("Row {number}", number=number)
        ),
        aria_busy=row["waiting"],
        data_row="",
        data_still=rx.cond(row["still"], "", None),
        data_checking=rx.cond(checking, "", None),
        data_last=rx.cond(number == shown["guesses"].to(list).length(), "", None),
        data_shake=rx.cond(row["current"] & notice["shake"], notice["id"].to(int) % 2, None),
    )


def spoken_letter(letter: rx.Var[str], state: rx.Var[str]) -> rx.Var[str]:
    """A tile or key, as a screen reader says it."""
    return call("spoken.js", "spokenLetter", letter, state).to(str)


def _tile(tile: ObjectVar[Tile], place: rx.Var[int]) -> rx.Component:
    letter, state = tile["letter"].to(str), tile["state"].to(str)
    return rx.el.div(
        letter,
        class_name="wordle-tile",
        role="img",
        aria_label=rx.cond(letter, spoken_letter(letter, state), t("empty")),
        data_tile="",
        data_state=state,
        custom_attrs={"style": {"--place": place}},
    )
