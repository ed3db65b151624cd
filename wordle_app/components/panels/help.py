"""How to play."""

import reflex as rx

from wordle_app.components.parts import small_row
from wordle_app.components.text import sentence, t
from wordle_app.rules import Mark


@rx.memo
def help_panel() -> rx.Component:
    # Translators: three everyday five-letter words of your language, as its tiles show them
    words = t("WORDS CLUES GAMES").split(" ")
    first, second, third = (words[at].to(str) for at in range(3))
    return rx.el.div(
        rx.el.p(
            t(
                "Find the secret word before your rows run out. Type a real word and press Enter, "
                "and its tiles show how close you are."
            )
        ),
        _example(
            _row(first, 0, Mark.CORRECT),
            sentence("{letter} is in the word, in this place.", letter=rx.el.b(first[0])),
        ),
        _example(
            _row(second, 1, Mark.PRESENT),
            sentence("{letter} is in the word, but somewhere else.", letter=rx.el.b(second[1])),
        ),
        _example(
            _row(third, 2, Mark.ABSENT),
            sentence("{letter} isn't in the word.", letter=rx.el.b(third[2])),
        ),
        rx.el.p(
            t(
                "Letters can repeat. If you guess a letter twice and the word has it once, "
                "only one of the two lights up."
            )
        ),
        rx.el.p(
            t(
                "There is a new daily word at your midnight. Afterwards, Analyse shows how well "
                "you played. With a keyboard, Tab reaches a summary of your clues."
            ),
            class_name="hint",
        ),
        class_name="stack",
    )


def _example(row: rx.Component, meaning: rx.Component) -> rx.Component:
    return rx.el.div(row, rx.el.p(meaning), class_name="example")


def _row(word: rx.Var[str], place: int, mark: Mark) -> rx.Component:
    letters = word.to(str)
    tiles = [
        {"letter": letters[at], "state": mark.value if at == place else "typed"} for at in range(5)
    ]
    return small_row(rx.Var.create(tiles))
