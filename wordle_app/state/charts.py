"""Counts and scores, ready to draw."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import TypedDict

from wordle_app.messages import Message
from wordle_app.messages.formats import formatted
from wordle_app.players.visit import Visit
from wordle_app.store.tallies import LOST

MOST_POINTS = 50


class Bar(TypedDict):
    label: str
    value: str
    spoken: str
    percent: int
    own: bool


def bars(
    visit: Visit, solved_in: Mapping[int, int], least: int, most: int, own: int | None = None
) -> list[Bar]:
    """One bar for each number of guesses from `least` to at least `most`, and one for losses."""
    tallest = max(solved_in.values(), default=0) or 1

    def bar(turns: int) -> Bar:
        count = solved_in.get(turns, 0)
        spoken = Message(
            "{outcome}: {count} game",
            "{outcome}: {count} games",
            outcome=outcome(turns),
            count=count,
        )
        return Bar(
            label="X" if turns == LOST else str(turns),
            value=formatted(count, visit.locale),
            spoken=visit.say(
                Message("{games}, like yours", games=spoken) if turns == own else spoken
            ),
            percent=round(100 * count / tallest),
            own=turns == own,
        )

    return [bar(turns) for turns in (*range(least, max((most, *solved_in)) + 1), LOST)]


def outcome(solved_in: int) -> Message:
    if solved_in == LOST:
        return Message("Not solved")
    # Translators: {number} is how many guesses it took
    return Message("Solved in {number}", number=solved_in)


def line(scores: Sequence[int]) -> str:
    """The points of an SVG line in a box of 300 by 99. In a long run, each is an average."""
    count = min(len(scores), MOST_POINTS)
    parts = (
        scores[at * len(scores) // count : (at + 1) * len(scores) // count] for at in range(count)
    )
    heights = [round(99 - fmean(part)) for part in parts] * (2 if count == 1 else 1)
    return " ".join(f"{300 * at // (len(heights) - 1)},{y}" for at, y in enumerate(heights))
