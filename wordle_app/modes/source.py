"""What a mode is. Each is a `Source` that overrides the rules it differs in."""

from abc import ABC, abstractmethod
from typing import ClassVar

from sqlalchemy import Connection

from wordle_app.messages import Message
from wordle_app.modes import vocabulary
from wordle_app.modes.deal import Deal, Screen
from wordle_app.players.visit import Visit, address
from wordle_app.rules import PuzzleId
from wordle_app.rules.streaks import Standing
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt
from wordle_app.words import WordList

BY_MODE: dict[str, "Source"] = {}
BY_SECTION: dict[str, "Source"] = {}


class Source(ABC):
    """Defining a subclass registers it."""

    mode: ClassVar[str]
    """As a `PuzzleId` has it."""
    sections: ClassVar[tuple[str, ...]]
    """How its addresses begin, after any language and number of boards."""
    name: ClassVar[Message]
    tallied: ClassVar[bool] = False
    """Its games count in everybody's results."""
    recorded: ClassVar[bool] = False
    """A player has statistics and a streak in it."""
    signed: ClassVar[bool] = False
    """A player may put a name to their result, for whoever set the puzzle."""
    casual: ClassVar[bool] = False
    """A player may take a hint or give up."""
    keeps_misspellings: ClassVar[bool] = False
    """Guesses that aren't words are passed to `misspelled`."""

    def __init_subclass__(cls) -> None:
        BY_MODE[cls.mode] = source = cls()
        BY_SECTION.update(dict.fromkeys(cls.sections, source))

    @abstractmethod
    def deal(self, database: Database, visit: Visit, screen: Screen, now: float) -> Deal:
        """The visitor's game at their address. Raises `NoPuzzle` if there is none."""

    def vet(
        self, connection: Connection, visit: Visit, attempt: Attempt, word: str, now: float
    ) -> Attempt:
        """Refuse a guess, or return the attempt to add it to. Runs in the guess's transaction."""
        return attempt

    def misspelled(self, connection: Connection, visit: Visit, attempt: Attempt, word: str) -> None:  # noqa: B027
        """Note a guess that was refused, for whoever set the puzzle."""

    def withholds(self, connection: Connection, attempt: Attempt, now: float) -> bool:
        """Whether the word of a finished game is still a secret."""
        return False

    def words(self, connection: Connection, attempt: Attempt) -> WordList:
        """The list that a stored game was dealt from."""
        return vocabulary.for_series(attempt.puzzle)

    def standing(
        self, connection: Connection, visit: Visit, series: PuzzleId, now: float
    ) -> Standing | None:
        """Where a streak goes by dates. Otherwise it counts games."""
        return None

    def path(self, puzzle: PuzzleId) -> str:
        """Where somebody else can play this puzzle, or one like it."""
        return address(puzzle.language, f"/{self.sections[0]}", puzzle.boards)
