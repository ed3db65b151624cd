"""The games that score in a group."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, Row, bindparam, case, func, select

from wordle_app.rules import PuzzleId, Status
from wordle_app.store.games import Attempt
from wordle_app.store.tables import games

_SOLVED_IN = case((games.c.status == Status.WON, games.c.guess_count), else_=0).label("solved_in")
_SCORED = (
    select(games.c.player_id, _SOLVED_IN, func.count())
    .where(
        games.c.player_id.in_(bindparam("players", expanding=True)),
        games.c.puzzle.in_(bindparam("puzzles", expanding=True)),
        games.c.status != Status.PLAYING,
        games.c.counted & ~games.c.hinted & ~games.c.late & ~games.c.imported,
    )
    .group_by(games.c.player_id, "solved_in")
)


def can_score(attempt: Attempt) -> bool:
    return attempt.counted and not (attempt.hinted or attempt.late or attempt.imported)


def count(
    connection: Connection, players: list[int], puzzles: Iterable[PuzzleId]
) -> Sequence[Row[int, int, int]]:
    """Each player, a number of guesses (0 for a miss), and how many of their games took that."""
    keys = {"players": players, "puzzles": list(map(str, puzzles))}
    return connection.execute(_SCORED, keys).all()
