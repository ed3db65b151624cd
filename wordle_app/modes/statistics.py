"""A player's record, derived from stored games."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from wordle_app.modes.daily import Daily
from wordle_app.players.visit import Visit
from wordle_app.rules import PuzzleId, Status
from wordle_app.rules.days import credible_today, parse_day
from wordle_app.rules.streaks import Streak, daily_streak, game_streak
from wordle_app.store import results, tallies
from wordle_app.store.database import Database
from wordle_app.store.results import Result

SKILLS_SHOWN = 30


@dataclass(frozen=True)
class Statistics:
    solved_in: dict[int, int]
    """How many games took each number of guesses; `tallies.LOST` for the unsolved."""
    streak: Streak
    hinted: int
    skills: list[int]
    """Of the latest analysed games, oldest first."""

    @property
    def played(self) -> int:
        return sum(self.solved_in.values())

    @property
    def won(self) -> int:
        return self.played - self.solved_in.get(tallies.LOST, 0)


def of_player(database: Database, visit: Visit, mode: str, now: float) -> Statistics:
    with database.reading() as connection:
        outcomes = results.outcomes(connection, visit.device, visit.series(mode))
    if mode == Daily.mode:
        on_time = {
            day: result.status == Status.WON
            for day, result in daily_results(database, visit).items()
            if result.status != Status.PLAYING and not result.late
        }
        streak = daily_streak(on_time, credible_today(visit.today, now))
    else:
        streak = game_streak(turns != tallies.LOST for turns in outcomes.solved_in)
    return Statistics(
        solved_in=dict(Counter(outcomes.solved_in)),
        streak=streak,
        hinted=sum(outcomes.hinted),
        skills=[skill for skill in outcomes.skills if skill is not None][-SKILLS_SHOWN:],
    )


def of_everyone(database: Database, puzzle: PuzzleId) -> dict[int, int]:
    with database.reading() as connection:
        return tallies.read(connection, puzzle)


def daily_results(database: Database, visit: Visit) -> dict[date, Result]:
    with database.reading() as connection:
        rows = results.of_player(connection, visit.device, visit.series(Daily.mode))
    return {day: row for row in rows if (day := parse_day(row.puzzle[-10:]))}
