"""A player's seats. They last for hours, and a race's games are exported with the others."""

from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from wordle_app.store.owned.declaration import Owned
from wordle_app.store.rooms import Standing
from wordle_app.store.tables import devices, entries, rooms, seats

_PRECEDENCE = (Standing.SEATED, Standing.REMOVED, Standing.LEFT, Standing.INVITED)


def _merge(connection: Connection, source: int, target: int) -> None:
    """Of two seats in one room, the one in use stays, and takes over what the other had."""
    theirs = {seat.room_id: seat for seat in _seats(connection, target)}
    for seat in _seats(connection, source):
        if rival := theirs.get(seat.room_id):
            kept, spare = sorted((seat, rival), key=lambda s: (_PRECEDENCE.index(s.standing), s.id))
            _take_over(connection, kept, spare)


def _take_over(connection: Connection, kept: Row[Any], spare: Row[Any]) -> None:
    for role in (rooms.c.maker_seat_id, rooms.c.host_seat_id):
        held = update(rooms).where(rooms.c.id == kept.room_id, role == spare.id)
        connection.execute(held.values({role: kept.id}))
    # Where both guessed, the spare entry stays unseen, since others may have points from it.
    spares = select(entries.c.puzzle).where(entries.c.seat_id == spare.id)
    idle = (entries.c.seat_id == kept.id, entries.c.guesses == 0, entries.c.puzzle.in_(spares))
    connection.execute(delete(entries).where(*idle))
    played = select(entries.c.puzzle).where(entries.c.seat_id == kept.id)
    moving = update(entries).where(entries.c.seat_id == spare.id, entries.c.puzzle.not_in(played))
    connection.execute(moving.values(seat_id=kept.id))
    _vacate(connection, spare, Standing.LEFT, barred="")


def _erase(connection: Connection, player: int) -> None:
    own = select(devices.c.secret_hash).where(devices.c.player_id == player)
    for seat in _seats(connection, player):
        if seat.standing == Standing.REMOVED:
            barred = {*seat.barred.split(), *connection.scalars(own)}
            _vacate(connection, seat, Standing.REMOVED, " ".join(barred))
        else:
            _vacate(connection, seat, Standing.LEFT, barred="")


def _vacate(connection: Connection, seat: Row[Any], standing: Standing, barred: str) -> None:
    values = {"player_id": None, "nickname": "", "standing": standing, "barred": barred}
    connection.execute(update(seats).where(seats.c.id == seat.id).values(values))


def _seats(connection: Connection, player: int) -> list[Row[Any]]:
    return list(connection.execute(select(seats).where(seats.c.player_id == player)))


OWNED = (Owned(seats.c.player_id, _merge, _erase, export=None),)
