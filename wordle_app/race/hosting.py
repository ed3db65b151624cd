"""What a host asks of a room. Each call blocks, and checks the asker's right in the database."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.modes.race import words_of
from wordle_app.players.visit import Visit
from wordle_app.race import seating, snapshot
from wordle_app.race.referee import acting_host, may_hand_over, rightful_host
from wordle_app.rules import PuzzleId
from wordle_app.rules.ranking import Entry
from wordle_app.store import rooms
from wordle_app.store.database import Database
from wordle_app.store.rooms import Room, Round, Seat, Standing

COUNTDOWN_SECONDS = 3

_HOST_ONLY = Message("Only the host can do that.")


def start(database: Database, visit: Visit, now: float) -> None:
    """Count down to the next round."""
    with _hosted(database, visit, now) as (connection, room):
        if room.finished or room.running:
            return
        racers = {seat.id: Entry() for seat in room.seated if seat.racing}
        if not racers:
            raise Refusal(Message("Wait for a player to join."))
        answers = words_of(connection, room).answers(room.options.length)
        unused = sorted(set(answers) - rooms.used_answers(connection, room))
        starts_at = now + COUNTDOWN_SECONDS
        round_ = Round(
            puzzle=str(PuzzleId("race", secrets.token_hex(8), room.language)),
            number=len(room.rounds) + 1,
            answer=secrets.choice(unused or answers),
            starts_at=starts_at,
            ends_at=starts_at + room.options.seconds,
        )
        rooms.add_round(connection, room, round_)
        rooms.enter(connection, round_, racers)


def end_round(database: Database, visit: Visit, puzzle: object, now: float) -> None:
    """End that round now. It is named, since another may have begun while the host was asked."""
    with _hosted(database, visit, now) as (connection, room):
        if room.running and room.running.puzzle == puzzle:
            results = snapshot.take(connection, room, now).entries[-1]
            rooms.close_round(connection, room.running, results, now)


def rematch(database: Database, visit: Visit, now: float) -> None:
    """Back to the lobby, with the same seats and no points."""
    with _hosted(database, visit, now) as (connection, room):
        if room.finished:
            rooms.change(connection, room, match_number=room.match_number + 1)


def set_racing(database: Database, visit: Visit, racing: object, now: float) -> None:
    """Race from the next round on, or only run the room. One who has handed over may race again."""
    with seating.locked(database, visit, now) as (connection, room):
        seat = seating.own_seat(visit, room)
        if racing is False:
            _check_host(seat, room, now)
        elif not seat.racing and seating.is_full(room):
            raise Refusal(seating.FULL)
        rooms.change_seats(connection, room, [seat.id], racing=racing is not False)


def remove(database: Database, visit: Visit, seat_id: object, now: float) -> None:
    with _hosted(database, visit, now) as (connection, room):
        seat = _named(room, seat_id)
        if not removable(room, seat) or visit.device in seat.devices:
            raise Refusal(Message("The host can't be removed."))
        barred = " ".join(seat.barred | seat.devices)
        rooms.change_seats(connection, room, [seat.id], standing=Standing.REMOVED, barred=barred)


def removable(room: Room, seat: Seat) -> bool:
    return seat.id != room.maker_seat_id and seat != rightful_host(room)


def readmit(database: Database, visit: Visit, seat_id: object, now: float) -> None:
    """Undo a removal. One who was seated is again, if there is room, and has their points back."""
    with _hosted(database, visit, now) as (connection, room):
        seat = _named(room, seat_id)
        if seat.standing is Standing.REMOVED:
            seated = seat.player and seat.present_until and not seating.is_full(room)
            standing = Standing.SEATED if seated else Standing.LEFT
            rooms.change_seats(connection, room, [seat.id], standing=standing, barred="")


def hand_over(database: Database, visit: Visit, seat_id: object, now: float) -> None:
    """Make somebody the host. The maker may always do so, and so take the room back."""
    with seating.locked(database, visit, now) as (connection, room):
        if not may_hand_over(room, seating.own_seat(visit, room), now):
            raise Refusal(_HOST_ONLY)
        rooms.change(connection, room, host_seat_id=_named(room, seat_id, seated=True).id)


@contextmanager
def _hosted(database: Database, visit: Visit, now: float) -> Iterator[tuple[Connection, Room]]:
    with seating.locked(database, visit, now) as (connection, room):
        _check_host(seating.own_seat(visit, room), room, now)
        yield connection, room


def _check_host(seat: Seat, room: Room, now: float) -> None:
    if seat not in (rightful_host(room), acting_host(room, now)):
        raise Refusal(_HOST_ONLY)


def _named(room: Room, seat_id: object, *, seated: bool = False) -> Seat:
    for seat in room.seated if seated else room.seats:
        if type(seat_id) is int and seat.id == seat_id:
            return seat
    raise Refusal(Message("That player has left."))
