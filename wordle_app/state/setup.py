"""What a host app gave `wordle_game(...)`, checked, and the games that it deals."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any

import reflex as rx

from wordle_app.messages import Translator
from wordle_app.rules import Difficulty, Game, Language, Puzzle, checked_word
from wordle_app.state.report import MAX_LENGTH
from wordle_app.words import Dictionary

logger = logging.getLogger(__name__)

WORD_LENGTHS = range(2, MAX_LENGTH + 1)
LOOK_UP_SECONDS = 8
"""Bounds a host's dictionary or function that has no time-out of its own."""

WordFunction = Callable[[Any], str | Puzzle | Awaitable[str | Puzzle]]


@dataclass(frozen=True)
class Setup:
    target: str | Puzzle | WordFunction
    max_guesses: int
    difficulty: Difficulty
    language: Language
    translator: Translator
    dictionary: Dictionary | None
    play_again: bool
    on_guess: Any
    on_game_end: Any

    async def next_puzzle(self, state: rx.State, *, again: bool) -> Puzzle:
        """Raises whatever the host's function does, or a ValueError if its word is no good."""
        if not callable(self.target):
            puzzle = self.checked(self.target)
            return Puzzle(puzzle.word) if again else puzzle
        async with asyncio.timeout(LOOK_UP_SECONDS):
            wanted = _state_wanted_by(self.target)
            given = self.target(await state.get_state(wanted) if wanted else state)
            return self.checked(await given if inspect.isawaitable(given) else given)

    def checked(self, given: Any) -> Puzzle:
        """With its words as tiles, or a ValueError that says why it can't be played."""
        puzzle = given if isinstance(given, Puzzle) else Puzzle(given)
        word = checked_word(puzzle.word, WORD_LENGTHS, self.language)
        if len(word) not in getattr(self.dictionary, "lengths", WORD_LENGTHS):
            raise ValueError(f"the dictionary has no words of {len(word)} letters")
        same = range(len(word), len(word) + 1)
        guesses = tuple(checked_word(guess, same, self.language) for guess in puzzle.guesses)
        if len(guesses) > self.max_guesses or word in guesses[:-1]:
            raise ValueError("there are guesses after the end of the game")
        return replace(puzzle, word=word, guesses=guesses, id=str(puzzle.id))

    def game_of(self, puzzle: Puzzle) -> Game:
        return Game(puzzle.word, self.max_guesses, self.difficulty, tuple(puzzle.guesses))

    async def is_word(self, word: str) -> bool | None:
        """None if the dictionary failed."""
        if self.dictionary is None:
            return True
        try:
            async with asyncio.timeout(LOOK_UP_SECONDS):
                return bool(await self.dictionary.contains(word))
        except Exception as error:
            logger.warning("The dictionary failed: %r", error)
            return None


def _state_wanted_by(function: WordFunction) -> type[rx.State] | None:
    """The State that its argument is annotated with. A plain function can't await one itself."""
    first = next(iter(inspect.signature(function).parameters.values()))
    wanted = first.annotation
    if isinstance(wanted, str):
        wanted = getattr(function, "__globals__", {}).get(wanted)
    own = isinstance(wanted, type) and issubclass(wanted, rx.State) and wanted is not rx.State
    return wanted if own else None
