"""A strategy for a whole answer list: the search, widened until it is exact or out of budget."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass

from wordle_app.coach.search import OutOfEffort, Plays, Position, Search
from wordle_app.coach.table import Table

Progress = Callable[[str, int], None]
"""Told the name of the pass over the answers, and how many of them it has played."""

BUDGET = 3_000_000_000
"""In the search's units of effort: some seconds."""
_WIDENING = 4
_PENALTY = 1 << 30
"""So large that no saving in guesses is worth a lost game."""


@dataclass(frozen=True)
class Solution:
    """How a strategy plays every answer."""

    plays: Plays
    optimal: bool = False
    """Proven: no strategy with the given opener, or with any if none was given, is better."""

    @property
    def games(self) -> int:
        return len(self.plays)

    @property
    def total(self) -> int:
        return sum(map(len, self.plays.values()))

    @property
    def worst(self) -> int:
        return max(map(len, self.plays.values()))

    @property
    def opener(self) -> str:
        return next(iter(self.plays.values()))[0]

    def lost(self, rows: int) -> int:
        return sum(len(guesses) > rows for guesses in self.plays.values())


@dataclass
class _Branch:
    """The best strategy found so far for one position."""

    position: Position
    plays: Plays
    cost: float = math.inf
    proven: bool = False


def solve(
    table: Table,
    rows: int,
    opener: str | None = None,
    *,
    budget: float = BUDGET,
    progress: Progress = lambda name, done: None,
) -> Solution:
    """Lose as few games as possible within `rows`, then use as few guesses as possible.

    Choosing an opener, playing on from it and retrying lost games each get the budget.
    """
    start = Position(table.field, rows)
    found: Plays = {}
    if opener is None:
        whole = _Branch(start, {})
        _improve(table, [whole], budget, lambda name, done: progress(f"Opener, {name}", done))
        solution = Solution(dict(sorted(whole.plays.items())), whole.proven)
        if whole.proven:
            return solution
        opener, found = solution.opener, whole.plays

    branches = [_Branch(after, {}) for after in Search(table, 1, _PENALTY).after(start, opener)]
    _improve(table, branches, budget, progress)
    losing = [branch for branch in branches if branch.cost >= _PENALTY]
    _improve(table, losing, budget, lambda name, done: progress(f"Losses, {name}", done))
    plays = {word: (opener,) for word in map(table.word, table.field) if word == opener}
    for branch in branches:
        own = {word: (opener, *guesses) for word, guesses in branch.plays.items()}
        # Choosing the opener may have searched this branch more widely than the budget just did.
        earlier = {word: found[word] for word in own} if found else own
        plays |= min(own, earlier, key=lambda option: _cost(option, rows))
    proven = not found and all(branch.proven for branch in branches)
    return Solution(dict(sorted(plays.items())), proven)


def _improve(table: Table, branches: list[_Branch], budget: float, progress: Progress) -> None:
    width = 1
    with contextlib.suppress(OutOfEffort):
        while not all(branch.proven for branch in branches):
            done = len(table.field) - sum(len(branch.position.field) for branch in branches)
            progress(f"width {width}", done)
            for branch in branches:
                if not branch.proven:
                    # The first pass must finish, or there would be no strategy at all.
                    search = Search(table, width, _PENALTY, budget if width > 1 else math.inf)
                    _search(search, branch)
                    budget -= search.effort
                done += len(branch.position.field)
                progress(f"width {width}", done)
            width *= _WIDENING


def _search(search: Search, branch: _Branch) -> None:
    cost = search.cost(branch.position, limit=branch.cost)
    proven = search.exhaustive
    if cost < branch.cost:
        branch.plays, branch.cost = search.plays(branch.position), cost
    branch.proven = proven


def _cost(plays: Plays, rows: int) -> int:
    return sum(len(play) if len(play) <= rows else rows + 1 + _PENALTY for play in plays.values())
