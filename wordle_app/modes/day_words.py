"""The words of a date."""

from datetime import date

from wordle_app.modes import vocabulary
from wordle_app.rules import PuzzleId
from wordle_app.store import board_dailies, dailies
from wordle_app.store.database import Database


def single_word(database: Database, language: str, day: date) -> str:
    with database.reading() as connection:
        if word := dailies.find(connection, language, day):
            return word
    answers = vocabulary.dealt_in(language).answers()
    with database.writing() as connection:
        return dailies.deal(connection, language, day, answers)


def words_of(database: Database, series: PuzzleId, day: date) -> list[str]:
    """One for each of the series' boards."""
    single = single_word(database, series.language, day)
    if series.boards == 1:
        return [single]
    with database.reading() as connection:
        if words := board_dailies.of_day(connection, series.language, day).get(series.boards):
            return words
    answers = vocabulary.for_series(series).answers()
    with database.writing() as connection:
        return board_dailies.deal(connection, series.language, day, series.boards, answers)
