"""Each date's word, frozen when it is first dealt."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, bindparam, func, select

from wordle_app.rules.days import ONE_DAY
from wordle_app.store.database import insert_if_new
from wordle_app.store.deployment import keyed_hash
from wordle_app.store.tables import dailies

_ADD = insert_if_new(dailies, dailies.c.word)
_FIND = select(dailies.c.word).where(
    dailies.c.language == bindparam("language"), dailies.c.day == bindparam("day")
)


def find(connection: Connection, language: str, day: date) -> str | None:
    return connection.scalar(_FIND, {"language": language, "day": day})


def deal(connection: Connection, language: str, day: date, answers: Sequence[str]) -> str:
    """The date's word, chosen now if it has none. Each lap through the list uses a word once."""
    ours = dailies.c.language == language
    # An insert loses only to another server that took this date, or this word for another date.
    while (word := find(connection, language, day)) is None:
        lap = connection.scalar(select(func.max(dailies.c.lap)).where(ours)) or 1
        used = connection.scalars(select(dailies.c.word).where(ours, dailies.c.lap == lap))
        unused = set(answers).difference(used)
        if not unused:
            lap, unused = lap + 1, set(answers)
        neighbours = {
            find(connection, language, day - ONE_DAY),
            find(connection, language, day + ONE_DAY),
        }
        choices = sorted(unused.difference(neighbours) or unused)
        choice = choices[int(keyed_hash(connection, f"daily {day}"), 16) % len(choices)]
        _ADD(connection, language=language, day=day, word=choice, lap=lap).all()
    return word
