"""Which guesses the clues so far allow."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from wordle_app.rules.scoring import History, Mark
from wordle_app.rules.wording import ordinal, spelled


def hard_mode_violation(guess: str, history: History) -> str | None:
    """Why hard mode refuses `guess`, or None.

    Greens stay in place, and a letter revealed N times must be used N times.
    """
    guess = guess.upper()
    needed: Counter[str] = Counter()
    for word, marks in _rows(history):
        for place, (letter, mark) in enumerate(zip(word, marks, strict=True)):
            if mark == Mark.CORRECT and guess[place : place + 1] != letter:
                return f"{ordinal(place + 1)} letter must be {letter}"
        needed |= _revealed(word, marks)
    for letter, count in needed.items():
        if guess.count(letter) < count:
            return f"Guess must contain {letter if count == 1 else _several(count, letter)}"
    return None


def strict_mode_violation(guess: str, history: History) -> str | None:
    """Why strict mode refuses `guess`, or None. It allows only what could be the answer."""
    guess, rows = guess.upper(), _rows(history)
    if message := hard_mode_violation(guess, rows):
        return message
    for word, marks in rows:
        revealed = _revealed(word, marks)
        for place, (letter, mark) in enumerate(zip(word, marks, strict=True)):
            most = revealed[letter]
            if mark == Mark.ABSENT and guess.count(letter) > most:
                if most == 0:
                    return f"Guess can't contain {letter}"
                return f"Guess can't contain more than {_several(most, letter)}"
            if mark != Mark.CORRECT and guess[place : place + 1] == letter:
                return f"{ordinal(place + 1)} letter can't be {letter}"
    return None


class Difficulty(StrEnum):
    """How closely a guess must follow the clues."""

    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"

    def violation(self, guess: str, history: History) -> str | None:
        """Why this difficulty refuses `guess`, or None."""
        if self is Difficulty.STRICT:
            return strict_mode_violation(guess, history)
        if self is Difficulty.HARD:
            return hard_mode_violation(guess, history)
        return None


def _rows(history: History) -> list[tuple[str, Sequence[str]]]:
    return [(word.upper(), marks) for word, marks in history]


def _revealed(word: str, marks: Sequence[str]) -> Counter[str]:
    return Counter(letter for letter, mark in zip(word, marks, strict=True) if mark != Mark.ABSENT)


def _several(count: int, letter: str) -> str:
    return f"{spelled(count)} {letter}{'' if count == 1 else 's'}"
