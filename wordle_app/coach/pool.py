"""The words of one game, and which of them the clues leave."""

from collections.abc import Sequence

import numpy as np

from wordle_app.coach.feedback import Indices, Words, clue_of, obeying
from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.table import Table
from wordle_app.coach.vocabulary import fit_guesses
from wordle_app.rules import Difficulty, Language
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
    """Every word that the coach knows: the answer list, other familiar words, then the rest."""

    def __init__(
        self, length: int, answers: Sequence[str] | None = None, language: Language | str = "en"
    ) -> None:
        bundled = lexicon(length, language).answers
        listed = answers or bundled
        if not (known := list(dict.fromkeys([*listed, *fit_guesses(length, language)]))):
            raise ValueError(f"The language has no words of {length} letters")
        self.words = Words.of(known)
        self.listed = len(set(listed))
        """Indices below this are on the answer list."""
        self.familiar = len({*listed, *bundled})
        """Indices below this are everyday words, or the host's own. It plays no others."""

    def field(self, known: Knowledge) -> Indices:
        """The listed answers that fit the clues or, once none does, any words that do."""
        listed = self._obeying(known, self.listed, strictly=True)
        return listed if len(listed) else self._obeying(known, len(self.words), strictly=True)

    def legal(self, known: Knowledge) -> Indices:
        """The familiar words that the difficulty allows."""
        if known.difficulty is Difficulty.NORMAL:
            return np.arange(self.familiar)
        return self._obeying(known, self.familiar, strictly=known.difficulty is Difficulty.STRICT)

    def table(self, known: Knowledge) -> Table:
        """Of the field and the legal guesses."""
        field = sample(self.field(known), SAMPLE)
        others = np.setdiff1d(self.legal(known), field, assume_unique=True)
        room = max(_OUTSIDERS, max(_GUESSES, _CELLS // len(field)) - len(field))
        if len(others) > room:
            others = self._most_promising(others, field, room)
        return Table(self.words.take(np.concatenate([field, others])), len(field), known.difficulty)

    def _obeying(self, known: Knowledge, count: int, *, strictly: bool) -> Indices:
        among = np.arange(count)
        for guess, marks in known.history:
            among = obeying(self.words, among, guess, clue_of(marks), strictly=strictly)
        return among

    def _most_promising(self, guesses: Indices, field: Indices, count: int) -> Indices:
        """The guesses whose letters, alone and in their places, come nearest to halving a field."""
        # For each set of places: whether it is non-empty, then whether it holds each place.
        masks = np.arange(256)
        features = np.array([masks > 0, *(masks >> place & 1 for place in range(8))], np.int64)
        promise = np.zeros(len(guesses), np.int64)
        for places in self.words.places.values():
            having = features @ np.bincount(places[field], minlength=256)
            promise += (having * (len(field) - having) @ features).take(places[guesses])
        return np.sort(guesses[np.argsort(-promise, kind="stable")[:count]])


def sample(indices: Indices, most: int) -> Indices:
    """All of them, or an even spread."""
    return indices if len(indices) <= most else indices[np.arange(most) * len(indices) // most]
