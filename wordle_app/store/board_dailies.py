"""The words of each date's several-board dailies, frozen when they are first dealt."""

from collections.abc import Sequence
from datetime import date
from random import Random

from sqlalchemy import Connection, bindparam, select

from wordle_app.store import dailies
from wordle_app.store.database import insert_if_new
from wordle_app.store.deployment import keyed_hash
from wordle_app.store.tables.play import board_dailies

_ADD = insert_if_new(board_dailies, board_dailies.c.words)
_OF_DAY = select(board_dailies.c.boards, board_dailies.c.words).where(
    board_dailies.c.language == bindparam("language"), board_dailies.c.day == bindparam("day")
)


def of_day(connection: Connection, language: str, day: date) -> dict[int, list[str]]:
    """By the number of boards."""
    rows = connection.execute(_OF_DAY, {"language": language, "day": day})
    return {row.boards: row.words.split() for row in rows}


def deal(
    connection: Connection, language: str, day: date, boards: int, answers: Sequence[str]
) -> list[str]:
    """Different words, none of them the date's single one, which must have been dealt."""
    allowed = set(answers) - {dailies.find(connection, language, day)}
    # If the list is long enough, one size gives away nothing of another either.
    unused = allowed.difference(*of_day(connection, language, day).values())
    random = Random(keyed_hash(connection, f"boards {language} {day} {boards}"))
    words = random.sample(sorted(unused if len(unused) >= boards else allowed), boards)
    _ADD(connection, language=language, day=day, boards=boards, words=" ".join(words)).all()
    return of_day(connection, language, day)[boards]  # another server may have been first
