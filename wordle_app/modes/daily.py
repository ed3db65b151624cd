"""The daily puzzle and its archive."""

from dataclasses import replace
from datetime import date

from wordle_app.modes import vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle
from wordle_app.players.visit import Visit
from wordle_app.rules import Game, days
from wordle_app.store import dailies, games
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt, Mode


def puzzle_of(day: date) -> str:
    return f"daily/{day}"


def day_of(puzzle: str) -> date | None:
    mode, _, day = puzzle.partition("/")
    return days.parse_day(day[:10]) if mode == Mode.DAILY else None


def deal_today(database: Database, visit: Visit, on_screen: str, now: float) -> Deal:
    """Today's puzzle, unless the page still shows an earlier one."""
    day = day_of(on_screen) or visit.today
    return replace(deal(database, visit, day, now), newer_daily=visit.today > day)


def deal(database: Database, visit: Visit, day: date | None, now: float) -> Deal:
    if day is None:
        raise NoPuzzle("That isn't a date", "A daily's address looks like /daily/2026-01-31.")
    if day < days.FIRST_DAY:
        raise NoPuzzle("No puzzle for that day", f"The first one is from {_long(days.FIRST_DAY)}.")
    if day > days.latest_today(now):
        advice = "Come back then. If it is today for you, check your device's date."
        raise NoPuzzle(f"{_long(day)} hasn't begun yet", advice)
    with database.reading() as connection:
        play = games.find(connection, visit.device, puzzle_of(day))
        word = play.game.answer if play else dailies.find(connection, day)
    if word is None:
        with database.writing() as connection:
            word = dailies.deal(connection, day, vocabulary.answers())
    play = play or Attempt(
        Mode.DAILY, puzzle_of(day), Game(word, visit.max_guesses, visit.difficulty)
    )
    number = days.puzzle_number(day)
    late = play.late if play.game.over else with_lateness(play, visit, now).late
    return Deal(
        play,
        caption=f"No. {number:,} · {_long(day)}",
        note="Late games don't count toward your streak." if late else "",
        number=number,
    )


def with_lateness(play: Attempt, visit: Visit, now: float) -> Attempt:
    """`play`, marked late if a guess made now would be."""
    day = day_of(play.puzzle)
    today = days.credible_today(visit.today, now)
    if day and days.is_late(day, today, first_guess=not play.game.guesses):
        return replace(play, late=True)
    return play


def _long(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"
