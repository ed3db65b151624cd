"""The coach's choice of guess, and its view of any other, from the clues alone."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.pool import Pool
from wordle_app.coach.scores import Outlook
from wordle_app.coach.search import Position, Search

WIDTH = 3
"""The shortlist for the turns after the one being judged."""
FOUR_LETTER_WIDTH = 2
"""Four letters tell little, so games are long and each extra guess multiplies the work."""
PENALTY = 20
"""What a lost game costs, in guesses. Finite, so that one word in thousands can't pick a guess."""
CONTENDERS = 32
"""The most guesses that are searched for the turn being judged."""
_BUDGET = 20_000_000
"""In the search's units of effort. No new contender is taken up once it is spent."""
_OPENING_BUDGET = 125_000_000
"""Larger, because every game shares its opening."""


class Adviser:
    """Remembers its results. Each depends only on its arguments, never on what was asked before."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.best = lru_cache(maxsize=1024)(self._best)
        self.outlook = lru_cache(maxsize=1024)(self._judge)

    def _best(self, known: Knowledge) -> Outlook:
        """The guess to play. At least one word must fit the clues."""
        search, position = _search(self.pool, known)
        ranked, bounds = search.ranked(position)
        budget = search.effort + (_BUDGET if known.history else _OPENING_BUDGET)
        best, best_cost = "", np.inf
        for index, bound in zip(ranked[:CONTENDERS], bounds, strict=False):
            if bound >= best_cost or (best and search.effort > budget):
                break
            guess = search.table.word(int(index))
            if (cost := search.cost_of(position, guess, best_cost)) < best_cost:
                best, best_cost = guess, cost
        return _outlook(search, position, best, best_cost)

    def _judge(self, known: Knowledge, guess: str) -> Outlook:
        best = self.best(known)
        if guess == best.guess:
            return best
        # On the last row all possible answers are equal, even those that a sample would leave out.
        if known.rows_left == 1 and guess in self.pool.words.text[self.pool.field(known)]:
            return replace(best, guess=guess)
        search, position = _search(self.pool, known)
        return _outlook(search, position, guess, search.cost_of(position, guess))


@lru_cache(maxsize=1)
def _search(pool: Pool, known: Knowledge) -> tuple[Search, Position]:
    """Kept just long enough for the player's guess to reuse the work on the coach's."""
    table = pool.table(known)
    width = FOUR_LETTER_WIDTH if pool.words.length == 4 else WIDTH
    return Search(table, width, PENALTY), Position(table.field, known.rows_left)


def _outlook(search: Search, position: Position, guess: str, cost: float) -> Outlook:
    size, lost = len(position.field), search.losses(position, guess)
    return Outlook(guess, cost, (cost - PENALTY * lost) / size, 1 - lost / size)
