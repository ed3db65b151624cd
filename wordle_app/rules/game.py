"""One game: an answer, its limits and the guesses so far."""

from dataclasses import dataclass, replace
from enum import StrEnum

from wordle_app.rules.hard_mode import Difficulty
from wordle_app.rules.scoring import Marks, score_guess
from wordle_app.rules.wording import spelled

WORD_LENGTHS = range(4, 9)
"""The lengths that have word lists."""
GUESS_LIMITS = range(4, 11)
"""The numbers of rows that a player may choose."""
DEFAULT_LENGTH = 5
DEFAULT_GUESSES = 5


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class GameResult:
    """How a game ended."""

    won: bool
    guess_count: int


def checked_word(word: object, lengths: range = WORD_LENGTHS) -> str:
    """`word` in upper case, or a ValueError that says why it can't be played."""
    if not isinstance(word, str):
        raise ValueError(f"The word must be text, not {type(word).__name__}")
    word = word.strip()
    if word and not (word.isascii() and word.isalpha()):
        raise ValueError("The word must use only the letters A to Z")
    if len(word) not in lengths:
        allowed = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else lengths[0]
        raise ValueError(f"The word must have {allowed} letters, not {len(word)}")
    return word.upper()


@dataclass(frozen=True)
class Game:
    """A game at one moment. Words are upper case."""

    answer: str
    max_guesses: int = DEFAULT_GUESSES
    difficulty: Difficulty = Difficulty.NORMAL
    guesses: tuple[str, ...] = ()
    forfeited: bool = False
    """The player gave up or ran out of time."""

    @property
    def status(self) -> Status:
        if self.answer in self.guesses:
            return Status.WON
        if self.forfeited or len(self.guesses) >= self.max_guesses:
            return Status.LOST
        return Status.PLAYING

    @property
    def over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def history(self) -> list[tuple[str, Marks]]:
        return [(word, score_guess(word, self.answer)) for word in self.guesses]

    def refusal(self, word: str) -> str | None:
        """Why the rules refuse `word`, or None. Whether it is a word is a dictionary's concern."""
        if self.over:
            return "This game is over"
        if len(word) != len(self.answer):
            return f"The word must have {spelled(len(self.answer))} letters"
        return self.difficulty.violation(word, self.history)

    def play(self, word: str) -> "Game":
        """The game after `word`. Raises a ValueError if the rules refuse it."""
        if message := self.refusal(word):
            raise ValueError(message)
        return replace(self, guesses=(*self.guesses, word.upper()))
