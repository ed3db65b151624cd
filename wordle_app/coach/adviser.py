"""The coach's choice of guess, and its view of any other, from the clues alone."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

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
CONTENDERS = 64
"""The most guesses that are searched for the turn being judged."""
_BUDGET = 35_000_000
"""In the search's units of effort. No new contender is taken up once it is spent."""
_OPENING_BUDGET = 250_000_000
"""Larger, because every game shares its opening."""
_NEGLIGIBLE = 1 / 200
"""A difference in mean guesses that is worth less than half a point of skill."""


class Adviser:
    """Remembers its results. Each depends only on its arguments, never on what was asked before."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.best = lru_cache(maxsize=1024)(self._best)
        self.outlook = lru_cache(maxsize=1024)(self._judge)

    def _best(self, known: Knowledge) -> Outlook:
        """The guess to play. At least one word must fit the clues."""
        search, position, familiar = _search(self.pool, known)
        ranked, bounds = search.ranked(position)
        tolerance = int(len(position.field) * _NEGLIGIBLE)
        budget = search.effort + (_BUDGET if known.history else _OPENING_BUDGET)

        # Familiar words go first and an unfamiliar one has to beat them. Each kind gets half of
        # the budget, and at least one try.
        best, best_cost = "", np.inf
        for is_familiar, spendable in ((True, budget // 2), (False, budget)):
            limit = best_cost - tolerance
            contenders = np.flatnonzero(familiar[ranked] == is_familiar)[: CONTENDERS // 2]
            for tried, rank in enumerate(contenders):
                if bounds[rank] >= limit or (tried and search.effort > spendable):
                    break
                guess = search.table.word(int(ranked[rank]))
                cost = search.cost_of(position, guess, limit)
                if cost < limit:
                    best, best_cost, limit = guess, cost, cost
        return _outlook(search, position, best, best_cost)

    def _judge(self, known: Knowledge, guess: str) -> Outlook:
        best = self.best(known)
        if guess == best.guess:
            return best
        # On the last row all possible answers are equal, even those that a sample would leave out.
        if known.rows_left == 1 and guess in self.pool.words.text[self.pool.field(known)]:
            return replace(best, guess=guess)
        search, position, _ = _search(self.pool, known)
        return _outlook(search, position, guess, search.cost_of(position, guess))


@lru_cache(maxsize=1)
def _search(pool: Pool, known: Knowledge) -> tuple[Search, Position, NDArray[np.bool_]]:
    """Kept just long enough for the player's guess to reuse the work on the coach's."""
    table, familiar = pool.table(known)
    width = FOUR_LETTER_WIDTH if pool.words.length == 4 else WIDTH
    return Search(table, width, PENALTY), Position(table.field, known.rows_left), familiar


def _outlook(search: Search, position: Position, guess: str, cost: float) -> Outlook:
    size, lost = len(position.field), search.losses(position, guess)
    return Outlook(guess, cost, (cost - PENALTY * lost) / size, 1 - lost / size)
