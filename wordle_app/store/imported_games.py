"""Games that came from a history file."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection, delete, func, insert, select

from wordle_app.rules import PuzzleId
from wordle_app.store.database import insert_if_new
from wordle_app.store.games import Attempt, columns_of
from wordle_app.store.tables import games, guesses

Fingerprint = tuple[PuzzleId, int]

_ADD = insert_if_new(games, games.c.id)


def fingerprint(puzzle: PuzzleId, started_at: float) -> Fingerprint:
    """What a game shares with its copy in a history file, which keeps whole seconds."""
    return puzzle.dealt_as, int(started_at)


def held_by(connection: Connection, player: int) -> dict[PuzzleId, Fingerprint]:
    """All the player's games, imported or not."""
    rows = connection.execute(
        select(games.c.puzzle, games.c.started_at).filter_by(player_id=player)
    )
    puzzles = ((PuzzleId.stored(puzzle), started_at) for puzzle, started_at in rows)
    return {puzzle: fingerprint(puzzle, started_at) for puzzle, started_at in puzzles}


def add(connection: Connection, player: int, attempts: Sequence[Attempt]) -> None:
    """A game of a puzzle that the player has by now is left out."""
    turns = []
    for attempt in attempts:
        game, (skill, luck) = attempt.game, attempt.scores or (None, None)
        columns = columns_of(replace(attempt, player=player))
        game_id = _ADD(connection, **columns, imported=True, skill=skill, luck=luck).scalar()
        if game_id is not None:
            row = {"game_id": game_id, "keystroke": "", "made_at": attempt.started_at}
            turns += [row | {"turn": at, "word": word} for at, word in enumerate(game.guesses, 1)]
    if turns:
        connection.execute(insert(guesses), turns)


def count(connection: Connection, player: int) -> int:
    statement = select(func.count()).where(games.c.player_id == player, games.c.imported)
    return connection.execute(statement).scalar_one()


def remove_some(connection: Connection, player: int, most: int) -> bool:
    """False if there were none."""
    some = select(games.c.id).where(games.c.player_id == player, games.c.imported).limit(most)
    return connection.execute(delete(games).where(games.c.id.in_(some))).rowcount > 0
