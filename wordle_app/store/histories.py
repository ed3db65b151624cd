"""Whole histories: joining two, exporting or erasing one, and clearing out empty ones."""

from typing import Any

from sqlalchemy import Connection, delete, exists, func, or_, select, update

from wordle_app.store import locks, players, tables
from wordle_app.store.owned import OWNED

_UNUSED = [~exists().where(o.column == tables.players.c.id) for o in OWNED if o.keeps_player]


def take_turn(connection: Connection) -> None:
    """Call this before looking up who to merge or erase.

    Both are rare and touch many rows, so they run one at a time and can't deadlock each other.
    """
    locks.hold(connection, locks.Lock.HISTORIES)


def merge(connection: Connection, source: int, target: int) -> None:
    """Give `target` all that `source` has, and remove `source`."""
    _freeze(connection, source, target)
    for owned in OWNED:
        if owned.merge:
            owned.merge(connection, source, target)
    for column in (owned.column for owned in OWNED):
        connection.execute(update(column.table).where(column == source).values({column: target}))
    players.remove(connection, source)


def erase(connection: Connection, player: int) -> None:
    _freeze(connection, player)
    for owned in OWNED:
        if owned.erase:
            owned.erase(connection, player)
    players.remove(connection, player)


def export(connection: Connection, player: int | None, now: float) -> dict[str, Any]:
    exports = (owned.export for owned in OWNED if owned.export)
    return {key: read(connection, player, now) if player else [] for key, read in exports}


def unused(connection: Connection, made_before: float, linked_made_before: float) -> list[int]:
    """Some players who own nothing worth keeping."""
    player = tables.players.c
    devices = select(func.count()).where(tables.devices.c.player_id == player.id).scalar_subquery()
    statement = select(player.id).where(
        player.created_at < made_before,
        *_UNUSED,
        or_(player.created_at < linked_made_before, devices < 2),
    )
    return list(connection.scalars(statement.limit(10_000)))


def remove_if_unused(connection: Connection, ids: list[int]) -> None:
    # A lone DELETE would wait for a first guess in progress, then remove it without looking again.
    id_ = tables.players.c.id
    locked = connection.scalars(select(id_).where(id_.in_(ids)).with_for_update(skip_locked=True))
    connection.execute(delete(tables.players).where(id_.in_(locked.all()), *_UNUSED))


def _freeze(connection: Connection, *ids: int) -> None:
    """Wait for these players' guesses in progress, and hold back new ones."""
    for column in (tables.players.c.id, tables.games.c.player_id):
        connection.execute(select(column).where(column.in_(ids)).with_for_update()).close()
