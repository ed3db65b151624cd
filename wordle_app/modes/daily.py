"""The daily puzzle and its archive."""

from dataclasses import replace
from datetime import date

from sqlalchemy import Connection

from wordle_app.messages import Message
from wordle_app.modes import day_words, vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle, Screen
from wordle_app.modes.source import Source
from wordle_app.players.visit import Visit, address
from wordle_app.rules import PuzzleId, days
from wordle_app.rules.boards import game_of
from wordle_app.store import games, groups
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt


class Daily(Source):
    mode = "daily"
    sections = ("daily", "")
    name = Message("Daily")
    tallied = True

    def deal(self, database: Database, visit: Visit, screen: Screen, now: float) -> Deal:
        series = visit.series(self.mode)
        if visit.section:
            return _deal(database, visit, series, days.parse_day(visit.subject), now)
        # Today's puzzle, unless the page still shows an earlier one.
        shown = screen.puzzle if screen.puzzle and screen.puzzle.series == series else None
        day = (shown and day_of(shown)) or visit.today
        return replace(_deal(database, visit, series, day, now), newer_daily=visit.today > day)

    def vet(
        self, connection: Connection, visit: Visit, attempt: Attempt, word: str, now: float
    ) -> Attempt:
        return replace(attempt, late=True) if _is_late(attempt, visit, now) else attempt

    def path(self, puzzle: PuzzleId) -> str:
        return address(puzzle.language, "/", puzzle.boards)


def day_of(puzzle: PuzzleId) -> date | None:
    return days.parse_day(puzzle.subject) if puzzle.mode == Daily.mode else None


def _deal(database: Database, visit: Visit, series: PuzzleId, day: date | None, now: float) -> Deal:
    if day is None:
        advice = Message("A daily's address looks like {example}.", example="/daily/2026-01-31")
        raise NoPuzzle(Message("That isn't a date"), advice)
    if day < days.FIRST_DAY:
        advice = Message("The first one is from {date}.", date=days.FIRST_DAY)
        raise NoPuzzle(Message("No puzzle for that day"), advice)
    if day > days.latest_today(now):
        advice = Message("Come back then. If it is today for you, check your device's date.")
        raise NoPuzzle(Message("{date} hasn't begun yet", date=day), advice)
    puzzle, words = series.about(day), vocabulary.for_series(series)
    with database.reading() as connection:
        attempt = games.find(connection, visit.device, puzzle)
        audience = groups.audience(connection, visit.device)
    if attempt is None:
        answers = day_words.words_of(database, series, day)
        attempt = Attempt(puzzle, game_of(answers, visit.max_guesses, visit.difficulty))
    number = days.puzzle_number(day)
    late = attempt.late or (not attempt.game.over and _is_late(attempt, visit, now))
    return Deal(
        attempt,
        words,
        caption=Message("No. {number} · {date}", number=number, date=day),
        note=Message("Late games don't count toward your streak.") if late else None,
        number=number,
        audience=audience,
    )


def _is_late(attempt: Attempt, visit: Visit, now: float) -> bool:
    """Whether a guess made now would be."""
    day, today = day_of(attempt.puzzle), days.credible_today(visit.today, now)
    return day is not None and days.is_late(day, today, first_guess=not attempt.game.guesses)
