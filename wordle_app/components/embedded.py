"""`wordle_game(...)`, the game as a component for any Reflex app."""

import inspect
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import reflex as rx

from wordle_app.components.echo import is_over
from wordle_app.components.game import button, game, new_game_button
from wordle_app.components.text import t, worded
from wordle_app.messages import translator
from wordle_app.rules import Difficulty, Language, Puzzle
from wordle_app.rules.game import DEFAULT_GUESSES, DEFAULT_LENGTH
from wordle_app.rules.language import as_language
from wordle_app.state.callbacks import is_callback
from wordle_app.state.embedded import EmbeddedState
from wordle_app.state.game import alphabet_of
from wordle_app.state.report import MAX_GUESSES
from wordle_app.state.setup import Setup, WordFunction
from wordle_app.words import Dictionary, LexiconDictionary


def wordle_game(
    target_word: str | Puzzle | WordFunction,
    max_guesses: int = DEFAULT_GUESSES,
    on_game_end: Any = None,
    dictionary: Dictionary | None = None,
    *,
    on_guess: Any = None,
    play_again: bool = True,
    difficulty: Difficulty | str = Difficulty.NORMAL,
    language: Language | str = "en",
    locale: str | None = None,
    messages: Mapping[str, Any] | None = None,
    **props: Any,
) -> Any:
    """A complete game. Each call makes an independent one, whose `.State.new_game` starts the next.

    Args:
        target_word: The answer, of 2 to 12 letters, or a `Puzzle`, or a function of the user's
            State that gives either for each new game. It stays on the server.
        max_guesses: The number of rows, 1 to 20.
        on_game_end: An event handler, called once a game with a `GameResult`.
        dictionary: Checks the guesses. Without one, any letters are a guess.
        on_guess: An event handler, called with each word played and its marks.
        play_again: Whether a finished game shows that button.
        difficulty: "normal", "hard" or "strict".
        language: Of the words: a bundled language's code, or a `Language`.
        locale: Of the interface, if that differs.
        messages: Your own wording of any message, by its English text.
        **props: `id`, `class_name` and style props.

    Raises:
        ValueError: If an argument can't be used. The message names it.
    """
    if type(max_guesses) is not int or not 1 <= max_guesses <= MAX_GUESSES:
        raise ValueError(
            f"max_guesses must be a whole number from 1 to {MAX_GUESSES}, not {max_guesses!r}"
        )
    if difficulty not in list(Difficulty):
        raise ValueError(f"difficulty must be normal, hard or strict, not {difficulty!r}")
    for name, callback in (("on_game_end", on_game_end), ("on_guess", on_guess)):
        if not is_callback(callback):
            raise ValueError(f"{name} must be an event handler, such as MyState.finished")
    with _naming("language"):
        language = as_language(language)
    setup = Setup(
        target=target_word,
        max_guesses=max_guesses,
        difficulty=Difficulty(difficulty),
        language=language,
        translator=translator(locale or language.code, messages),
        dictionary=_checked_dictionary(dictionary, language),
        play_again=play_again,
        on_guess=on_guess,
        on_game_end=on_game_end,
    )
    with _naming("target_word"):
        length = _first_length(setup)
    return WordleGame.create(setup=setup, length=length, **props)


@contextmanager
def _naming(argument: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{argument}: {error}") from None


def _checked_dictionary(given: Any, language: Language) -> Dictionary | None:
    if given is not None and (isinstance(given, type) or not isinstance(given, Dictionary)):
        raise ValueError("dictionary must be an object with a method `async contains(word)`")
    unbound = type(given) is LexiconDictionary and given.language is None
    return LexiconDictionary(language) if unbound else given


def _first_length(setup: Setup) -> int:
    """The board's width until the game has loaded."""
    target = setup.target
    if isinstance(target, rx.Var | rx.EventHandler):
        raise ValueError("the browser can see a Var or call a handler. Give text or a function")
    if not callable(target):
        return len(setup.checked(target).word)
    try:
        inspect.signature(target).bind(None)
    except TypeError:
        raise ValueError("the function must take one argument, the user's State") from None
    return DEFAULT_LENGTH


@rx.memo
def play_again_button() -> rx.Component:
    return rx.cond(is_over, new_game_button(t("Play again")))


@rx.memo
def no_word() -> rx.Component:
    return rx.fragment(t("There is no word to play just now."))


@rx.memo
def try_again() -> rx.Component:
    return rx.fragment(t("Try again"))


class WordleGame(EmbeddedState, rx.ComponentState, mixin=True):
    @classmethod
    def get_component(cls, *children: Any, **props: Any) -> rx.Component:
        cls._setup = setup = props.pop("setup")
        failure = rx.fragment(
            rx.el.p(no_word(), role="alert"),
            button(try_again(), primary=True, on_click=cls.new_game),
        )
        buttons = rx.cond(cls.failed, failure, play_again_button() if setup.play_again else None)
        shown = game(
            cls,
            buttons=buttons,
            rows=setup.max_guesses,
            locked=cls.failed,
            alphabet=alphabet_of(setup.language),
            **props,
        )
        return worded(setup.translator, shown)
