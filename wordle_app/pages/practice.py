"""`/practice`."""

import reflex as rx

from wordle_app.components.browser import preferences, saves
from wordle_app.components.echo import is_over, shown
from wordle_app.components.game import button, new_game_button
from wordle_app.components.hosted import result_button, solo_page
from wordle_app.components.parts import select
from wordle_app.rules.game import GUESS_LIMITS
from wordle_app.state.play import PlayState


def practice() -> rx.Component:
    return solo_page(practice_buttons(), practice_head())


@rx.memo
def practice_head() -> rx.Component:
    """The choice of size, which is fixed from the first guess."""
    length, rows = shown["length"], shown["max_guesses"]
    choices = rx.el.div(
        rx.el.select(
            rx.foreach(PlayState.lengths, lambda n: rx.el.option(f"{n} letters", value=n)),
            aria_label="Word length",
            custom_attrs={"value": length, **saves("practiceLength")},
        ),
        select(
            {number: f"{number} guesses" for number in GUESS_LIMITS},
            aria_label="Number of guesses",
            custom_attrs={
                "value": preferences["practiceGuesses"] | rows,
                **saves("practiceGuesses"),
            },
        ),
        class_name="buttons",
    )
    mode = rx.cond(shown["difficulty"] == "normal", "", f" · {shown['difficulty']} mode")
    fixed = rx.el.p(f"Practice · {length} letters", mode, class_name="hint")
    started = is_over | (shown["guesses"].to(list).length() > 0)
    return rx.cond(shown["loaded"], rx.cond(started, fixed, choices))


@rx.memo
def practice_buttons() -> rx.Component:
    playing = rx.fragment(
        rx.cond(PlayState.hint, rx.el.p(PlayState.hint, class_name="hint")),
        button("Hint", on_click=PlayState.ask_hint),
        button("Give up", on_click=PlayState.give_up),
    )
    finished = rx.fragment(result_button(), new_game_button("Play again"))
    return rx.cond(shown["loaded"], rx.cond(is_over, finished, playing))
