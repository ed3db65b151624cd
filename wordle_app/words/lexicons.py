"""The bundled word lists."""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from wordle_app.rules.game import WORD_LENGTHS

_DATA = Path(__file__).parent / "data" / "en"


@dataclass(frozen=True)
class Lexicon:
    """The words of one length, upper-case and sorted. Every answer is among the guesses."""

    length: int
    answers: tuple[str, ...] = field(repr=False)
    guesses: tuple[str, ...] = field(repr=False)

    def __contains__(self, word: object) -> bool:
        """Is it an accepted guess, in any letter case?"""
        # Without the ASCII check, upper() would turn "claß" into CLASS.
        if not isinstance(word, str) or not word.isascii():
            return False
        word = word.upper()
        index = bisect_left(self.guesses, word)
        return self.guesses[index : index + 1] == (word,)


def lexicon(length: int = 5) -> Lexicon:
    """The bundled words of this length, read once."""
    if not isinstance(length, int) or length not in WORD_LENGTHS:
        raise ValueError(
            f"There is no word list for length {length!r}: "
            f"length must be a whole number from {WORD_LENGTHS[0]} to {WORD_LENGTHS[-1]}"
        )
    return _load(length)


@cache
def _load(length: int) -> Lexicon:
    return Lexicon(length, _read(f"answers-{length}.txt"), _read(f"guesses-{length}.txt"))


def _read(name: str) -> tuple[str, ...]:
    return tuple((_DATA / name).read_text("ascii").upper().split())
