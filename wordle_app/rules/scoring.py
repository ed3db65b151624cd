"""How a guess is marked against the answer."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from wordle_app.rules.language import Language, as_language, capitals


class Mark(StrEnum):
    """What one tile says about its letter."""

    CORRECT = "correct"
    PRESENT = "present"
    ABSENT = "absent"


Marks = tuple[Mark, ...]
History = Iterable[tuple[str, Sequence[str]]]
"""Earlier rows, as (word, marks) pairs. A mark is a `Mark` or its string value."""

_RANK: dict[str, int] = {Mark.ABSENT: 0, Mark.PRESENT: 1, Mark.CORRECT: 2}


def score_guess(guess: str, target: str, language: Language | str | None = None) -> Marks:
    """Mark each letter of `guess`, in any letter case and any spelling that `language` folds.

    Exact matches come first. A letter that the target holds N times earns at most N marks.
    """
    as_tiles = str.upper if language is None else as_language(language).normalise
    guess, target = as_tiles(guess), as_tiles(target)
    if len(guess) != len(target):
        raise ValueError(f"The guess has {len(guess)} letters but the target has {len(target)}")
    return score_tiles(guess, target)


def score_tiles(guess: str, target: str) -> Marks:
    """The same for two words that are normalised already."""
    unmatched = [wanted for letter, wanted in zip(guess, target, strict=True) if letter != wanted]
    marks = []
    for letter, wanted in zip(guess, target, strict=True):
        if letter == wanted:
            marks.append(Mark.CORRECT)
        elif letter in unmatched:
            unmatched.remove(letter)
            marks.append(Mark.PRESENT)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)


def letter_marks(history: History) -> dict[str, Mark]:
    """The best mark that each guessed letter has earned: correct > present > absent."""
    best: dict[str, Mark] = {}
    for word, marks in history:
        for letter, mark in zip(capitals(word), marks, strict=True):
            if letter not in best or _RANK[mark] > _RANK[best[letter]]:
                best[letter] = Mark(mark)
    return best
