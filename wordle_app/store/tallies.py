"""How everybody did on a puzzle, kept as counts so that reading it doesn't grow with the crowd."""

from sqlalchemy import Connection, bindparam, select

from wordle_app.store.database import Upsert
from wordle_app.store.tables import LANGUAGE, tallies

LOST = 0
"""The `solved_in` of a game that wasn't solved."""

_ADD = Upsert(
    tallies,
    lambda insert: insert.on_conflict_do_update(
        index_elements=list(tallies.primary_key),
        set_={"games": tallies.c.games + insert.excluded.games},
    ),
)
_READ = select(tallies.c.solved_in, tallies.c.games).where(
    tallies.c.language == LANGUAGE, tallies.c.puzzle == bindparam("puzzle"), tallies.c.games > 0
)


def add(connection: Connection, puzzle: str, solved_in: int, games: int = 1) -> None:
    _ADD(connection, language=LANGUAGE, puzzle=puzzle, solved_in=solved_in, games=games)


def read(connection: Connection, puzzle: str) -> dict[int, int]:
    """The number of games for each `solved_in`."""
    return {row.solved_in: row.games for row in connection.execute(_READ, {"puzzle": puzzle})}
