"""What players ask of a room. Each call blocks, and checks the asker's right in the database."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import SystemRandom

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.players import limits
from wordle_app.players.visit import Visit
from wordle_app.race.referee import PRESENCE_SECONDS, successor
from wordle_app.rules import PuzzleId
from wordle_app.rules.codes import new_code, read_code
from wordle_app.rules.game import GUESS_LIMITS, WORD_LENGTHS
from wordle_app.rules.nicknames import checked_nickname, distinct_nickname
from wordle_app.rules.sent import difficulty_in, number_in
from wordle_app.settings import settings
from wordle_app.store import players, rooms
from wordle_app.store.database import Database
from wordle_app.store.rooms import Options, Room, Round, Seat, Standing
from wordle_app.words import lexicon

CAPACITY = 40
MOST_SEATS_EVER = 200
"""The seats of those who have gone are kept, and every update of the room reads them."""
CODE_LENGTH = 6
COUNTDOWN_SECONDS = 3
ROUND_COUNTS = range(1, 11)
TIME_LIMITS = (30, 60, 120, 180, 300, 600)


def create(database: Database, visit: Visit, form: Mapping[str, object], now: float) -> str:
    """Make a room with the visitor as its host, and return its code."""
    nickname, options = _nickname(form.get("nickname")), _options(form)
    with database.writing() as connection:
        limits.spend(connection, visit, "rooms", settings().limits.rooms_per_hour, now)
        player = limits.admit(connection, visit, now)
        room = None
        while room is None:
            code = new_code(CODE_LENGTH, SystemRandom())
            room = (
                rooms.find(connection, code) if rooms.add(connection, code, options, now) else None
            )
        seat = rooms.add_seat(connection, room, player, nickname, now, now + PRESENCE_SECONDS)
        rooms.change(connection, room, host_seat_id=seat)
    return room.code


def look_up(database: Database, visit: Visit, now: float) -> tuple[Room | None, int | None]:
    """The room at the visit's address, and the visitor's player. A miss counts as a wrong try."""
    with database.reading() as connection:
        room = rooms.find(connection, read_code(visit.subject))
        player = players.find(connection, visit.device)
        if room is None or room.seat_of(player) is None:
            limits.check_code_tries(connection, visit, "room", now)
    if room is None:
        with database.writing() as connection:
            limits.count_wrong_code(connection, visit, "room", now)
    return room, player


def join(database: Database, visit: Visit, nickname: object, now: float) -> None:
    name = _nickname(nickname)
    look_up(database, visit, now)
    with _locked(database, visit, now) as (connection, room):
        player = limits.admit(connection, visit, now)
        seat = room.seat_of(player)
        if seat and seat.standing is Standing.SEATED:
            return
        if seat and seat.standing is Standing.REMOVED:
            raise Refusal(Message("The host has removed you from this room."))
        if room.finished:
            raise Refusal(Message("This race has finished."))
        if is_full(room, seat):
            raise Refusal(Message("This room is full."))
        name = distinct_nickname(name, (other.nickname for other in room.seats if other != seat))
        until = now + PRESENCE_SECONDS
        if seat:
            values = {"standing": Standing.SEATED, "nickname": name, "present_until": until}
            rooms.change_seats(connection, room, [seat.id], **values)
        else:
            rooms.add_seat(connection, room, player, name, now, until)


def is_full(room: Room, old_seat: Seat | None) -> bool:
    return len(room.seated) >= CAPACITY or (not old_seat and len(room.seats) >= MOST_SEATS_EVER)


def leave(database: Database, visit: Visit, now: float) -> None:
    with _locked(database, visit, now) as (connection, room):
        seat = _own_seat(connection, visit, room)
        rooms.change_seats(connection, room, [seat.id], standing=Standing.LEFT)
        if seat.id == room.host_seat_id and (heir := successor(room, now)):
            rooms.change(connection, room, host_seat_id=heir.id)


def start(database: Database, visit: Visit, now: float) -> None:
    """Count down to the next round."""
    with _hosted(database, visit, now) as (connection, room):
        if room.finished or (room.round and not room.round.closed):
            return
        answers = lexicon(room.options.length).answers
        unused = sorted(set(answers) - rooms.used_answers(connection, room))
        starts_at = now + COUNTDOWN_SECONDS
        round_ = Round(
            puzzle=str(PuzzleId("race", secrets.token_hex(8))),
            number=len(room.rounds) + 1,
            answer=secrets.choice(unused or answers),
            starts_at=starts_at,
            ends_at=starts_at + room.options.seconds,
        )
        rooms.add_round(connection, room, round_)


def rematch(database: Database, visit: Visit, now: float) -> None:
    """Back to the lobby, with the same seats and no points."""
    with _hosted(database, visit, now) as (connection, room):
        if room.finished:
            rooms.change(connection, room, match_number=room.match_number + 1)


def remove(database: Database, visit: Visit, seat_id: object, now: float) -> None:
    with _hosted(database, visit, now) as (connection, room):
        if type(seat_id) is int and seat_id != room.host_seat_id:
            ids = [seat.id for seat in room.seats if seat.id == seat_id]
            rooms.change_seats(connection, room, ids, standing=Standing.REMOVED)


_NOT_SEATED = "You aren't in this room."


@contextmanager
def _locked(database: Database, visit: Visit, now: float) -> Iterator[tuple[Connection, Room]]:
    with database.writing() as connection:
        room = rooms.find(connection, read_code(visit.subject), lock=True)
        if room is None:
            # The same words as for a room that exists, or this would be a way to try codes.
            raise Refusal(Message(_NOT_SEATED))
        rooms.change(connection, room, active_at=now)
        yield connection, room


@contextmanager
def _hosted(database: Database, visit: Visit, now: float) -> Iterator[tuple[Connection, Room]]:
    with _locked(database, visit, now) as (connection, room):
        if _own_seat(connection, visit, room).id != room.host_seat_id:
            raise Refusal(Message("Only the host can do that."))
        yield connection, room


def _own_seat(connection: Connection, visit: Visit, room: Room) -> Seat:
    seat = room.seat_of(players.find(connection, visit.device))
    if seat is None or seat.standing is not Standing.SEATED:
        raise Refusal(Message(_NOT_SEATED))
    return seat


def _nickname(typed: object) -> str:
    try:
        return checked_nickname(typed)
    except ValueError as error:
        raise Refusal(Message("{reason}", reason=str(error))) from None


def _options(form: Mapping[str, object]) -> Options:
    def chosen(name: str, allowed: range | tuple[int, ...]) -> int:
        if (number := number_in(form.get(name, str(getattr(Options, name))), allowed)) is None:
            raise Refusal(Message("Choose the room's options from the lists."))
        return number

    return Options(
        length=chosen("length", WORD_LENGTHS),
        max_guesses=chosen("max_guesses", GUESS_LIMITS),
        difficulty=difficulty_in(form.get("difficulty")),
        round_count=chosen("round_count", ROUND_COUNTS),
        seconds=chosen("seconds", TIME_LIMITS),
    )
