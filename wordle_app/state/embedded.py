"""The mode of `wordle_game(...)`: the host's word, with guesses kept in the tab's state alone."""

import asyncio
import logging
import secrets
import time
from typing import Any, ClassVar

import reflex as rx

from wordle_app.messages import Message
from wordle_app.rules import Game, GameResult, Language, Puzzle, PuzzleId, Status
from wordle_app.state.callbacks import events_of
from wordle_app.state.game import NOT_IN_LIST, GameState
from wordle_app.state.report import Report
from wordle_app.state.setup import LOOK_UP_SECONDS, Setup

logger = logging.getLogger(__name__)


class EmbeddedState(GameState, mixin=True):
    # A class variable is neither compiled into the page nor pickled with the state.
    _setup: ClassVar[Setup]

    failed: rx.Field[bool] = rx.field(False)
    """The host's function gave no word."""

    _saved_as: str = ""
    """The id that the host gave the puzzle."""
    _unchecked: str = ""
    _check_deadline: float = 0.0

    @rx.event
    async def new_game(self) -> None:
        """Leave this game, finished or not, for the next."""
        await self._deal(again=bool(self.puzzle))

    @rx.event(background=True)
    async def look_up(self) -> Any:
        """Check the submitted word, leaving the rest of the app free to handle events."""
        async with self:
            word, self._unchecked = self._unchecked, ""
            deadline = self._check_deadline
        if not word:
            return None
        found = await self._setup.is_word(word)
        async with self:
            if not self.checking or self._check_deadline != deadline:
                return None
            self.checking = False
            if found:
                return await self._play(word)
            if found is None:
                self._tell(Message("Couldn't check that word. Try again"))
            else:
                self._tell(NOT_IN_LIST, shake=True)
        return None

    async def _load(self, page: Report) -> bool:
        if self.checking and time.time() > self._check_deadline:
            self.checking = False  # the worker that was looking the word up has died
        same_page = self.stream == page.stream
        if self.failed and same_page:
            return True  # asking again is up to the player
        if self._is_blank():
            if await self._deal(again=False) and page.puzzle:
                await self._catch_up(page)
        elif page.puzzle and same_page and self.acked < page.acked:
            await self._catch_up(page)
        elif page.wants_new_game and self.status != Status.PLAYING and self._setup.play_again:
            await self._deal(again=True)
        return True

    async def _submit(self, word: str, keystroke: str) -> Any:
        if self._setup.dictionary is None or word == self._answer:
            return await self._play(word)
        self.checking = True
        self._unchecked = word
        self._check_deadline = time.time() + LOOK_UP_SECONDS + 1
        return type(self).look_up

    def _language(self) -> Language:
        return self._setup.language

    def _say(self, message: Message) -> str:
        return self._setup.translator.say(message)

    def _is_blank(self) -> bool:
        """There is no game yet, or one left over from before the app was changed."""
        setup = self._setup
        word = self._answer if callable(setup.target) else setup.checked(setup.target).word
        return not self._answer or (self._answer, self.max_guesses) != (word, setup.max_guesses)

    async def _deal(self, *, again: bool) -> bool:
        self.row, self.notice, self.checking = "", None, False
        try:
            puzzle = await self._setup.next_puzzle(self, again=again)
        except Exception:
            logger.exception("wordle_game got no word that it can play")
            self.failed, self.puzzle, self._answer = True, "", ""
            self.guesses, self.status = (), Status.PLAYING.value
            return False
        self.failed, self._saved_as = False, puzzle.id
        self._show(self._setup.game_of(puzzle), str(PuzzleId("embedded", secrets.token_hex(8))))
        return True

    async def _catch_up(self, page: Report) -> None:
        """Go on with the game that an open page still shows after the server has lost it.

        The host's function may have moved on to another word, and then the colours won't match.
        """
        saved = len(self.guesses)
        if page.guesses[:saved] != self.guesses[: len(page.guesses)]:
            return
        game = self._setup.game_of(Puzzle(self._answer, self.guesses))
        unsaved = page.guesses[saved:]
        found = await asyncio.gather(*map(self._setup.is_word, unsaved))
        for word, is_word in zip(unsaved, found, strict=True):
            known = is_word is not False or word == game.answer
            if not known or not self._setup.language.spells(word) or game.objection(word):
                break
            game = game.play(word)
        marks = [list(marks) for _, marks in game.history[: len(page.guesses)]]
        if marks == page.marks or not callable(self._setup.target):
            self._show(game, page.puzzle)

    async def _play(self, word: str) -> Any:
        game = self._setup.game_of(Puzzle(self._answer, self.guesses)).play(word)
        self._show(game, self.puzzle)
        self._row_played()
        scored = (word, [mark.value for mark in game.history[-1][1]])
        events = await events_of(self, self._setup.on_guess, lambda takes: scored[:takes])
        if game.over:
            result = self._result(game)
            offers = ((), (result,), (result.won, result.guess_count))
            events += await events_of(
                self, self._setup.on_game_end, lambda takes: offers[min(takes, 2)]
            )
        return events or None

    def _result(self, game: Game) -> GameResult:
        name = self._saved_as or PuzzleId.stored(self.puzzle).subject
        won = game.status is Status.WON
        return GameResult(won, len(game.guesses), game.answer, game.guesses, name)
