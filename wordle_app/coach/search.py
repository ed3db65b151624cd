"""Branch-and-bound search for the guesses that finish a field soonest.

The cost of a strategy is the total of its guesses over every word in the field. A word that isn't
found within the rows costs one guess more than the rows, plus a penalty.

A guess that splits n words into g groups costs at least 3n - g, or one less if it could be the
answer: every word pays for this guess and the next, and all but one in each group pay for a third.
That bound both ranks the guesses and prunes them.
"""

import hashlib
import math
from dataclasses import dataclass, field

import numpy as np

from wordle_app.coach.feedback import Indices
from wordle_app.coach.groups import PAIRWISE_LIMIT, count_groups
from wordle_app.coach.table import Field, Legal, Table

Plays = dict[str, tuple[str, ...]]
"""The guesses that find each answer."""

_SMALL_FIELD = 16
"""Up to this size, one of a field's own words is often provably best, so they are tried first."""

# Effort stands in for time, so that a budget gives the same result on every machine. These weights
# make one unit very roughly a nanosecond.
_EFFORT_PER_SURVEY = 60_000
_EFFORT_PER_NARROWING = 40_000
_EFFORT_PER_SPLIT = 10_000
_EFFORT_PER_WORD = 700


class OutOfEffort(Exception):
    """The search has spent its budget."""


@dataclass(frozen=True, eq=False, slots=True)
class Position:
    """What is known before a guess."""

    field: Field
    rows: int
    legal: Legal = None


@dataclass(slots=True)
class _Node:
    """What the search has learned about a position."""

    floor: float
    """The least that it can cost; once `guess` is set, what it does cost."""
    guess: int | None = None
    position: Position | None = None
    shortlist: list[tuple[int, int]] = field(default_factory=list)
    """(bound, guess) pairs, lowest bound first."""


