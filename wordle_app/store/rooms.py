"""Race rooms, their seats and their rounds."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from wordle_app.rules import Difficulty
from wordle_app.store import games
from wordle_app.store.database import insert_if_new
from wordle_app.store.tables import rooms, rounds, seats


@dataclass(frozen=True)
class Options:
    length: int = 5
    max_guesses: int = 6
    difficulty: Difficulty = Difficulty.NORMAL
    round_count: int = 3
    seconds: int = 180


class Standing(StrEnum):
    SEATED = "seated"
    LEFT = "left"
    REMOVED = "removed"


@dataclass(frozen=True)
class Seat:
    id: int
    player: int
    nickname: str
    standing: Standing
    joined_at: float
    present_until: float

    def present(self, now: float) -> bool:
        return self.standing is Standing.SEATED and self.present_until > now


@dataclass(frozen=True)
class Round:
    puzzle: str
    number: int
    answer: str
    starts_at: float
    ends_at: float
    closed: bool = False

    def over(self, now: float) -> bool:
        return self.closed or now >= self.ends_at

    def includes(self, seat: Seat) -> bool:
        return seat.joined_at <= self.starts_at


@dataclass(frozen=True)
class Room:
    id: int
    code: str
    options: Options
    host_seat_id: int | None
    match_number: int
    seats: tuple[Seat, ...]
    """In the order they joined."""
    rounds: tuple[Round, ...]
    """Those of the current match."""

    @property
    def round(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.standing is Standing.SEATED]

    @property
    def finished(self) -> bool:
        return len(self.rounds) >= self.options.round_count and self.rounds[-1].closed

    def seat_of(self, player: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)


_ADD = insert_if_new(rooms, rooms.c.id)
_ROOM = select(rooms).where(rooms.c.code == bindparam("code"))
_SEATS = select(seats).where(seats.c.room_id == bindparam("room")).order_by(seats.c.id)
_ROUNDS = (
    select(*rounds.c["puzzle", "number", "answer", "starts_at", "ends_at", "closed"])
    .where(rounds.c.room_id == bindparam("room"), rounds.c.match_number == bindparam("match"))
    .order_by(rounds.c.number)
)
_LOCK = _ROOM.with_for_update()
_CHANGE = update(rooms).where(rooms.c.id == bindparam("room"))


def add(connection: Connection, code: str, options: Options, now: float) -> bool:
    """Store an empty room, unless the code is taken."""
    values = {"code": code, "language": "en", "match_number": 1, "active_at": now}
    return _ADD(connection, **asdict(options), **values).scalar() is not None


def find(connection: Connection, code: str, *, lock: bool = False) -> Room | None:
    """The room. With `lock`, nobody else changes it until the transaction ends."""
    row = connection.execute(_LOCK if lock else _ROOM, {"code": code}).first()
    if row is None:
        return None
    keys = {"room": row.id, "match": row.match_number}
    return Room(
        id=row.id,
        code=code,
        options=Options(
            row.length, row.max_guesses, Difficulty(row.difficulty), row.round_count, row.seconds
        ),
        host_seat_id=row.host_seat_id,
        match_number=row.match_number,
        seats=tuple(
            Seat(id_, player, nickname, Standing(standing), joined_at, present_until)
            for id_, _, player, nickname, standing, joined_at, present_until in connection.execute(
                _SEATS, keys
            )
        ),
        rounds=tuple(Round(*values) for values in connection.execute(_ROUNDS, keys)),
    )


def change(connection: Connection, room: Room, **values: Any) -> None:
    connection.execute(_CHANGE, {"room": room.id, **values})


def add_seat(
    connection: Connection, room: Room, player: int, nickname: str, now: float, until: float
) -> int:
    statement = insert(seats).values(
        room_id=room.id,
        player_id=player,
        nickname=nickname,
        standing=Standing.SEATED,
        joined_at=now,
        present_until=until,
    )
    return connection.execute(statement.returning(seats.c.id)).scalar_one()


def change_seats(connection: Connection, room: Room, ids: Collection[int], **values: Any) -> None:
    if ids:
        ours = (seats.c.room_id == room.id, seats.c.id.in_(ids))
        connection.execute(update(seats).where(*ours).values(values))


def add_round(connection: Connection, room: Room, round_: Round) -> None:
    connection.execute(
        insert(rounds).values(**asdict(round_), room_id=room.id, match_number=room.match_number)
    )


def close_round(connection: Connection, round_: Round, now: float) -> None:
    connection.execute(update(rounds).where(rounds.c.puzzle == round_.puzzle).values(closed=True))
    games.forfeit_all(connection, round_.puzzle, min(now, round_.ends_at))


def used_answers(connection: Connection, room: Room) -> set[str]:
    return set(connection.scalars(select(rounds.c.answer).where(rounds.c.room_id == room.id)))


def running_puzzles(connection: Connection, player: int, now: float) -> set[str]:
    """The rounds, in the player's rooms, whose word is still secret."""
    statement = (
        select(rounds.c.puzzle)
        .join(seats, seats.c.room_id == rounds.c.room_id)
        .where(seats.c.player_id == player, ~rounds.c.closed, rounds.c.ends_at > now)
    )
    return set(connection.scalars(statement))


def remove_idle(connection: Connection, active_before: float) -> None:
    """Remove rooms in which nothing happens. Their games stay in the players' histories."""
    # A room that is locked is in use, or another worker is already removing it.
    free = select(rooms.c.id).where(rooms.c.active_at < active_before).limit(10_000)
    idle = rooms.c.id.in_(connection.scalars(free.with_for_update(skip_locked=True)).all())
    abandoned = select(rounds.c.puzzle, rounds.c.ends_at).join(rooms).where(idle, ~rounds.c.closed)
    for puzzle, ends_at in connection.execute(abandoned).all():
        games.forfeit_all(connection, puzzle, ends_at)
    connection.execute(delete(rooms).where(idle))
