"""Coming into a room and leaving it. Each call blocks."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.modes import vocabulary
from wordle_app.modes.race import code_in
from wordle_app.players import limits, safety
from wordle_app.players.visit import Visit
from wordle_app.race.referee import PRESENCE_SECONDS
from wordle_app.rules.nicknames import checked_nickname, distinct_nickname
from wordle_app.rules.ranking import Entry
from wordle_app.store import allowances, rooms
from wordle_app.store.database import Database
from wordle_app.store.rooms import Room, Seat, Standing
from wordle_app.words.unfit import is_unfit_text

CAPACITY = 40
"""Of racers. A host who only runs the room is one more."""
MOST_SEATS_EVER = 300
"""The seats of those who have gone are kept, and every update of the room reads them."""

REMOVED = Message("The host has removed you from this room.")
FINISHED = Message("This race has finished")
FULL = Message("This room is full")
_NOT_SEATED = Message("You aren't in this room.")


def look_up(database: Database, visit: Visit, now: float) -> Room | None:
    """The room at the visit's address. Each code that names none counts once as a wrong try."""
    if not (code := code_in(visit.path)):
        return None
    with database.reading() as connection:
        room = rooms.find(connection, code)
        if room is None or room.seat_of(visit.device) is None:
            limits.check_code_tries(connection, visit, "room", now)
    if room is None:
        with database.writing() as connection:
            if allowances.spend(connection, f"room {code} {visit.device}", now) == 1:
                limits.count_wrong_code(connection, visit, "room", now)
    return room


def arrive(database: Database, visit: Visit, now: float) -> tuple[Room | None, bool]:
    """Open a room, taking any seat that waits. Also says if unfit words are hidden from them."""
    room = look_up(database, visit, now)
    seat = room and room.seat_of(visit.device)
    if seat and seat.standing is Standing.INVITED:
        with suppress(Refusal):  # their view says why
            join(database, visit, None, now)
    with database.reading() as connection:
        return room, safety.applies(connection, visit.device)


def join(database: Database, visit: Visit, nickname: object, now: float) -> None:
    look_up(database, visit, now)
    with locked(database, visit, now) as (connection, room):
        seat = room.seat_of(visit.device)
        if seat and seat.seated:
            return
        if reason := why_closed(room, seat):
            raise Refusal(reason)
        invited = seat and seat.standing is Standing.INVITED
        name = seat.nickname if seat and invited else _nickname(connection, visit, room, nickname)
        name = distinct_nickname(name, (other.nickname for other in room.seats if other != seat))
        values = {"standing": Standing.SEATED, "present_until": now + PRESENCE_SECONDS}
        player = limits.admit(connection, visit, now)
        racing = seat is None or (seat.racing and not is_full(room))
        if seat:
            rooms.change_seats(connection, room, [seat.id], nickname=name, racing=racing, **values)
        else:
            rooms.add_seats(connection, room, {player: name}, now, **values)
        seat_id, round_ = rooms.seat_id(connection, room, player), room.running
        if seat_id == room.maker_seat_id:
            rooms.change(connection, room, host_seat_id=seat_id)
        in_time = round_ and now < round_.starts_at and racing
        if round_ and in_time and not rooms.has_entered(connection, round_, seat_id):
            rooms.enter(connection, round_, {seat_id: Entry()})


def why_closed(room: Room, old_seat: Seat | None) -> Message | None:
    """Why somebody who isn't seated can't join. The maker always can."""
    if old_seat and old_seat.id == room.maker_seat_id:
        return None
    if old_seat and old_seat.standing is Standing.REMOVED:
        return REMOVED
    if room.finished:
        return FINISHED
    if is_full(room) or (not old_seat and len(room.seats) >= MOST_SEATS_EVER):
        return FULL
    return None


def is_full(room: Room) -> bool:
    return sum(seat.racing for seat in room.seated) >= CAPACITY


def leave(database: Database, visit: Visit, now: float) -> None:
    with locked(database, visit, now) as (connection, room):
        ids = [own_seat(visit, room).id]
        rooms.change_seats(connection, room, ids, standing=Standing.LEFT, present_until=0)


@contextmanager
def locked(database: Database, visit: Visit, now: float) -> Iterator[tuple[Connection, Room]]:
    with database.writing() as connection:
        room = rooms.find(connection, code_in(visit.path), lock=True)
        if room is None:
            # The same words as for a room that exists, or this would be a way to try codes.
            raise Refusal(_NOT_SEATED)
        rooms.change(connection, room, active_at=now)
        yield connection, rooms.watch(connection, room, now) if room.outage(now) else room


def own_seat(visit: Visit, room: Room) -> Seat:
    seat = room.seat_of(visit.device)
    if seat is None or not seat.seated:
        raise Refusal(_NOT_SEATED)
    return seat


def _nickname(connection: Connection, visit: Visit, room: Room, typed: object) -> str:
    name, language = checked_nickname(typed), vocabulary.language(room.language)
    if room.family_safe and is_unfit_text(name, language):
        raise Refusal(safety.NOT_ALLOWED)
    safety.check_text(connection, visit, name, language)
    return name
