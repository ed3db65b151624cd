"""What a mode hands to the board, and how it says that there is nothing to play."""

from dataclasses import dataclass

from wordle_app.messages import Message
from wordle_app.rules import PuzzleId
from wordle_app.store.games import Attempt
from wordle_app.words import WordList


@dataclass(frozen=True)
class Screen:
    """What the tab has already."""

    puzzle: PuzzleId | None = None
    """The one that the page shows."""
    held: Attempt | None = None
    """The State's copy of its last game at this address, which may not be stored yet."""
    wants_new_game: bool = False


@dataclass(frozen=True)
class Way:
    """Somewhere to go from a game."""

    label: Message
    path: str = ""
    """Without one, it is a new game at the same address."""
    leads: bool = False
    """It matters more than sharing the result."""
    early: bool = False
    """It is offered before this game is over."""
    until_midnight: bool = False
    """It only passes the time until the next daily."""


@dataclass(frozen=True)
class Deal:
    attempt: Attempt
    words: WordList
    caption: Message | None = None
    note: Message | None = None
    lengths: tuple[int, ...] = ()
    """The word lengths that the player may choose from."""
    number: int | None = None
    """The daily's number."""
    clue: str = ""
    """In the words of whoever set the puzzle."""
    onward: Way | None = None
    """What comes after this game."""
    back: Way | None = None
    """The list that it was picked from."""
    withheld: bool = False
    """Others are still playing, so even a player who has lost isn't told the word."""
    audience: str = ""
    """The topic of those who watch this game, to be woken by each guess."""


class NoPuzzle(Exception):
    """An address that leads to no puzzle."""

    def __init__(self, title: Message, advice: Message) -> None:
        super().__init__(title)
        self.title = title
        self.advice = advice
