"""`/l/<list>`: a member's next word of a group's list."""

import reflex as rx

from wordle_app.components.hosted import caption, set_puzzle_buttons, solo_page


def word_list() -> rx.Component:
    return solo_page(set_puzzle_buttons(), caption())
