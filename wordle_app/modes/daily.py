"""The daily puzzle and its archive."""

from dataclasses import replace
from datetime import date
from string import punctuation

from sqlalchemy import Connection

from wordle_app.messages import Message
from wordle_app.modes import day_words, vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle, Screen, Way
from wordle_app.modes.source import Source
from wordle_app.players.visit import Visit, address
from wordle_app.rules import PuzzleId, days
from wordle_app.rules.boards import game_of
from wordle_app.rules.streaks import Played, Standing, standing
from wordle_app.store import games, groups, records, results
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt


class Daily(Source):
    mode = "daily"
    sections = ("daily", "")
    name = Message("Daily")
    tallied = True
    recorded = True

    def deal(self, database: Database, visit: Visit, screen: Screen, now: float) -> Deal:
        series = visit.series(self.mode)
        if visit.section:
            return _deal(
                database, visit, series, days.parse_day(visit.subject.rstrip(punctuation)), now
            )
        # Today's puzzle, unless the page still shows an earlier one that has been begun.
        shown = screen.puzzle if screen.puzzle and screen.puzzle.series == series else None
        if shown and (day := day_of(shown)) and day < visit.today:
            deal = _deal(database, visit, series, day, now)
            if deal.attempt.game.guesses:
                return deal
        return _deal(database, visit, series, visit.today, now)

    def vet(
        self, connection: Connection, visit: Visit, attempt: Attempt, word: str, now: float
    ) -> Attempt:
        return replace(attempt, late=True) if _is_late(attempt, visit, now) else attempt

    def standing(
        self, connection: Connection, visit: Visit, series: PuzzleId, now: float
    ) -> Standing:
        return standing_of(connection, visit, series, now)

    def path(self, puzzle: PuzzleId) -> str:
        return address(puzzle.language, "/", puzzle.boards)


def day_of(puzzle: PuzzleId) -> date | None:
    return days.parse_day(puzzle.subject) if puzzle.mode == Daily.mode else None


def path_of(series: PuzzleId, day: date) -> str:
    return address(series.language, f"/daily/{day}", series.boards)


def played(connection: Connection, device: str, series: PuzzleId) -> dict[date, Played]:
    return {
        day: Played(row.status, row.late, row.guess_count)
        for row in results.of_player(connection, device, series)
        if (day := days.parse_day(row.puzzle.partition("/")[2]))
    }


def standing_of(connection: Connection, visit: Visit, series: PuzzleId, now: float) -> Standing:
    record = records.find(connection, visit.device, series)
    today = days.credible_today(visit.today, now)
    return standing(played(connection, visit.device, series), today, record)


def way_to(series: PuzzleId, day: date, mine: Standing) -> Way:
    """To a day that the player hasn't finished."""
    if day == mine.open:
        label = Message("Finish yesterday's game")
        return Way(label, path_of(series, day), leads=True, early=True)
    if day in mine.due:
        return Way(Message("Today's puzzle"), address(series.language, "/", series.boards))
    return Way(Message("Play No. {number}", number=days.puzzle_number(day)), path_of(series, day))


def _deal(database: Database, visit: Visit, series: PuzzleId, day: date | None, now: float) -> Deal:
    if day is None:
        advice = Message("A daily's address looks like {example}.", example="/daily/2026-01-31")
        raise NoPuzzle(Message("That isn't a date"), advice)
    if day < days.FIRST_DAY:
        advice = Message("The first one is from {date}.", date=days.FIRST_DAY)
        raise NoPuzzle(Message("No puzzle for that day"), advice)
    if day > min(visit.today, days.latest_today(now)):
        advice = Message("Come back then. If it is today for you, check your device's date.")
        raise NoPuzzle(Message("{date} hasn't begun yet", date=day), advice)
    puzzle, words = series.about(day), vocabulary.for_series(series)
    with database.reading() as connection:
        attempt = games.find(connection, visit.device, puzzle)
        history = played(connection, visit.device, series)
        audience = groups.audience(connection, visit.device)
    if attempt is None:
        answers = day_words.words_of(database, series, day)
        attempt = Attempt(puzzle, game_of(answers, visit.max_guesses, visit.difficulty))
    number = days.puzzle_number(day)
    mine = standing(history, days.credible_today(visit.today, now))
    archive = Way(Message("Archive"), address(series.language, "/archive", series.boards))
    return Deal(
        attempt,
        words,
        caption=Message("No. {number} · {date}", number=number, date=day),
        note=_note(attempt, visit, mine, now),
        onward=_onward(visit, series, day, mine),
        back=archive if visit.section else None,
        number=number,
        audience=audience,
    )


def _note(attempt: Attempt, visit: Visit, mine: Standing, now: float) -> Message | None:
    if attempt.late or (not attempt.game.over and _is_late(attempt, visit, now)):
        return Message("Late games don't count toward your streak.")
    if day_of(attempt.puzzle) == mine.open:
        return Message("This game still counts toward your streak.")
    return None


def _onward(visit: Visit, series: PuzzleId, day: date, mine: Standing) -> Way:
    if not visit.section and day < visit.today and visit.today in mine.due:
        # The page has been open since an earlier day.
        return Way(Message("Play today's new puzzle"), early=True)
    following = mine.next_after(day)
    if following and following <= visit.today:
        return way_to(series, following, mine)
    practice = address(series.language, "/practice", series.boards)
    return Way(Message("Practice"), practice, until_midnight=True)


def _is_late(attempt: Attempt, visit: Visit, now: float) -> bool:
    """Whether a guess made now would be."""
    day, today = day_of(attempt.puzzle), days.credible_today(visit.today, now)
    return day is not None and days.is_late(day, today, first_guess=not attempt.game.guesses)
