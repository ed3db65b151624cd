"""A group's points, and the weeks and months that they are added up over."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from wordle_app.rules.boards import SPARE_GUESSES
from wordle_app.rules.days import ONE_DAY
from wordle_app.rules.game import DEFAULT_GUESSES

FOR_PLAYING = 1


def scoring_guesses(boards: int) -> range:
    """The numbers of guesses that earn more than a miss does.

    A sixth row isn't among them, so a player gains nothing by choosing to have one.
    """
    return range(boards, (DEFAULT_GUESSES if boards == 1 else boards + SPARE_GUESSES) + 1)


def points(boards: int, solved_in: int) -> int:
    """For a finished game. `solved_in` is 0 for a miss."""
    guesses = scoring_guesses(boards)
    return FOR_PLAYING + (guesses.stop - solved_in if solved_in in guesses else 0)


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(days) for days in range((self.last - self.first).days + 1)]


class Span(StrEnum):
    WEEK = "week"
    """From Monday."""
    MONTH = "month"

    def around(self, day: date) -> Period:
        if self is Span.WEEK:
            monday = day - timedelta(day.weekday())
            return Period(monday, monday + timedelta(6))
        first = day.replace(day=1)
        return Period(first, (first + timedelta(31)).replace(day=1) - ONE_DAY)

    def before(self, period: Period) -> Period:
        return self.around(period.first - ONE_DAY)
