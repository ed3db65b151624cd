"""Finding values that the game never writes, as an edited backup may hold. SQLite takes any."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Double,
    Integer,
    String,
    func,
    select,
)

from wordle_app.rules import Difficulty, Status
from wordle_app.store import tables
from wordle_app.store.changes import Kind
from wordle_app.store.groups import Role
from wordle_app.store.rooms import Standing

_CHOICES = {
    tables.changes.c.kind: Kind,
    tables.games.c.status: Status,
    tables.games.c.difficulty: Difficulty,
    tables.rooms.c.difficulty: Difficulty,
    tables.members.c.role: Role,
    tables.seats.c.standing: Standing,
}
_LAST_TIME = 2**37
"""In the year 6325. Python's dates end in 9999."""


def flaw(connection: Connection) -> str | None:
    """What is wrong in a SQLite database at the current schema, if anything. It quotes no value."""
    secret = (
        select(tables.deployment).filter_by(name="secret").where(tables.deployment.c.value != "")
    )
    if not connection.execute(secret).first():
        return "the deployment's secret is missing"
    for table in tables.metadata.sorted_tables:
        for column in table.columns:
            for rule in _rules(column):
                if connection.execute(select(1).where(column.is_not(None), ~rule).limit(1)).first():
                    return f"{column} holds a value that it can't have"
    return None


def _rules(column: Column[Any]) -> Iterator[ColumnElement[bool]]:
    kind = func.typeof(column)
    match column.type:
        case Integer():
            most = 2**53 if isinstance(column.type, BigInteger) else 2**31 - 1
            yield (kind == "integer") & column.between(-most, most)
        case Double():
            yield kind.in_(("real", "integer")) & column.between(-_LAST_TIME, _LAST_TIME)
        case String():
            yield (kind == "text") & (func.instr(column, "\0") == 0)
    if column in _CHOICES:
        yield column.in_([choice.value for choice in _CHOICES[column]])
