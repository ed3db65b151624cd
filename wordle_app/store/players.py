"""Players, known only by the hashed secrets of their devices."""

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from wordle_app.store.database import insert_if_new
from wordle_app.store.tables import devices, players

_FIND = select(devices.c.player_id).where(devices.c.secret_hash == bindparam("device"))
_CLAIM = insert_if_new(devices, devices.c.player_id)
_INSERT = insert(players).returning(players.c.id)

OF_DEVICE = _FIND.scalar_subquery()
"""The player of the statement's `device` parameter."""

_PIN = (
    select(players.c.id).where(players.c.id == OF_DEVICE).with_for_update(read=True, key_share=True)
)


def find(connection: Connection, device: str) -> int | None:
    return connection.scalar(_FIND, {"device": device})


def hold(connection: Connection, player: int) -> bool:
    """Like `pin`, by id. False if the player has gone."""
    statement = select(players.c.id).where(players.c.id == player)
    return connection.scalar(statement.with_for_update(read=True, key_share=True)) is not None


def pin(connection: Connection, device: str) -> int | None:
    """Like `find`, and the player can't be merged or removed until the transaction ends."""
    return connection.scalar(_PIN, {"device": device})


def add(connection: Connection, now: float) -> int:
    """A new player, who has no device yet."""
    return connection.execute(_INSERT, {"created_at": now}).scalar_one()


def create(connection: Connection, device: str, now: float) -> int:
    """A new player for the device, or the one that another of its tabs has just made."""
    player = add(connection, now)
    if _CLAIM(connection, secret_hash=device, player_id=player).scalar():
        return player
    remove(connection, player)
    return connection.execute(_FIND, {"device": device}).scalar_one()


def remove(connection: Connection, player: int) -> None:
    connection.execute(delete(players).where(players.c.id == player))


def skip_used_ids(connection: Connection, now: float) -> None:
    """Go on numbering from the clock, in milliseconds.

    A backup knows nothing of the players made after it, whose ids open tabs may still hold.
    """
    last = max(int(now * 1000), connection.scalar(select(func.max(players.c.id))) or 0)
    if connection.dialect.name == "sqlite":
        connection.execute(_INSERT, {"id": last + 1, "created_at": now}).close()
        remove(connection, last + 1)
    else:
        connection.exec_driver_sql(f"ALTER SEQUENCE players_id_seq RESTART WITH {last + 1}")
