"""A player's browsers, each known by the hash of its secret."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from wordle_app.store.tables import devices

BORROWED_KEPT = 20
"""People forget to sign out."""


class Device(NamedTuple):
    secret_hash: str
    label: str | None
    linked_at: float | None


def of_player(connection: Connection, player: int) -> list[Device]:
    """In the order that they were linked."""
    statement = select(*devices.c[Device._fields]).where(devices.c.player_id == player)
    order = (devices.c.linked_at.nulls_first(), devices.c.secret_hash)
    return list(map(Device._make, connection.execute(statement.order_by(*order))))


def change(connection: Connection, device: str, **values: object) -> None:
    connection.execute(update(devices).where(devices.c.secret_hash == device).values(values))


def remove(connection: Connection, device: str) -> None:
    connection.execute(delete(devices).where(devices.c.secret_hash == device))


def borrow(connection: Connection, device: str, player: int, now: float) -> None:
    """Add a browser that the player has signed in on."""
    values = {"secret_hash": device, "player_id": player, "linked_at": now, "borrowed": True}
    connection.execute(insert(devices).values(values))
    borrowed = select(devices.c.secret_hash).where(
        devices.c.player_id == player, devices.c.borrowed
    )
    oldest = borrowed.order_by(devices.c.linked_at.desc()).offset(BORROWED_KEPT)
    connection.execute(delete(devices).where(devices.c.secret_hash.in_(oldest)))


def is_borrowed(connection: Connection, device: str) -> bool:
    return bool(connection.scalar(select(devices.c.borrowed).filter_by(secret_hash=device)))
