"""Scored rows as plain data, ready to send to a page."""

from typing import TypedDict

from wordle_app.rules.scoring import Marks


class Tile(TypedDict):
    letter: str
    state: str


def tiles(word: str, marks: Marks) -> list[Tile]:
    return [Tile(letter=letter, state=mark.value) for letter, mark in zip(word, marks, strict=True)]
