"""What the coach says about a game. Plain values, so that a server can hold them without NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Self

from wordle_app.messages import Message
from wordle_app.rules import Mark

TOP_SCORE = 99
EVEN_LUCK = 50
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
    reason: str = ""
    """`why`, in English."""
    why: tuple[Message, ...] = ()
    boards_left: tuple[int, ...] = ()
    """With several boards: the words left on each, or 0 once it is solved."""

    def __post_init__(self) -> None:
        if self.why:
            object.__setattr__(self, "reason", " ".join(map(str, self.why)))

    @property
    def in_doubt(self) -> bool:
        """Whether there was luck in it. Finding the only word left takes none."""
        return self.words_before > 1 or self.luck != EVEN_LUCK


@dataclass(frozen=True)
class Report:
    """A whole game, judged."""

    answer: str
    rows: tuple[RowReport, ...]
    skill: int
    luck: int
    coach_guesses: tuple[str, ...]
    """The coach's own game. It ends without the answer if the coach runs out of rows or words."""

    @classmethod
    def of(cls, answer: str, rows: Sequence[RowReport], coach_guesses: tuple[str, ...]) -> Self:
        skill = fmean(row.skill for row in rows)
        luck = fmean([row.luck for row in rows if row.in_doubt] or [EVEN_LUCK])
        return cls(answer, tuple(rows), round(skill), round(luck), coach_guesses)


@dataclass(frozen=True)
class Hint:
    """Help with the next guess."""

    words_left: int
    guess: str
    """Empty only if the difficulty allows no word that the coach knows."""
    possible: bool = field(default=True, compare=False)
    """Whether the guess could be the answer. If not, it only tests letters."""
    board: int = field(default=0, compare=False)
    """Of several boards, the number of the one whose words are counted."""
