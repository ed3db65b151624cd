"""How to play."""

import reflex as rx

from wordle_app.components.parts import small_row
from wordle_app.rules import Mark
from wordle_app.rules.tiles import Tile


@rx.memo
def help_panel() -> rx.Component:
    return rx.el.div(
        rx.el.p(
            "Find the secret word before your rows run out. Type a real word and press Enter, "
            "and its tiles show how close you are."
        ),
        _example("WORDS", 0, Mark.CORRECT, "is in the word, in this place."),
        _example("CLUES", 1, Mark.PRESENT, "is in the word, but somewhere else."),
        _example("GAMES", 2, Mark.ABSENT, "isn't in the word."),
        rx.el.p(
            "Letters can repeat. If you guess a letter twice and the word has it once, "
            "only one of the two lights up."
        ),
        rx.el.p(
            "There is a new daily word at your midnight. Afterwards, Analyse shows how well "
            "you played. With a keyboard, Tab reaches a summary of your clues.",
            class_name="hint",
        ),
        class_name="stack",
    )


def _example(word: str, place: int, mark: Mark, meaning: str) -> rx.Component:
    tiles = [
        Tile(letter=letter, state=mark.value if at == place else "typed")
        for at, letter in enumerate(word)
    ]
    return rx.el.div(
        small_row(rx.Var.create(tiles)),
        rx.el.p(rx.el.b(word[place]), f" {meaning}"),
        class_name="example",
    )
