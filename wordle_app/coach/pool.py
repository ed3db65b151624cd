"""The words of one game, and which of them the clues leave."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordle_app.coach.feedback import Indices, Words, clue_of, obeying
from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.table import Table
from wordle_app.coach.vocabulary import fit_guesses
from wordle_app.rules import Difficulty
from wordle_app.words import lexicon

SAMPLE = 2_800
"""A larger field is searched through an even sample of this many of its words."""
_CELLS = 600_000
"""The size that a table is trimmed towards. Time and memory are both in proportion to it."""
_GUESSES = 2_400
"""Trimming stops at this many guesses, as later rows need variety."""
_OUTSIDERS = 600
"""However large the field, this many guesses from outside it are kept."""


class Pool:
    """Every word that the coach may play: the answer list, other familiar words, then the rest."""

    def __init__(self, length: int, answers: Sequence[str] | None = None) -> None:
        bundled = lexicon(length).answers
        listed = answers or bundled
        self.words = Words.of(list(dict.fromkeys([*listed, *fit_guesses(length)])))
        self.listed = len(set(listed))
        """Indices below this are on the answer list."""
        self.familiar = len({*listed, *bundled})
        """Indices below this are everyday words, or the host's own."""

    def field(self, known: Knowledge) -> Indices:
        """The listed answers that fit the clues or, once none does, any words that do."""
        fitting = self._obeying(known, strictly=True)
        listed = fitting[fitting < self.listed]
        return listed if len(listed) else fitting

    def legal(self, known: Knowledge) -> Indices:
        if known.difficulty is Difficulty.NORMAL:
            return np.arange(len(self.words))
        return self._obeying(known, strictly=known.difficulty is Difficulty.STRICT)

    def table(self, known: Knowledge) -> tuple[Table, NDArray[np.bool_]]:
        """A table of the field and the legal guesses, and which of its guesses are familiar."""
        field = self.field(known)
        if len(field) > SAMPLE:
            field = field[np.arange(SAMPLE) * len(field) // SAMPLE]
        others = np.setdiff1d(self.legal(known), field, assume_unique=True)
        room = max(_OUTSIDERS, max(_GUESSES, _CELLS // len(field)) - len(field))
        if len(others) > room:
            others = self._most_promising(others, field, room)
        chosen = np.concatenate([field, others])
        return Table(self.words.take(chosen), len(field), known.difficulty), chosen < self.familiar

    def _obeying(self, known: Knowledge, *, strictly: bool) -> Indices:
        among = np.arange(len(self.words))
        for guess, marks in known.history:
            among = obeying(self.words, among, guess, clue_of(marks), strictly=strictly)
        return among

    def _most_promising(self, guesses: Indices, field: Indices, count: int) -> Indices:
        """The guesses whose letters, alone and in their places, come nearest to halving a field."""
        # For each set of places: whether it is non-empty, then whether it holds each place.
        masks = np.arange(256)
        features = np.array([masks > 0, *(masks >> place & 1 for place in range(8))], np.int64)
        promise = np.zeros(len(guesses), np.int64)
        for places in self.words.places:
            having = features @ np.bincount(places[field], minlength=256)
            promise += (having * (len(field) - having) @ features).take(places[guesses])
        order = np.argsort(-promise, kind="stable")
        # The very best, whatever they are; then familiar words, whose variety serves later rows.
        best, rest = np.split(order, [_OUTSIDERS // 2])
        rest = rest[np.argsort(guesses[rest] >= self.familiar, kind="stable")]
        return np.sort(guesses[np.concatenate([best, rest])[:count]])
