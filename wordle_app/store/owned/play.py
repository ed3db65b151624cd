"""A player's games."""

from typing import Any

from sqlalchemy import Connection, update

from wordle_app.store import games, rooms, tables
from wordle_app.store.games import Attempt
from wordle_app.store.owned.declaration import Export, Owned, exported_time


def _merge(connection: Connection, source: int, target: int) -> None:
    """No game is dropped. Of two games of one puzzle, one is set aside."""
    theirs = {play.puzzle: play for play in games.of_player(connection, target)}
    for play in games.of_player(connection, source):
        if rival := theirs.get(play.puzzle):
            # Two practice games may share a name and not a word. Then both still count.
            distinct = play.game.answer != rival.game.answer
            _set_aside(connection, max(play, rival, key=_precedence), distinct)


def _precedence(play: Attempt) -> tuple[bool, float, float]:
    """The game that finished first counts: the other may have been played knowing the word."""
    return (not play.game.over, play.finished_at or 0, play.started_at)


def _set_aside(connection: Connection, play: Attempt, counted: bool) -> None:
    games.uncount(connection, play)
    connection.execute(
        update(tables.games)
        .where(tables.games.c.id == play.id)
        .values(puzzle=f"{play.puzzle}/{play.id}", counted=counted and play.counted)
    )


def _erase(connection: Connection, player: int) -> None:
    for play in games.of_player(connection, player):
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
        "skill": skill,
        "luck": luck,
        "started": exported_time(play.started_at),
        "finished": play.finished_at and exported_time(play.finished_at),
    }


OWNED = (Owned(tables.games.c.player_id, _merge, _erase, Export("games", _export)),)
