"""Games without their guesses: the light rows that statistics are made from."""

from typing import NamedTuple

from sqlalchemy import Connection, Integer, bindparam, case, cast, func, select

from wordle_app.rules import PuzzleId, Status
from wordle_app.store.players import OF_DEVICE
from wordle_app.store.tables import games
from wordle_app.store.tallies import LOST


class Result(NamedTuple):
    puzzle: str
    status: str
    guess_count: int
    late: bool


class Outcomes(NamedTuple):
    """Finished games, oldest first. Columns of numbers, since there may be thousands."""

    solved_in: tuple[int, ...] = ()
    hinted: tuple[int, ...] = ()
    skills: tuple[int | None, ...] = ()


_COUNTED = (
    select()
    .where(
        games.c.player_id == OF_DEVICE,
        games.c.mode == bindparam("kind"),
        games.c.language == bindparam("language"),
        games.c.counted,
    )
    .order_by(games.c.id)
)
_OF_PLAYER = _COUNTED.add_columns(*games.c[Result._fields])
_OUTCOMES = _COUNTED.where(games.c.status != Status.PLAYING).add_columns(
    case((games.c.status == Status.WON, games.c.guess_count), else_=LOST),
    cast(games.c.hinted, Integer),
    games.c.skill,
)


def of_player(connection: Connection, device: str, series: PuzzleId) -> list[Result]:
    """Oldest first."""
    rows = connection.execute(_OF_PLAYER, _keys(device, series)).all()
    return list(map(Result._make, rows))


def outcomes(connection: Connection, device: str, series: PuzzleId) -> Outcomes:
    rows = connection.execute(_OUTCOMES, _keys(device, series)).all()
    return Outcomes(*zip(*rows, strict=True))


def of_others(connection: Connection, puzzle: PuzzleId, player: int | None) -> tuple[int, int]:
    """How many have finished the puzzle, and how many solved it, leaving that player out."""
    statement = select(func.count(), func.count().filter(games.c.status == Status.WON)).where(
        games.c.puzzle == str(puzzle),
        games.c.status != Status.PLAYING,
        games.c.player_id != (player or 0),
        ~games.c.imported,
    )
    finished, solved = connection.execute(statement).one()
    return finished, solved


def _keys(device: str, series: PuzzleId) -> dict[str, str]:
    return {"device": device, "kind": series.kind, "language": series.language}
