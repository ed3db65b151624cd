"""The mode of `wordle_game(...)`: a given word, with guesses kept in the tab's state alone."""

import asyncio
import inspect
import logging
import secrets
import time
from dataclasses import dataclass
from typing import Any, ClassVar

import reflex as rx
from reflex.event import EventSpec

from wordle_app.messages import Message
from wordle_app.rules import Game, GameResult, Status
from wordle_app.state.game import NOT_IN_LIST, GameState
from wordle_app.state.report import Report
from wordle_app.words import Dictionary

logger = logging.getLogger(__name__)

LOOK_UP_SECONDS = 8
"""Bounds a dictionary that has no time-out of its own."""


@dataclass(frozen=True)
class Setup:
    game: Game
    dictionary: Dictionary | None = None
    on_game_end: Any = None


class EmbeddedState(GameState, mixin=True):
    # A class variable is neither compiled into the page nor pickled with the state.
    _setup: ClassVar[Setup]

    _unchecked: str = ""
    _check_deadline: float = 0.0

    @rx.event(background=True)
    async def look_up(self) -> Any:
        """Check the submitted word, leaving the rest of the app free to handle events."""
        async with self:
            word, self._unchecked = self._unchecked, ""
            deadline = self._check_deadline
        if not word:
            return None
        found = await self._is_word(word)
        async with self:
            if not self.checking or self._check_deadline != deadline:
                return None
            self._end_check()
            if found:
                return self._play(word)
            if found is None:
                self._tell(Message("Couldn't check that word. Try again"))
            else:
                self._tell(NOT_IN_LIST, shake=True)
        return None

    async def _load(self, page: Report) -> bool:
        start = self._setup.game
        if self.checking and time.time() > self._check_deadline:
            self._end_check()  # the worker that was looking the word up has died
        # Nothing yet, or a game left over from before the app was given another word.
        blank = (self._answer, self.max_guesses) != (start.answer, start.max_guesses)
        if page.puzzle and (blank or (self.stream == page.stream and self.acked < page.acked)):
            self._show(await self._replayed(page.guesses), page.puzzle)
        elif blank or (page.wants_new_game and self.status != Status.PLAYING):
            self._show(start, f"embedded/{secrets.token_hex(4)}")
        return True

    async def _submit(self, word: str, keystroke: str) -> Any:
        if self._setup.dictionary is None or word == self._answer:
            return self._play(word)
        self.checking = True
        self._unchecked = word
        self._check_deadline = time.time() + LOOK_UP_SECONDS + 1
        return type(self).look_up

    def _end_check(self) -> None:
        self.checking = False
        self.checks += 1

    def _play(self, word: str) -> Any:
        game = self._game().play(word)
        self._show(game, self.puzzle)
        self._row_played()
        if not game.over:
            return None
        result = GameResult(won=game.status is Status.WON, guess_count=len(game.guesses))
        return _events(self._setup.on_game_end, result)

    async def _replayed(self, words: tuple[str, ...]) -> Game:
        """The game that an open page still shows after the server has lost it, scored afresh."""
        game = self._setup.game
        found = await asyncio.gather(*map(self._is_word, words))
        for word, is_word in zip(words, found, strict=True):
            if is_word is False or game.refusal(word):
                break
            game = game.play(word)
        return game

    async def _is_word(self, word: str) -> bool | None:
        """None if the dictionary failed."""
        if self._setup.dictionary is None or word == self._setup.game.answer:
            return True
        try:
            async with asyncio.timeout(LOOK_UP_SECONDS):
                return bool(await self._setup.dictionary.contains(word))
        except Exception as error:
            logger.warning("The dictionary failed: %r", error)
            return None


def _events(callback: Any, result: GameResult) -> list[Any]:
    """Call an event handler, or a lambda, with as much of the result as it takes."""
    if callback is None:
        return []
    if isinstance(callback, list | tuple):
        return [event for each in callback for event in _events(each, result)]
    if isinstance(callback, EventSpec):
        return [callback]
    if isinstance(callback, rx.EventHandler):
        takes = len(inspect.signature(callback.fn).parameters) - bool(callback.state)
    else:
        takes = len(inspect.signature(callback).parameters)
    arguments = ((), (result,), (result.won, result.guess_count))[min(takes, 2)]
    return _events(callback(*arguments), result)
