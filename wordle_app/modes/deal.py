"""What a mode hands to the board, and how it says no."""

from dataclasses import dataclass

from wordle_app.store.games import Attempt


@dataclass(frozen=True)
class Deal:
    play: Attempt
    caption: str = ""
    note: str = ""
    number: int | None = None
    """The daily's number."""
    newer_daily: bool = False
    """The player's date has moved on since this daily came up."""
    withheld: bool = False
    """Others are still racing, so even a player who has lost isn't told the word."""


class NoPuzzle(Exception):
    """An address that leads to no puzzle."""

    def __init__(self, title: str, advice: str) -> None:
        super().__init__(title)
        self.title = title
        self.advice = advice