class Search:
    """Finds the cheapest strategy that plays one of the `width` best-ranked guesses at each turn.

    Results depend only on the table, the width and the penalty, not on earlier questions.
    """

    def __init__(self, table: Table, width: int, penalty: int, budget: float = math.inf) -> None:
        self.table = table
        self.effort = 0
        self.exhaustive = True
        """No guess that might have been better has been left off a shortlist."""
        self._width = width
        self._penalty = penalty
        self._budget = budget
        self._nodes: dict[tuple[Field, int, bytes], _Node] = {}
        self._obvious: dict[Field, tuple[int, int]] = {}

    def ranked(self, position: Position) -> tuple[Indices, Indices]:
        """Every useful legal guess, most promising first, and the least that each can cost."""
        size, legal = len(position.field), position.legal
        clues = self.table.clues(position.field, legal)
        self._spend(_EFFORT_PER_SURVEY + clues.shape[1] * (15 + size * _effort_per_cell(size)))
        groups = count_groups(clues)
        own = np.array(position.field) if legal is None else legal.searchsorted(position.field)
        merit = groups.copy()
        merit[own] += 1
        if position.rows == 1:
            # Only a word that could be the answer is worth playing, and any of them will do.
            order = own[np.argsort(-merit[own], kind="stable")]
            bounds = np.full(size, self._floor(size, 1))
        elif position.rows == 2:
            # One word in each group is found and the rest are lost, so these bounds are exact.
            order = np.argsort(-(merit + groups), kind="stable")[: np.count_nonzero(merit > 1)]
            lost = size - groups[order].astype(np.intp)
            bounds = 3 * size - merit[order].astype(np.intp) + self._penalty * lost
        else:
            order = np.argsort(-merit, kind="stable")[: np.count_nonzero(merit > 1)]
            bounds = 3 * size - merit[order].astype(np.intp)
        return order if legal is None else legal[order], bounds

    def cost(self, position: Position, limit: float = math.inf) -> float:
        """The cost of the best strategy. A result of `limit` or more is only a lower bound."""
        return self._solve(self._node(position), limit)

    def cost_of(self, position: Position, guess: str, limit: float = math.inf) -> float:
        """Like `cost`, when the first guess is given. It needn't be in the table."""
        size, rows = len(position.field), position.rows - 1
        self._spend(_EFFORT_PER_SPLIT + size * _EFFORT_PER_WORD)
        groups = self.table.split(position.field, guess)
        total = size + sum(self._floor(len(group), rows) for group in groups.values())
        if rows <= 1:
            return total
        # The floors of all the groups often rule the guess out before any is searched.
        unsolved = []
        for clue, group in sorted(groups.items(), key=lambda item: -len(item[1])):
            if total >= limit or len(group) <= 2:
                break
            node = self._obvious_node(group, rows) or self._surveyed_node(
                Position(group, rows, self.table.narrowed(position.legal, guess, clue))
            )
            total += node.floor - self._floor(len(group), rows)
            if node.guess is None:
                unsolved.append(node)
        for node in unsolved:
            if total >= limit:
                break
            others = total - node.floor
            total = others + self._solve(node, limit - others)
        return total

    def best(self, position: Position) -> str:
        """The first guess of the best strategy."""
        # Past the last row the game is lost, but it is still played out as fast as greed allows.
        node = self._node(
            position if position.rows > 0 else Position(position.field, 2, position.legal)
        )
        self._solve(node, math.inf)
        assert node.guess is not None
        return self.table.word(node.guess)

    def plays(self, position: Position, first: str | None = None) -> Plays:
        """The best strategy, played against every word in the field until it is found."""
        guess = first or self.best(position)
        plays: Plays = {}
        if guess in map(self.table.word, position.field):
            plays[guess] = (guess,)
        for after in self.after(position, guess):
            plays |= {word: (guess, *rest) for word, rest in self.plays(after).items()}
        return plays

    def losses(self, position: Position, guess: str) -> int:
        """How many words the best strategy from `guess` fails to find within the rows."""
        lost = 0
        for after in self.after(position, guess):
            size = len(after.field)
            if after.rows <= 1:
                lost += size - after.rows
            # Most groups are too small, or cost too little, to hide a loss.
            elif size > after.rows and self.cost(after) >= 2 * size + self._penalty:
                lost += self.losses(after, self.best(after))
        return lost

    def after(self, position: Position, guess: str) -> list[Position]:
        """The positions that `guess` can lead to, other than a win."""
        return [
            Position(
                group,
                position.rows - 1,
                # With two words left the best guess is one of them, which is always legal.
                self.table.narrowed(position.legal, guess, clue) if len(group) > 2 else None,
            )
            for clue, group in self.table.split(position.field, guess).items()
        ]

    def _floor(self, size: int, rows: int) -> int:
        """The least that any field of this size can cost; exact for two words, or one row."""
        if rows == 0:
            return size * (1 + self._penalty)
        return 2 * size - 1 + (self._penalty * (size - 1) if rows == 1 else 0)

    def _node(self, position: Position) -> _Node:
        return self._obvious_node(position.field, position.rows) or self._surveyed_node(position)

    def _obvious_node(self, words: Field, rows: int) -> _Node | None:
        """The solution, if one of the field's own words is provably best."""
        size = len(words)
        if size <= 2:
            return _Node(self._floor(size, rows), words[0])
        if size > _SMALL_FIELD:
            return None
        if words not in self._obvious:
            self._spend(_EFFORT_PER_SPLIT + size * _EFFORT_PER_WORD)
            counts = [len(set(clues)) for clues in self.table.clues_within(words).T.tolist()]
            self._obvious[words] = max(counts), words[counts.index(max(counts))]
        groups, guess = self._obvious[words]
        if groups == size or rows == 1:
            return _Node(self._floor(size, rows), guess)
        # A guess from outside the field costs at least 2n, so one unsplit pair is no worse.
        return _Node(2 * size, guess) if groups == size - 1 and rows >= 3 else None

    def _surveyed_node(self, position: Position) -> _Node:
        legal = b""
        if position.legal is not None:
            self._spend(_EFFORT_PER_NARROWING)
            legal = hashlib.sha256(position.legal.data).digest()
        key = (position.field, position.rows, legal)
        if key not in self._nodes:
            guesses, bounds = self.ranked(position)
            if position.rows <= 2:
                self._nodes[key] = _Node(int(bounds[0]), int(guesses[0]))
            else:
                # One more than the width, to tell whether the cut mattered.
                kept = slice(self._width + 1)
                shortlist = list(zip(bounds[kept].tolist(), guesses[kept].tolist(), strict=True))
                self._nodes[key] = _Node(shortlist[0][0], None, position, shortlist)
        return self._nodes[key]

    def _solve(self, node: _Node, limit: float) -> float:
        if node.position is None or node.floor >= limit:
            return node.floor
        for rank, (bound, guess) in enumerate(node.shortlist):
            if bound >= limit:
                break
            if rank == self._width:
                self.exhaustive = False
                break
            cost = self.cost_of(node.position, self.table.word(guess), limit)
            if cost < limit:
                limit, node.guess = cost, guess
        node.floor = limit
        if node.guess is not None:
            node.position, node.shortlist = None, []
        return node.floor

    def _spend(self, effort: int) -> None:
        self.effort += effort
        if self.effort > self._budget:
            raise OutOfEffort


def _effort_per_cell(size: int) -> int:
    return 1 + min(size, PAIRWISE_LIMIT) // 20
