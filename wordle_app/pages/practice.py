"""`/practice`."""

import reflex as rx

from wordle_app.components.browser import preferences, saves
from wordle_app.components.echo import is_over, shown
from wordle_app.components.game import button, new_game_button
from wordle_app.components.hosted import difficulty_label, result_button, solo_page
from wordle_app.components.parts import select
from wordle_app.rules.game import GUESS_LIMITS
from wordle_app.state.hosted import HostedState


def practice() -> rx.Component:
    return solo_page(practice_strip(), practice_head())


@rx.memo
def practice_head() -> rx.Component:
    """Above the board, where a thumb aiming at a key can't give the game up."""
    buttons = rx.el.div(
        button("Hint", on_click=HostedState.ask_hint),
        button("Give up", on_click=HostedState.give_up),
        class_name="buttons",
    )
    return rx.cond(shown["loaded"] & ~is_over, buttons)


@rx.memo
def practice_strip() -> rx.Component:
    label = f"Practice · {shown['length']} letters{difficulty_label}"
    started = HostedState.hint | (shown["guesses"].to(list).length() > 0)
    playing = rx.cond(started, rx.el.p(HostedState.hint | label, class_name="hint"), _sizes())
    finished = rx.fragment(result_button(), new_game_button("Play again"))
    return rx.cond(shown["loaded"], rx.cond(is_over, finished, playing))


def _sizes() -> rx.Component:
    rows = preferences["practiceGuesses"] | shown["max_guesses"]
    return rx.fragment(
        rx.el.select(
            rx.foreach(HostedState.lengths, lambda n: rx.el.option(f"{n} letters", value=n)),
            aria_label="Word length",
            custom_attrs={"value": shown["length"], **saves("practiceLength")},
        ),
        select(
            {number: f"{number} guesses" for number in GUESS_LIMITS},
            aria_label="Number of guesses",
            custom_attrs={"value": rows, **saves("practiceGuesses")},
        ),
    )
