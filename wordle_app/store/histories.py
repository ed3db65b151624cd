"""Whole histories: joining two, and erasing one."""

from sqlalchemy import Connection, delete, select, update

from wordle_app.rules import Status
from wordle_app.store import games, locks, players, tables
from wordle_app.store.games import Attempt, Mode


def take_turn(connection: Connection) -> None:
    """Call this before looking up who to merge or erase.

    Both are rare and touch many rows, so they run one at a time and can't deadlock each other.
    """
    locks.hold(connection, locks.Lock.HISTORIES)


def merge(connection: Connection, source: int, target: int) -> None:
    """Give `target` all that `source` has, and remove `source`. No game is dropped."""
    _freeze(connection, source, target)
    theirs = {play.puzzle: play for play in games.of_player(connection, target)}
    for play in games.of_player(connection, source):
        if rival := theirs.get(play.puzzle):
            _set_aside(connection, min(play, rival, key=_worth))
    seats = tables.seats
    shared_rooms = select(seats.c.room_id).where(seats.c.player_id == target)
    connection.execute(
        delete(seats).where(seats.c.player_id == source, seats.c.room_id.in_(shared_rooms))
    )
    for column in (
        tables.games.c.player_id,
        tables.devices.c.player_id,
        tables.challenges.c.maker_id,
        seats.c.player_id,
    ):
        connection.execute(update(column.table).where(column == source).values({column: target}))
    players.remove(connection, source)


def erase(connection: Connection, player: int) -> None:
    """Remove the player and their games. Their challenge links go on working, with no maker."""
    _freeze(connection, player)
    for play in games.of_player(connection, player):
        games.count(connection, play, -1)
    players.remove(connection, player)


def _freeze(connection: Connection, *ids: int) -> None:
    """Wait for these players' guesses in progress, and hold back new ones."""
    for column in (tables.players.c.id, tables.games.c.player_id):
        connection.execute(select(column).where(column.in_(ids)).with_for_update()).close()


def _worth(play: Attempt) -> tuple[bool, bool, bool, float]:
    """Of two games of one puzzle, the one that keeps a streak counts; failing that, the first."""
    won = play.game.status is Status.WON
    return (won and not play.late, play.game.over, won, -play.started_at)


def _set_aside(connection: Connection, play: Attempt) -> None:
    # Practice games may share a name, but never a puzzle, so both still count.
    games.count(connection, play, -1)
    connection.execute(
        update(tables.games)
        .where(tables.games.c.id == play.id)
        .values(puzzle=f"{play.puzzle}/{play.id}", counted=play.mode is Mode.PRACTICE)
    )
