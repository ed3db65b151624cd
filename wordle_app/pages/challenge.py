"""`/c/<id>`."""

import reflex as rx

from wordle_app.components.board import board
from wordle_app.components.boards import boards
from wordle_app.components.browser import deferred
from wordle_app.components.echo import has_several
from wordle_app.components.hosted import caption, puzzle_buttons, solo_page


def challenge() -> rx.Component:
    return solo_page(puzzle_buttons(), caption(), stage=one_or_several())


@rx.memo
def one_or_several() -> rx.Component:
    return rx.cond(has_several, deferred(boards), board())
