"""Games without their guesses: the light rows that statistics and standings are made from."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from wordle_app.rules import Status
from wordle_app.store.games import Mode
from wordle_app.store.players import OF_DEVICE
from wordle_app.store.tables import LANGUAGE, games


class Result(NamedTuple):
    puzzle: str
    status: str
    guess_count: int
    hinted: bool
    late: bool
    skill: int | None


class Finish(NamedTuple):
    puzzle: str
    player_id: int
    status: str
    guess_count: int
    finished_at: float


_OF_PLAYER = (
    select(*games.c[Result._fields])
    .where(
        games.c.player_id == OF_DEVICE,
        games.c.mode == bindparam("mode"),
        games.c.language == LANGUAGE,
        games.c.counted,
    )
    .order_by(games.c.id)
)


def of_player(connection: Connection, device: str, mode: Mode) -> list[Result]:
    """Oldest first."""
    rows = connection.execute(_OF_PLAYER, {"device": device, "mode": mode}).all()
    return list(map(Result._make, rows))


def finishes(connection: Connection, puzzles: Sequence[str]) -> list[Finish]:
    statement = select(*games.c[Finish._fields]).where(
        games.c.puzzle.in_(puzzles), games.c.status != Status.PLAYING
    )
    return list(map(Finish._make, connection.execute(statement)))
