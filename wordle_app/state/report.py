"""What the echo reports when it connects, checked."""

import re
from dataclasses import dataclass

from wordle_app.rules import PuzzleId
from wordle_app.rules.boards import BOARD_COUNTS, SPARE_GUESSES
from wordle_app.rules.sent import matching

MAX_LENGTH = 12
MAX_GUESSES = 20

_STREAM = re.compile(r"[0-9a-f]{16}")
_LETTERS = re.compile(rf"[^\W\d_]{{1,{MAX_LENGTH}}}")


@dataclass(frozen=True)
class Report:
    stream: str
    """Names this showing of the board. Its keys are numbered from 1."""
    acked: int
    """The last key that the page knows the server to have had."""
    puzzle: str
    """The puzzle on screen, or "" before there is one. The row and guesses belong to it."""
    row: str
    guesses: tuple[str, ...]
    marks: object
    """Their colours, unchecked: only to be compared."""
    typed_ahead: bool
    wants_new_game: bool
    browser: object


def read_report(sent: object) -> Report | None:
    if not isinstance(sent, dict):
        return None
    stream, acked, row, guesses = map(sent.get, ("stream", "acked", "row", "guesses"))
    if not (
        matching(stream, _STREAM)
        and type(acked) is int
        and 0 <= acked < 10**9
        and (row == "" or matching(row, _LETTERS))
        and isinstance(guesses, list)
        and len(guesses) <= BOARD_COUNTS[-1] + SPARE_GUESSES
        and all(matching(word, _LETTERS) for word in guesses)
    ):
        return None
    return Report(
        stream=str(stream),
        acked=acked,
        puzzle=str(PuzzleId.read(sent.get("puzzle")) or ""),
        row=str(row),
        guesses=tuple(guesses),
        marks=sent.get("marks"),
        typed_ahead=sent.get("typedAhead") is True,
        wants_new_game=sent.get("newGame") is True,
        browser=sent.get("browser"),
    )
