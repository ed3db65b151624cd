"""Which guesses the clues so far allow."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from wordle_app.messages import Message, Ordinal, Spelled
from wordle_app.rules.language import Language, as_language, capitals
from wordle_app.rules.scoring import History, Mark

Rows = Sequence[tuple[str, Sequence[str]]]


class Difficulty(StrEnum):
    """How closely a guess must follow the clues."""

    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"

    def objection(self, guess: str, rows: Rows) -> Message | None:
        """Why this difficulty refuses `guess`, or None. The words are normalised."""
        if self is Difficulty.NORMAL:
            return None
        unused = _unused_clue(guess, rows)
        return unused or (_ruled_out(guess, rows) if self is Difficulty.STRICT else None)

    def violation(
        self, guess: str, history: History, language: Language | str | None = None
    ) -> str | None:
        """The objection in English, for words in any letter case."""
        as_tiles = capitals if language is None else as_language(language).normalise
        rows = [(as_tiles(word), marks) for word, marks in history]
        message = self.objection(as_tiles(guess), rows)
        return str(message) if message else None


def hard_mode_violation(
    guess: str, history: History, language: Language | str | None = None
) -> str | None:
    """Why hard mode refuses `guess`, or None.

    Greens stay in place, and a letter revealed N times must be used N times.
    """
    return Difficulty.HARD.violation(guess, history, language)


def strict_mode_violation(
    guess: str, history: History, language: Language | str | None = None
) -> str | None:
    """Why strict mode refuses `guess`, or None. It allows only what could be the answer."""
    return Difficulty.STRICT.violation(guess, history, language)


def _unused_clue(guess: str, rows: Rows) -> Message | None:
    needed: Counter[str] = Counter()
    for word, marks in rows:
        for at, (letter, mark) in enumerate(zip(word, marks, strict=True)):
            if mark == Mark.CORRECT and guess[at : at + 1] != letter:
                place = Ordinal(at + 1)
                return Message("{place} letter must be {letter}", place=place, letter=letter)
        needed |= _revealed(word, marks)
    for letter, count in needed.items():
        if guess.count(letter) < count:
            return Message(
                "Guess must contain {letter}",
                "Guess must contain {count} {letter}s",
                count=Spelled(count),
                letter=letter,
            )
    return None


def _ruled_out(guess: str, rows: Rows) -> Message | None:
    for word, marks in rows:
        revealed = _revealed(word, marks)
        for at, (letter, mark) in enumerate(zip(word, marks, strict=True)):
            most = revealed[letter]
            if mark == Mark.ABSENT and guess.count(letter) > most:
                if most == 0:
                    return Message("Guess can't contain {letter}", letter=letter)
                return Message(
                    "Guess can't contain more than {count} {letter}",
                    "Guess can't contain more than {count} {letter}s",
                    count=Spelled(most),
                    letter=letter,
                )
            if mark != Mark.CORRECT and guess[at : at + 1] == letter:
                place = Ordinal(at + 1)
                return Message("{place} letter can't be {letter}", place=place, letter=letter)
    return None


def _revealed(word: str, marks: Sequence[str]) -> Counter[str]:
    return Counter(letter for letter, mark in zip(word, marks, strict=True) if mark != Mark.ABSENT)
