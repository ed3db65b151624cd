"""A player's record, derived from stored games."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from wordle_app.modes import daily
from wordle_app.modes.deal import Way
from wordle_app.modes.turns import source_of
from wordle_app.players.visit import Visit
from wordle_app.rules import PuzzleId, Status
from wordle_app.rules.boards import BOARD_COUNTS
from wordle_app.rules.days import credible_today
from wordle_app.rules.streaks import Played, Streak, game_streak
from wordle_app.store import games, records, results, tallies
from wordle_app.store.database import Database


@dataclass(frozen=True)
class Statistics:
    played: int
    won: int
    solved_in: dict[int, int]
    """How many games took each number of guesses; `tallies.LOST` for the unsolved."""
    streak: Streak
    hinted: int
    skills: list[int]
    """Oldest first."""
    due: Way | None = None
    """To the daily that the streak waits for."""


def of_player(database: Database, visit: Visit, mode: str, now: float) -> Statistics:
    """In the address's language and number of boards."""
    return of_series(database, visit, visit.series(mode), now)


def of_series(database: Database, visit: Visit, series: PuzzleId, now: float) -> Statistics:
    with database.reading() as connection:
        outcomes = results.outcomes(connection, visit.device, series)
        record = records.find(connection, visit.device, series)
        mine = source_of(series).standing(connection, visit, series, now)
    wins = [turns != tallies.LOST for turns in outcomes.solved_in]
    found = Statistics(
        played=len(wins) + record.played,
        won=sum(wins) + record.won,
        solved_in=dict(Counter(outcomes.solved_in) + record.solved_in),
        streak=mine.streak if mine else game_streak(wins),
        hinted=sum(outcomes.hinted),
        skills=[skill for skill in outcomes.skills if skill is not None],
    )
    if mine and mine.due:
        return replace(found, due=daily.way_to(series, mine.due[0], mine))
    return found


def of_everyone(database: Database, puzzle: PuzzleId) -> dict[int, int]:
    with database.reading() as connection:
        return tallies.read(connection, puzzle)


def daily_results(database: Database, visit: Visit) -> dict[date, Played]:
    with database.reading() as connection:
        return daily.played(connection, visit.device, visit.series(daily.Daily.mode))


def of_sizes(database: Database, visit: Visit, now: float) -> dict[int, Status]:
    """Of today's several-board dailies that the visitor has begun, by their number of boards."""
    today = visit.series(daily.Daily.mode).about(credible_today(visit.today, now))
    with database.reading() as connection:
        begun = [
            games.find(connection, visit.device, replace(today, boards=n)) for n in BOARD_COUNTS
        ]
    return {each.puzzle.boards: each.game.status for each in begun if each}
