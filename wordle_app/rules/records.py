"""A daily record that a player brought from another game."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from wordle_app.rules.days import ONE_DAY


@dataclass(frozen=True)
class Record:
    played: int = 0
    won: int = 0
    bars: tuple[int, ...] = ()
    """The wins in one guess, two, and so on. They may add up to less than `won`."""
    streak: int = 0
    best: int = 0
    day: date = date.min
    """When it was brought. The streak was alive then."""

    @property
    def solved_in(self) -> Counter[int]:
        """The games that took each number of guesses, with the lost under 0."""
        return +Counter(dict(enumerate((self.played - self.won, *self.bars))))

    def carry(self, results: Mapping[date, bool], today: date) -> dict[date, bool]:
        """`results`, whether each day was won on time, with this streak laid over the days before.

        A day won in both games counts once. The day of the import may go unplayed here, since the
        player may have played it there.
        """
        if not self.streak:
            return dict(results)
        skipped = today > self.day and self.day not in results
        last = self.day if skipped else self.day - ONE_DAY
        return {**results, **{last - ago * ONE_DAY: True for ago in range(self.streak)}}
