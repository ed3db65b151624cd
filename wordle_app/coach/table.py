"""Everything that a search looks up: the words, their clues and what the difficulty allows."""

from collections.abc import Iterable, Sequence

import numpy as np

from wordle_app.coach.feedback import (
    Clues,
    Indices,
    Words,
    clues_for,
    feedback_matrix,
    obeying,
    winning_clue,
)
from wordle_app.rules import Difficulty

Field = tuple[int, ...]
"""The answers still possible, as ascending indices into a table."""
Legal = Indices | None
"""The guesses that the difficulty allows, as ascending indices. None is all of them."""


class Table:
    """A feedback matrix whose first `answer_count` guesses are its answers.

    So one index names a word as an answer and as a guess. Ties go to the earlier guess.
    """

    def __init__(self, words: Words, answer_count: int, difficulty: Difficulty) -> None:
        self.words = words
        self.difficulty = difficulty
        self.field: Field = tuple(range(answer_count))
        self._answers = words.take(np.arange(answer_count))
        self._matrix = feedback_matrix(self._answers, words)
        self._win = winning_clue(words.length)
        self._columns: dict[str, int] = {}

    @classmethod
    def of(cls, answers: Sequence[str], guesses: Sequence[str], difficulty: Difficulty) -> "Table":
        """The table for two lists. Every answer may be guessed."""
        words = Words.of(list(dict.fromkeys([*answers, *guesses])))
        return cls(words, len(set(answers)), difficulty)

    def word(self, index: int) -> str:
        word = self.words.text[index]
        self._columns[word] = index
        return word

    def clues(self, field: Field, legal: Legal) -> Clues:
        """The [answer, guess] matrix for a position."""
        rows = self._matrix if len(field) == len(self.field) else self._matrix.take(field, axis=0)
        return rows if legal is None else rows.take(legal, axis=1)

    def clues_within(self, field: Field) -> Clues:
        """The [answer, guess] matrix when only the field's own words are guessed."""
        indices = np.array(field)
        return self._matrix[indices[:, None], indices]

    def split(self, field: Field, guess: str) -> dict[int, Field]:
        """The field by the clue that `guess` draws, leaving out the guess itself."""
        if guess in self._columns:
            clues = self._matrix[field, self._columns[guess]]
        else:
            clues = clues_for(guess, self._answers).take(field)
        return self._grouped(field, clues.tolist())

    def narrowed(self, legal: Legal, guess: str, clue: int) -> Legal:
        """The guesses that are still legal after a clue."""
        if self.difficulty is Difficulty.NORMAL:
            return None
        among = np.arange(len(self.words)) if legal is None else legal
        strictly = self.difficulty is Difficulty.STRICT
        return obeying(self.words, among, guess, clue, strictly=strictly)

    def _grouped(self, field: Field, clues: Iterable[int]) -> dict[int, Field]:
        groups: dict[int, list[int]] = {}
        for word, clue in zip(field, clues, strict=True):
            groups.setdefault(clue, []).append(word)
        groups.pop(self._win, None)
        return {clue: tuple(group) for clue, group in groups.items()}
