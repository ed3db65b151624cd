"""`/boards`, and the pages of each size under it."""

import reflex as rx

from wordle_app.components.boards import boards, count_in_address
from wordle_app.components.browser import BROWSER, OnConnect, stylesheet
from wordle_app.components.echo import is_over
from wordle_app.components.frame import page
from wordle_app.components.game import new_game_button
from wordle_app.components.hosted import caption, puzzle_buttons, result_button, solo_page
from wordle_app.components.text import t
from wordle_app.pages.archive import archive as single_archive
from wordle_app.pages.practice import practice_head
from wordle_app.rules.boards import BOARD_COUNTS, SPARE_GUESSES
from wordle_app.state.boards import BoardsState
from wordle_app.state.hosted import HostedState


def sizes() -> rx.Component:
    return page(
        t("Boards"),
        stylesheet("sizes"),
        OnConnect.create(on_connect=BoardsState.load(BROWSER), when_refocused=True),
        rx.el.p(t("Each guess plays on every board. Find all the words."), class_name="hint"),
        rx.el.ul(*map(_size, BOARD_COUNTS), class_name="sizes"),
    )


def daily() -> rx.Component:
    return _game(puzzle_buttons(), caption())


def past_day() -> rx.Component:
    return daily()


def archive() -> rx.Component:
    return single_archive()


def practice() -> rx.Component:
    return _game(boards_strip(), practice_head())


@rx.memo
def boards_strip() -> rx.Component:
    finished = rx.fragment(result_button(), new_game_button(t("Play again")))
    hint = rx.cond(HostedState.hint, rx.el.p(HostedState.hint, class_name="hint"))
    return rx.cond(is_over, finished, hint)


def _game(buttons: rx.Component, head: rx.Component) -> rx.Component:
    return solo_page(
        buttons, head, "play tall", stage=boards(), rows=count_in_address + SPARE_GUESSES
    )


def _size(count: int) -> rx.Component:
    status, path = BoardsState.today[str(count)], f"/boards/{count}"
    label = rx.match(
        status,
        ("won", t("Solved")),
        ("lost", t("Not solved")),
        ("playing", t("Go on")),
        t("Daily"),
    )
    squares = rx.foreach(rx.Var.range(count), lambda _: rx.el.i())
    return rx.el.li(
        rx.el.span(squares, class_name="picture", aria_hidden="true", data_count=count),
        rx.el.div(
            rx.el.h3(
                t("{count} board", "{count} boards", count=count),
                custom_attrs={"id": f"size-{count}"},
            ),
            rx.el.a(t("Practice"), href=f"{path}/practice"),
            rx.el.a(t("Archive"), href=f"{path}/archive"),
        ),
        rx.el.a(
            label,
            href=path,
            class_name="wordle-button",
            data_result=status,
            aria_describedby=f"size-{count}",
        ),
    )
