"""Scored rows as plain data, ready to send to a page."""

from collections.abc import Iterable
from typing import TypedDict

from wordle_app.rules.scoring import Mark, Marks


class Tile(TypedDict):
    letter: str
    state: str


def tiles(word: str, marks: Marks) -> list[Tile]:
    return [Tile(letter=letter, state=mark.value) for letter, mark in zip(word, marks, strict=True)]


def packed(history: Iterable[tuple[str, Marks]]) -> str:
    """A board's colours in little space: each row is a number in base three, written in hex."""
    digits = {Mark.ABSENT: 0, Mark.PRESENT: 1, Mark.CORRECT: 2}
    return "".join(
        format(
            sum(digits[mark] * 3**place for place, mark in enumerate(marks)),
            "04x" if len(marks) > 5 else "02x",
        )
        for _, marks in history
    )
