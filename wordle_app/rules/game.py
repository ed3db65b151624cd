"""One game: an answer, its limits and the guesses so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from wordle_app.messages import Message, Refusal, Spelled
from wordle_app.rules.hard_mode import Difficulty
from wordle_app.rules.language import Language, as_language, capitals
from wordle_app.rules.scoring import Marks, score_tiles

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
    """How a game ended. Two results are equal if `won` and `guess_count` are."""

    won: bool
    guess_count: int
    answer: str = field(default="", compare=False)
    guesses: tuple[str, ...] = field(default=(), compare=False)
    id: str = field(default="", compare=False)
    """Names the game. It is the same if the result is reported twice."""


@dataclass(frozen=True)
class Puzzle:
    """A word to play. With `guesses`, a saved game goes on."""

    word: str
    guesses: Sequence[str] = ()
    id: str = ""
    """Comes back as the `GameResult`'s."""


def checked_word(
    word: object, lengths: range = WORD_LENGTHS, language: Language | str = "en"
) -> str:
    """`word` as tiles, or a ValueError that says why it can't be played."""
    if not isinstance(word, str):
        raise Refusal(Message("The word must be text, not {kind}", kind=type(word).__name__))
    language = as_language(language)
    tiles = language.normalise(word.strip())
    if not language.spells(tiles):
        first, last = language.letters[0], language.letters[-1]
        raise Refusal(
            Message("The word must use only the letters {first} to {last}", first=first, last=last)
        )
    if len(tiles) not in lengths:
        raise Refusal(_wrong_length(len(tiles), lengths[0], lengths[-1]))
    return tiles


def _wrong_length(given: int, least: int, most: int) -> Message:
    if least == most:
        return Message(
            "The word must have {count} letter, not {given}",
            "The word must have {count} letters, not {given}",
            count=most,
            given=given,
        )
    return Message(
        "The word must have {least} to {most} letters, not {given}",
        least=least,
        most=most,
        given=given,
    )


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
        answer = capitals(self.answer)
        return [(word, score_tiles(capitals(word), answer)) for word in self.guesses]

    def objection(self, word: str) -> Message | None:
        """Why the rules refuse `word`, or None. Whether it is a word is a dictionary's concern."""
        if self.over:
            return Message("This game is over")
        if len(word) != len(self.answer):
            return Message(
                "The word must have {count} letter",
                "The word must have {count} letters",
                count=Spelled(len(self.answer)),
            )
        if self.difficulty is Difficulty.NORMAL:
            return None
        return self.difficulty.objection(capitals(word), self.history)

    def refusal(self, word: str) -> str | None:
        """The objection, in English."""
        message = self.objection(word)
        return str(message) if message else None

    def play(self, word: str) -> "Game":
        """The game after `word`. Raises a ValueError if the rules refuse it."""
        if message := self.objection(word):
            raise Refusal(message)
        return replace(self, guesses=(*self.guesses, capitals(word)))
