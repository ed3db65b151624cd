"""Counts as the rows of a bar chart."""

from typing import TypedDict

from wordle_app.rules.wording import counted
from wordle_app.store.tallies import LOST


class Bar(TypedDict):
    label: str
    value: str
    spoken: str
    percent: int
    own: bool


def bars(solved_in: dict[int, int], rows: int, own: int | None = None) -> list[Bar]:
    """One bar for each number of guesses up to at least `rows`, and one for losses."""
    tallest = max(solved_in.values(), default=0) or 1
    return [
        Bar(
            label="X" if turn == LOST else str(turn),
            value=f"{solved_in.get(turn, 0):,}",
            spoken=("Not solved" if turn == LOST else f"Solved in {turn}")
            + f": {counted(solved_in.get(turn, 0), 'game')}"
            + (", like yours" if turn == own else ""),
            percent=round(100 * solved_in.get(turn, 0) / tallest),
            own=turn == own,
        )
        for turn in (*range(1, max((rows, *solved_in)) + 1), LOST)
    ]
