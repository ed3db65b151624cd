"""`/c/<id>`."""

import reflex as rx

from wordle_app.components.hosted import caption, puzzle_buttons, solo_page


def challenge() -> rx.Component:
    return solo_page(puzzle_buttons(), caption())
