"""Runs of wins, and where a player stands with the dailies."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from wordle_app.rules.days import FIRST_DAY, ONE_DAY
from wordle_app.rules.game import Status
from wordle_app.rules.records import Record

NO_RECORD = Record()


@dataclass(frozen=True)
class Streak:
    current: int = 0
    best: int = 0


class Played(NamedTuple):
    """A daily with at least one guess."""

    status: str
    late: bool = False
    guess_count: int = 1


@dataclass(frozen=True)
class Standing:
    streak: Streak
    open: date | None
    """Yesterday, if its game was begun on time and can still be finished on time."""
    due: tuple[date, ...]
    """The days that can still add to the streak, the one that lapses first in front."""
    unplayed: tuple[date, ...]
    """Every day up to today that isn't finished, oldest first."""

    def next_after(self, day: date) -> date | None:
        """What to play once that day is finished. None is a wait for midnight.

        Only a player who is in the archive already is led on through it.
        """
        if due := [each for each in self.due if each != day]:
            return due[0]
        later = [each for each in self.unplayed if each > day]
        return later[0] if later else None


def game_streak(wins: Iterable[bool]) -> Streak:
    """The streak over games in the order played."""
    current = best = 0
    for won in wins:
        current = current + 1 if won else 0
        best = max(best, current)
    return Streak(current, best)


def standing(games: Mapping[date, Played], today: date, record: Record = NO_RECORD) -> Standing:
    """A day that is lost, late or missed ends the streak. One that is still due doesn't."""
    finished = {day for day, game in games.items() if game.status != Status.PLAYING}
    yesterday = today - ONE_DAY
    is_open = yesterday in games and yesterday not in finished and not games[yesterday].late
    due = (yesterday,) * is_open + (today,) * (today not in finished)

    # A player who has flown west may have played a day after today.
    counted = (day for day in finished if FIRST_DAY <= day <= today + ONE_DAY)
    on_time = {day: games[day].status == Status.WON for day in counted if not games[day].late}
    results = record.carry(on_time, today)
    days = _days(min(results, default=today), max((today, *results)))
    streak = game_streak(results.get(d, False) for d in days if d in results or d not in due)
    return Standing(
        Streak(streak.current, max(streak.best, record.best)),
        open=yesterday if is_open else None,
        due=due,
        unplayed=tuple(day for day in _days(FIRST_DAY, today) if day not in finished),
    )


def is_milestone(streak: int) -> bool:
    return streak > 0 and (streak in (3, 7, 14, 30) or streak % 50 == 0 or streak % 365 == 0)


def _days(first: date, last: date) -> Iterable[date]:
    return map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))
