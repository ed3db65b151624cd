"""Players, known only by the hashed secrets of their devices."""

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, or_, select

from wordle_app.store.database import insert_if_new
from wordle_app.store.tables import challenges, devices, games, link_codes, players, seats

_FIND = select(devices.c.player_id).where(devices.c.secret_hash == bindparam("device"))
_CLAIM = insert_if_new(devices, devices.c.player_id)
_INSERT = insert(players).returning(players.c.id)
_UNUSED = [
    ~exists().where(use == players.c.id)
    for use in (games.c.player_id, seats.c.player_id, challenges.c.maker_id, link_codes.c.player_id)
]

OF_DEVICE = _FIND.scalar_subquery()
"""The player of the statement's `device` parameter."""

_PIN = (
    select(players.c.id).where(players.c.id == OF_DEVICE).with_for_update(read=True, key_share=True)
)


def find(connection: Connection, device: str) -> int | None:
    return connection.scalar(_FIND, {"device": device})


def pin(connection: Connection, device: str) -> int | None:
    """Like `find`, and the player can't be merged or removed until the transaction ends."""
    return connection.scalar(_PIN, {"device": device})


def create(connection: Connection, device: str, now: float) -> int:
    """A new player for the device, or the one that another of its tabs has just made."""
    player: int = connection.execute(_INSERT, {"created_at": now}).scalar_one()
    if _CLAIM(connection, secret_hash=device, player_id=player).scalar():
        return player
    remove(connection, player)
    return connection.execute(_FIND, {"device": device}).scalar_one()


def remove(connection: Connection, player: int) -> None:
    connection.execute(delete(players).where(players.c.id == player))


def unused(connection: Connection, made_before: float, linked_made_before: float) -> list[int]:
    """Some players who have no game, seat, challenge or link code."""
    device_count = select(func.count()).where(devices.c.player_id == players.c.id).scalar_subquery()
    statement = select(players.c.id).where(
        players.c.created_at < made_before,
        *_UNUSED,
        or_(players.c.created_at < linked_made_before, device_count < 2),
    )
    return list(connection.scalars(statement.limit(10_000)))


def remove_if_unused(connection: Connection, ids: list[int]) -> None:
    # A lone DELETE would wait for a first guess in progress, then remove it without looking again.
    free = select(players.c.id).where(players.c.id.in_(ids)).with_for_update(skip_locked=True)
    locked = connection.scalars(free).all()
    connection.execute(delete(players).where(players.c.id.in_(locked), *_UNUSED))
