"""Several games at once: each guess plays on every board that is still unsolved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from wordle_app.messages import Message, Refusal
from wordle_app.rules.game import Game, Status, checked_word
from wordle_app.rules.hard_mode import Difficulty
from wordle_app.rules.language import Language, capitals

BOARD_COUNTS = (2, 4, 8, 16, 32)
SPARE_GUESSES = 5
"""A game has this many more guesses than boards."""


@dataclass(frozen=True)
class Boards:
    """It answers to the same names as a `Game`, but has a history for each board."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...] = ()
    forfeited: bool = False

    @property
    def answer(self) -> str:
        """The words with spaces between, as they are stored."""
        return " ".join(self.answers)

    @property
    def max_guesses(self) -> int:
        return len(self.answers) + SPARE_GUESSES

    @property
    def difficulty(self) -> Difficulty:
        """No guess could follow the clues of every board."""
        return Difficulty.NORMAL

    @property
    def games(self) -> tuple[Game, ...]:
        return tuple(map(self.board, range(len(self.answers))))

    @property
    def status(self) -> Status:
        if set(self.answers) <= set(self.guesses):
            return Status.WON
        if self.forfeited or len(self.guesses) >= self.max_guesses:
            return Status.LOST
        return Status.PLAYING

    @property
    def over(self) -> bool:
        return self.status is not Status.PLAYING

    def objection(self, word: str) -> Message | None:
        return Game(self.answers[0], forfeited=self.over).objection(word)

    def play(self, word: str) -> Self:
        if message := self.objection(word):
            raise Refusal(message)
        return replace(self, guesses=(*self.guesses, capitals(word)))

    def board(self, index: int) -> Game:
        """One board as a game of its own, which took no guess after its word."""
        answer, guesses = self.answers[index], self.guesses
        taken = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        return Game(answer, self.max_guesses, guesses=taken, forfeited=self.forfeited)


AnyGame = Game | Boards


def game_of(
    answers: Sequence[str],
    max_guesses: int,
    difficulty: Difficulty = Difficulty.NORMAL,
    guesses: tuple[str, ...] = (),
    forfeited: bool = False,
) -> AnyGame:
    """A game of one word, or of several. Those set their own rows and difficulty."""
    if len(answers) > 1:
        return Boards(tuple(answers), guesses, forfeited)
    return Game(answers[0], max_guesses, difficulty, guesses, forfeited)


def boards_of(game: AnyGame) -> tuple[Game, ...]:
    return game.games if isinstance(game, Boards) else (game,)


def checked_words(typed: object, language: Language) -> list[str]:
    """A word for each board, from text with spaces or commas between them. Raises `Refusal`."""
    parts = typed.replace(",", " ").split() if isinstance(typed, str) else []
    if len(parts) > BOARD_COUNTS[-1]:
        raise Refusal(Message("Use at most {most} words", most=BOARD_COUNTS[-1]))
    words = [checked_word(part, language=language) for part in parts or [typed]]
    if len(set(map(len, words))) > 1:
        raise Refusal(Message("The words must all have the same length"))
    if len(set(words)) < len(words):
        raise Refusal(Message("The words must all be different"))
    return words
