"""`/` and `/daily/<date>`."""

import reflex as rx

from wordle_app.components.hosted import caption, puzzle_buttons, solo_page


def today() -> rx.Component:
    return solo_page(puzzle_buttons(), caption(), class_name="play daily")


def past_day() -> rx.Component:
    return today()
