"""The usual greedy solver, to measure the search against."""

import numpy as np

from wordle_app.coach.groups import entropies
from wordle_app.coach.search import Plays
from wordle_app.coach.solver import Solution
from wordle_app.coach.table import Field, Legal, Table


def entropy_baseline(table: Table, opener: str | None = None) -> Solution:
    """Always play the most informative guess, preferring one that could be the answer."""
    return Solution(dict(sorted(_plays(table, table.field, None, opener).items())))


def _plays(table: Table, field: Field, legal: Legal, guess: str | None = None) -> Plays:
    guess = guess or table.word(_most_informative(table, field, legal))
    plays: Plays = {guess: (guess,)} if guess in map(table.word, field) else {}
    for clue, group in table.split(field, guess).items():
        rest = _plays(table, group, table.narrowed(legal, guess, clue))
        plays |= {word: (guess, *guesses) for word, guesses in rest.items()}
    return plays


def _most_informative(table: Table, field: Field, legal: Legal) -> int:
    if len(field) <= 2:
        return min(field)
    own = entropies(table.clues_within(field))
    # Nothing beats telling every word apart, so the other guesses often needn't be looked at.
    if not np.isclose(own.max(), np.log2(len(field))):
        bits = entropies(table.clues(field, legal))
        if bits.max() > own.max():
            return int(bits.argmax() if legal is None else legal[bits.argmax()])
    return field[own.argmax()]
