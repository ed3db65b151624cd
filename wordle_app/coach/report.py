"""What the coach says about a game. Plain values, so that a server can hold them without NumPy."""

from dataclasses import dataclass

from wordle_app.rules import Mark

TOP_SCORE = 99
FEW_WORDS = 12
"""A row lists the words still possible once there are no more than this."""


@dataclass(frozen=True)
class RowReport:
    """One guess, judged."""

    guess: str
    marks: tuple[Mark, ...]
    words_before: int
    words_after: int
    """Exceeds `words_before` when the clue rules out the answer list and the field widens."""
    remaining: tuple[str, ...]
    """The words still possible after this row, or () if they are many or the coach knows none."""
    skill: int
    luck: int
    best: str
    """What the coach would have played."""
    reason: str


@dataclass(frozen=True)
class Report:
    """A whole game, judged."""

    answer: str
    rows: tuple[RowReport, ...]
    skill: int
    luck: int
    coach_guesses: tuple[str, ...]
    """The coach's own game. It ends without the answer if the coach runs out of rows or words."""


@dataclass(frozen=True)
class Hint:
    """Help with the next guess."""

    words_left: int
    guess: str
    """Empty only if the difficulty allows no word that the coach knows."""
