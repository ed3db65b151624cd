"""`wordle_game(...)`, the game as a component for any Reflex app."""

from typing import Any

import reflex as rx
from reflex.event import EventSpec

from wordle_app.components.echo import is_over
from wordle_app.components.game import game, new_game_button
from wordle_app.rules import Game, checked_word
from wordle_app.rules.game import DEFAULT_GUESSES
from wordle_app.state.embedded import EmbeddedState, Setup
from wordle_app.state.report import MAX_GUESSES, MAX_LENGTH
from wordle_app.words import Dictionary


def wordle_game(
    target_word: str,
    max_guesses: int = DEFAULT_GUESSES,
    on_game_end: Any = None,
    dictionary: Dictionary | None = None,
) -> rx.Component:
    """A complete game. Each call makes an independent one.

    Args:
        target_word: The answer, 2 to 12 letters from A to Z. It stays on the server.
        max_guesses: The number of rows, 1 to 20.
        on_game_end: An event handler, called once a game with a `GameResult`.
        dictionary: Checks the guesses. Without one, any letters are a guess.

    Raises:
        ValueError: If an argument can't be used. The message names it.
    """
    try:
        word = checked_word(target_word, range(2, MAX_LENGTH + 1))
    except ValueError as error:
        raise ValueError(f"target_word: {error}") from None
    if type(max_guesses) is not int or not 1 <= max_guesses <= MAX_GUESSES:
        raise ValueError(
            f"max_guesses must be a whole number from 1 to {MAX_GUESSES}, not {max_guesses!r}"
        )
    if dictionary is not None and (
        isinstance(dictionary, type) or not isinstance(dictionary, Dictionary)
    ):
        raise ValueError("dictionary must be an object with a method `async contains(word)`")
    for callback in on_game_end if isinstance(on_game_end, list | tuple) else [on_game_end]:
        if not (callback is None or callable(callback) or isinstance(callback, EventSpec)):
            raise ValueError("on_game_end must be an event handler, such as MyState.finished")
    return WordleGame.create(setup=Setup(Game(word, max_guesses), dictionary, on_game_end))


@rx.memo
def play_again() -> rx.Component:
    return rx.cond(is_over, new_game_button("Play again"))


class WordleGame(EmbeddedState, rx.ComponentState, mixin=True):
    @classmethod
    def get_component(cls, *children: Any, **props: Any) -> rx.Component:
        cls._setup = setup = props["setup"]
        length, rows = len(setup.game.answer), setup.game.max_guesses
        return game(cls, buttons=play_again(), length=length, rows=rows)
