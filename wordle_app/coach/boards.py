"""The coach for several boards. No search could cover them, so it looks one guess ahead."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from wordle_app.coach import scores
from wordle_app.coach.feedback import Indices, Words, clues_for, feedback_matrix, winning_clue
from wordle_app.coach.groups import entropies
from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.pool import SAMPLE, Pool, sample
from wordle_app.coach.reasons import praise, tells_more, with_pick
from wordle_app.coach.report import EVEN_LUCK, TOP_SCORE, Hint, Report, RowReport
from wordle_app.messages import Message
from wordle_app.rules import Boards, Difficulty, Marks

SOLVING_BITS = 4
"""What solving a board is worth, beside what a guess tells."""
URGENT_BITS = 1000
"""The same, once there is no guess to spare."""
UNFAMILIAR = 30
"""The most words of a field outside the answer list that are tried as guesses."""

Gains = NDArray[np.float32]
"""For each guess: the bits that it tells of a board, and its chance of solving it."""


class BoardsAdviser:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._familiar = pool.words.take(sample(np.arange(pool.familiar), SAMPLE))
        self._field = lru_cache(maxsize=512)(self._field_after)
        self._familiar_gains = lru_cache(maxsize=256)(self._gains_by_key)

    def hint(self, game: Boards) -> Hint:
        """`words_left` is of the board that is nearest to solved."""
        fields = self._fields(game)
        guess = self.best(game)
        unsolved = [n for n, word in enumerate(game.answers, 1) if word not in game.guesses]
        left, board = min(zip(map(len, fields), unsolved, strict=True))
        return Hint(max(1, left), guess, self._could_solve(guess, fields), board)

    def report(self, game: Boards) -> Report:
        rows = [
            self._row(replace(game, guesses=game.guesses[:at], forfeited=False), guess)
            for at, guess in enumerate(game.guesses)
        ]
        return Report.of(game.answer, rows, self.play(game.answers).guesses)

    def play(self, answers: tuple[str, ...]) -> Boards:
        """The coach's own game."""
        game = Boards(answers)
        while not game.over and (guess := self.best(game)):
            game = game.play(guess)
        return game

    def best(self, game: Boards) -> str:
        """Empty if the clues have ruled out every word that the coach knows."""
        fields = [field for field in self._fields(game) if len(field)]
        if not fields:
            return ""
        # A word that is certain must be played anyway, and tells of the other boards for nothing.
        certain = [field[0] for field in fields if len(field) == 1]
        beyond = [sample(each, UNFAMILIAR) for each in fields if each[-1] >= self._pool.familiar]
        extra = self._pool.words.take(np.unique(np.concatenate([certain, *beyond])).astype(np.intp))
        words, worths = extra.text, self._worths(game, extra)
        if certain:
            among = np.isin(words, self._pool.words.text[certain])
            words, worths = words[among], worths[among]
        elif len(self._familiar):
            gains = sum(self._familiar_gains(field.tobytes()) for field in fields)
            words = np.concatenate([self._familiar.text, words])
            worths = np.concatenate([_weights(game) @ gains, worths])
        return words[np.argmax(worths)]

    def _row(self, before: Boards, guess: str) -> RowReport:
        after, fields = before.play(guess), self._fields(before)
        best = self.best(before) or guess
        played, most = self._worths(before, Words.of([guess, best]))
        skill = (
            TOP_SCORE if played >= most else min(TOP_SCORE - 1, round(TOP_SCORE * played / most))
        )
        left = tuple(
            0 if board.answer in board.guesses else max(1, len(self._field(tuple(board.history))))
            for board in after.games
        )
        was_open = [at for at, word in enumerate(before.answers) if word not in before.guesses]
        lucks = [
            self._luck(field, guess, left[at])
            for at, field in zip(was_open, fields, strict=True)
            if len(field) > 1
        ]
        if skill == TOP_SCORE:
            said = praise(guess, best)
        elif self._could_solve(best, [field for field in fields if len(field) == 1]):
            said = Message("{pick} was certain to solve a board.", pick=best)
        else:
            said = tells_more(best)
        return RowReport(
            guess=guess,
            marks=(),
            words_before=max(1, *map(len, fields)),
            words_after=max(1, *left),
            remaining=(),
            skill=skill,
            luck=round(fmean(lucks or [EVEN_LUCK])),
            best=best,
            why=with_pick(said, possible=self._could_solve(best, fields)),
            boards_left=left,
        )

    def _luck(self, field: Indices, guess: str, left: int) -> int:
        words = self._pool.words.take(field)
        return scores.luck(
            scores.words_left(clues_for(guess, words), winning_clue(words.length)), left
        )

    def _fields(self, game: Boards) -> list[Indices]:
        """Of the unsolved boards."""
        unsolved = (board for board in game.games if board.answer not in board.guesses)
        return [self._field(tuple(board.history)) for board in unsolved]

    def _field_after(self, history: tuple[tuple[str, Marks], ...]) -> Indices:
        return self._pool.field(Knowledge(0, Difficulty.NORMAL, history))

    def _could_solve(self, guess: str, fields: Sequence[Indices]) -> bool:
        return any(guess in self._pool.words.text[field] for field in fields)

    def _worths(self, game: Boards, guesses: Words) -> NDArray[np.floating]:
        if not len(guesses):
            return np.zeros(0)
        gains = (self._gains(field, guesses) for field in self._fields(game) if len(field))
        return _weights(game) @ sum(gains, np.zeros((2, len(guesses))))

    def _gains_by_key(self, field: bytes) -> Gains:
        return self._gains(np.frombuffer(field, np.intp), self._familiar)

    def _gains(self, field: Indices, guesses: Words) -> Gains:
        clues = feedback_matrix(self._pool.words.take(sample(field, SAMPLE)), guesses)
        solves = np.mean(clues == winning_clue(guesses.length), axis=0)
        return np.array([entropies(clues), solves], np.float32)


def _weights(game: Boards) -> NDArray[np.float64]:
    unsolved = len(set(game.answers) - set(game.guesses))
    spare = game.max_guesses - len(game.guesses) - unsolved
    return np.array([1, SOLVING_BITS if spare > 0 else URGENT_BITS], np.float64)
