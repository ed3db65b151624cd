"""How everybody did on a puzzle, kept as counts so that reading it doesn't grow with the crowd."""

from sqlalchemy import Connection, bindparam, select, update

from wordle_app.rules import PuzzleId
from wordle_app.store.database import Upsert
from wordle_app.store.tables import tallies

LOST = 0
"""The `solved_in` of a game that wasn't solved."""

_ADD = Upsert(
    tallies,
    lambda insert: insert.on_conflict_do_update(
        index_elements=list(tallies.primary_key),
        set_={"games": tallies.c.games + insert.excluded.games},
    ),
)
_OF_PUZZLE = (
    tallies.c.language == bindparam("code"),
    tallies.c.puzzle == bindparam("key"),
    tallies.c.games > 0,
)
_READ = select(tallies.c.solved_in, tallies.c.games).where(*_OF_PUZZLE)
_REMOVE = (
    update(tallies)
    .where(*_OF_PUZZLE, tallies.c.solved_in == bindparam("turns"))
    .values(games=tallies.c.games - 1)
)


def add(connection: Connection, puzzle: PuzzleId, solved_in: int) -> None:
    _ADD(connection, language=puzzle.language, puzzle=str(puzzle), solved_in=solved_in, games=1)


def remove(connection: Connection, puzzle: PuzzleId, solved_in: int) -> None:
    connection.execute(_REMOVE, {"code": puzzle.language, "key": str(puzzle), "turns": solved_in})


def read(connection: Connection, puzzle: PuzzleId) -> dict[int, int]:
    """The number of games for each `solved_in`."""
    rows = connection.execute(_READ, {"code": puzzle.language, "key": str(puzzle)})
    return {row.solved_in: row.games for row in rows}
