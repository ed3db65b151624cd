"""A player's games."""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, select, update

from wordle_app.rules import PuzzleId
from wordle_app.store import games, rooms, tables
from wordle_app.store.games import Attempt
from wordle_app.store.imported_games import fingerprint
from wordle_app.store.owned.declaration import Export, Owned, exported_time

# Nobody's guess is saved while these run, so they read no guesses that they can do without.
_OUTLINES = select(
    *tables.games.c["id", "player_id", "puzzle", "answer", "imported", "started_at", "finished_at"]
)


def _merge(connection: Connection, source: int, target: int) -> None:
    """Of two games of one puzzle, one is set aside. Only an imported copy is dropped."""
    both = [_OUTLINES.filter_by(player_id=player) for player in (target, source)]
    if not all(connection.execute(own.limit(1)).first() for own in both):
        return
    rows = [row for own in both for row in connection.execute(own)]
    seen, copies, firsts = set(), [], {}
    for row in sorted(rows, key=_precedence):
        mark = fingerprint(PuzzleId.stored(row.puzzle), row.started_at)
        if row.imported and mark in seen:
            copies.append({"copy": row.id})
        elif (first := firsts.setdefault(row.puzzle, row)) is not row:
            # Two practice games may share a name and not a word. Then both still count.
            _set_aside(connection, row, counted=row.answer != first.answer and not row.imported)
        seen.add(mark)
    if copies:
        connection.execute(delete(tables.games).filter_by(id=bindparam("copy")), copies)


def _precedence(row: Row[Any]) -> tuple[bool, bool, float, float]:
    """The game that finished first counts: the other may have been played knowing the word."""
    return (row.imported, row.finished_at is None, row.finished_at or 0, row.started_at)


def _set_aside(connection: Connection, row: Row[Any], *, counted: bool) -> None:
    [play] = games.of_players(connection, PuzzleId.stored(row.puzzle), [row.player_id])
    games.uncount(connection, play)
    connection.execute(
        update(tables.games)
        .where(tables.games.c.id == play.id)
        .values(puzzle=f"{play.puzzle}/{play.id}", counted=counted and play.counted)
    )


def _erase(connection: Connection, player: int) -> None:
    for play in games.of_player(connection, player, ~tables.games.c.imported):
        games.uncount(connection, play)


def _export(connection: Connection, player: int, now: float) -> list[dict[str, Any]]:
    racing = rooms.running_puzzles(connection, player, now)
    return [
        _exported(play, secret=not play.game.over or str(play.puzzle.dealt_as) in racing)
        for play in games.of_player(connection, player)
    ]


def _exported(play: Attempt, *, secret: bool) -> dict[str, Any]:
    game = play.game
    skill, luck = play.scores or (None, None)
    return {
        "mode": play.puzzle.mode,
        "puzzle": str(play.puzzle),
        "language": play.puzzle.language,
        "status": game.status,
        "answer": None if secret else game.answer,
        "guesses": game.guesses,
        "max_guesses": game.max_guesses,
        "difficulty": game.difficulty,
        "hinted": play.hinted,
        "late": play.late,
        "counted": play.counted,
        "imported": play.imported,
        "skill": skill,
        "luck": luck,
        "started": exported_time(play.started_at),
        "finished": play.finished_at and exported_time(play.finished_at),
    }


OWNED = (Owned(tables.games.c.player_id, _merge, _erase, Export("games", _export)),)
