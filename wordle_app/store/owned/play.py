"""A player's games."""

from typing import Any

from sqlalchemy import Connection, delete, update

from wordle_app.store import games, rooms, tables
from wordle_app.store.games import Attempt
from wordle_app.store.imported_games import fingerprint
from wordle_app.store.owned.declaration import Export, Owned, exported_time


def _merge(connection: Connection, source: int, target: int) -> None:
    """Of two games of one puzzle, one is set aside. Only an imported copy is dropped."""
    ours, others = games.of_player(connection, source), games.of_player(connection, target)
    copies = _copies([*others, *ours])
    for game_id in copies:
        connection.execute(delete(tables.games).where(tables.games.c.id == game_id))
    theirs = {play.puzzle: play for play in others if play.id not in copies}
    for play in ours:
        if play.id not in copies and (rival := theirs.get(play.puzzle)):
            # Two practice games may share a name and not a word. Then both still count.
            loser = max(play, rival, key=_precedence)
            distinct = play.game.answer != rival.game.answer and not loser.imported
            _set_aside(connection, loser, distinct)


def _copies(plays: list[Attempt]) -> set[int | None]:
    """The ids of imported games that repeat another."""
    seen, copies = set(), set()
    for play in sorted(plays, key=lambda play: play.imported):
        mark = fingerprint(play.puzzle, play.started_at)
        if play.imported and mark in seen:
            copies.add(play.id)
        seen.add(mark)
    return copies


def _precedence(play: Attempt) -> tuple[bool, bool, float, float]:
    """The game that finished first counts: the other may have been played knowing the word."""
    return (play.imported, not play.game.over, play.finished_at or 0, play.started_at)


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
        "imported": play.imported,
        "skill": skill,
        "luck": luck,
        "started": exported_time(play.started_at),
        "finished": play.finished_at and exported_time(play.finished_at),
    }


OWNED = (Owned(tables.games.c.player_id, _merge, _erase, Export("games", _export)),)
