"""What the coach wants to know of the stored games."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select, update

from wordle_app.rules import PuzzleId, Status
from wordle_app.store.games import Attempt
from wordle_app.store.tables import games, guesses

OPENERS_SAMPLE = 5_000
"""The latest games of a puzzle that are counted, so that the cost doesn't grow with the crowd."""


def last_id(connection: Connection) -> int:
    return connection.scalar(select(func.max(games.c.id))) or 0


def unscored(connection: Connection, mode: str, ids: range) -> Sequence[int]:
    """The finished games of that mode, on any number of boards, with no skill yet. Newest first."""
    statement = select(games.c.id).where(
        games.c.id.between(ids.start, ids.stop - 1),
        games.c.skill.is_(None),
        games.c.status != Status.PLAYING,
        games.c.mode.startswith(mode),
    )
    return connection.scalars(statement.order_by(games.c.id.desc())).all()


def openers(connection: Connection, puzzle: PuzzleId) -> dict[str, int]:
    """How many of the puzzle's players began with each word, commonest first."""
    latest = (
        select(games.c.id)
        .where(games.c.puzzle == str(puzzle), games.c.counted, ~games.c.imported)
        .order_by(games.c.id.desc())
        .limit(OPENERS_SAMPLE)
    )
    statement = (
        select(guesses.c.word, func.count())
        .where(guesses.c.game_id.in_(latest), guesses.c.turn == 1)
        .group_by(guesses.c.word)
        .order_by(func.count().desc(), guesses.c.word)
    )
    return dict(connection.execute(statement).all())


def save_scores(connection: Connection, attempt: Attempt, skill: int, luck: int) -> None:
    # SQLite reuses the id of an erased game, so the id alone doesn't say that it is the same one.
    same = (games.c.id == attempt.id, games.c.started_at == attempt.started_at)
    connection.execute(update(games).where(*same).values(skill=skill, luck=luck))
