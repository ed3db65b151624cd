"""The scoring rules, for many words at once.

A clue is a row of marks as one number: digit i in base three is the mark of letter i.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_app.rules import Mark

Clues = NDArray[np.unsignedinteger[Any]]
Indices = NDArray[np.intp]

_ABSENT, _PRESENT, _CORRECT = range(3)
_DIGITS = {Mark.ABSENT: _ABSENT, Mark.PRESENT: _PRESENT, Mark.CORRECT: _CORRECT}


@dataclass(frozen=True, eq=False)
class Words:
    """Words of one length and any alphabet, up to eight letters, laid out for array work."""

    length: int
    text: NDArray[np.object_]
    places: Mapping[str, NDArray[np.uint8]]
    """Bit i of `places[letter][word]` is set if the word has that letter in place i."""

    @classmethod
    def of(cls, words: Sequence[str]) -> "Words":
        length = len(words[0])
        codes = np.frombuffer("".join(words).encode("utf-32-le"), "<u4").reshape(-1, length)
        places = {
            chr(code): np.packbits(codes == code, axis=1, bitorder="little")[:, 0]
            for code in np.unique(codes)
        }
        return cls(length, np.array(words, dtype=object), places)

    def __len__(self) -> int:
        return len(self.text)

    def take(self, indices: Indices) -> "Words":
        places = {letter: each.take(indices) for letter, each in self.places.items()}
        return Words(self.length, self.text[indices], places)

    def places_of(self, letter: str) -> NDArray[np.uint8]:
        found = self.places.get(letter)
        return np.zeros(len(self), np.uint8) if found is None else found


def clue_of(marks: Iterable[Mark]) -> int:
    return sum(_DIGITS[mark] * 3**place for place, mark in enumerate(marks))


def winning_clue(length: int) -> int:
    return 3**length - 1


def clues_for(guess: str, answers: Words) -> Clues:
    """The clue that `guess` draws from each answer."""
    shares = _letter_shares(answers.length)
    clues = np.zeros(len(answers), shares.dtype)
    for letter, places in _places(guess).items():
        clues += shares[:, places].take(answers.places_of(letter))
    return clues


def feedback_matrix(answers: Words, guesses: Words) -> Clues:
    """The clue for every pair, indexed [answer, guess]."""
    shares = _letter_shares(answers.length)
    matrix = np.zeros((len(answers), len(guesses)), shares.dtype)
    for letter, in_answers in answers.places.items():
        columns = guesses.places_of(letter).astype(np.intp)
        # Answers that hold a letter in the same places earn the same marks for it.
        for places in set(in_answers.tolist()) - {0}:
            matrix[in_answers == places] += shares[places].take(columns)
    return matrix


def obeying(words: Words, among: Indices, guess: str, clue: int, *, strictly: bool) -> Indices:
    """Those of `among` that hard mode allows after this clue; `strictly`, that could be right."""
    digits = [clue // 3**place % 3 for place in range(words.length)]
    greens = sum(1 << place for place, digit in enumerate(digits) if digit == _CORRECT)
    shown = sum(1 << place for place, digit in enumerate(digits) if digit != _ABSENT)
    for letter, places in _places(guess).items():
        if strictly or places & shown:
            allowed = _allowed(places, places & greens, (places & shown).bit_count(), strictly)
            among = among[allowed.take(words.places_of(letter).take(among))]
    return among


def _places(word: str) -> dict[str, int]:
    places: dict[str, int] = {}
    for place, letter in enumerate(word):
        places[letter] = places.get(letter, 0) | 1 << place
    return places


@cache
def _letter_shares(length: int) -> Clues:
    """One letter's part of a clue, indexed [its places in the answer, its places in the guess].

    Letters are marked independently of each other, so a clue is the sum of these parts.
    """
    answer, guess = np.indices((2**length, 2**length))
    spare = np.bitwise_count(answer & ~guess).astype(int)
    shares = np.zeros_like(answer)
    for place in range(length):
        correct = (guess & answer) >> place & 1
        present = (guess & ~answer) >> place & 1 & (spare > 0)
        spare -= present
        shares += (_CORRECT * correct + _PRESENT * present) * 3**place
    return shares.astype(np.min_scalar_type(winning_clue(length)))


@cache
def _allowed(guessed: int, greens: int, shown: int, strictly: bool) -> NDArray[np.bool_]:
    """For each way of placing one letter in a word, whether its marks allow it."""
    places = np.arange(256)
    count = np.bitwise_count(places)
    if not strictly:
        return (places & greens == greens) & (count >= shown)
    some_were_grey = shown < guessed.bit_count()
    return (places & guessed == greens) & (count == shown if some_were_grey else count >= shown)
