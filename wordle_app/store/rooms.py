"""Race rooms, their seats, their rounds and who was in each."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import Any, Self

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from wordle_app.rules import Difficulty
from wordle_app.rules.ranking import Entry
from wordle_app.store import games
from wordle_app.store.database import insert_if_new
from wordle_app.store.tables import devices, entries, rooms, rounds, seats

OUTAGES = (8, 600)
"""A gap between heartbeats of so many seconds stops a room's clock. After more, nobody waits."""


@dataclass(frozen=True)
class Options:
    length: int = 5
    """With 0, each round's word may have any length that the list has."""
    max_guesses: int = 6
    difficulty: Difficulty = Difficulty.NORMAL
    round_count: int = 3
    seconds: int = 180


class Standing(StrEnum):
    INVITED = "invited"
    """Has a name in the room, and has yet to open it."""
    SEATED = "seated"
    LEFT = "left"
    REMOVED = "removed"


@dataclass(frozen=True)
class Seat:
    id: int
    player: int | None
    """None once they have deleted their data, or linked to a player with a seat of their own."""
    nickname: str
    standing: Standing
    present_until: float
    racing: bool
    """Will be in the next round. A host may only run the room."""
    devices: frozenset[str]
    barred: frozenset[str]
    """A removed player's devices, which neither deleting nor unlinking lets back in."""

    @property
    def seated(self) -> bool:
        return self.standing is Standing.SEATED

    @property
    def shown(self) -> bool:
        return self.player is not None and self.standing is not Standing.REMOVED

    def present(self, now: float) -> bool:
        return self.seated and self.present_until > now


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


@dataclass(frozen=True)
class Room:
    id: int
    code: str
    language: str
    options: Options
    family_safe: bool
    maker_seat_id: int | None
    host_seat_id: int | None
    """The maker's, until they hand over."""
    match_number: int
    watched_at: float | None
    seats: tuple[Seat, ...]
    """In the order they joined."""
    rounds: tuple[Round, ...]
    """Those of the current match."""

    @property
    def round(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def running(self) -> Round | None:
        return self.round if self.round and not self.round.closed else None

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.seated]

    @property
    def finished(self) -> bool:
        return len(self.rounds) >= self.options.round_count and self.rounds[-1].closed

    def seat_of(self, device: str) -> Seat | None:
        own = next((seat for seat in self.seats if device in seat.devices), None)
        if own and own.seated:
            return own
        return next((seat for seat in self.seats if device in seat.barred), own)

    def outage(self, now: float) -> float:
        """For how long the server or its database has been down with players in the room."""
        if self.watched_at is None or (self.running and self.running.over(self.watched_at)):
            return 0.0
        gap = now - self.watched_at
        return gap if OUTAGES[0] < gap <= OUTAGES[1] else 0.0

    def resumed(self, now: float) -> Self:
        """With its clocks put on by any outage, as the next heartbeat will store it."""
        if not (gap := self.outage(now)):
            return self
        return replace(
            self,
            watched_at=now,
            seats=tuple(replace(s, present_until=s.present_until + gap) for s in self.seats),
            rounds=tuple(
                r if r.closed else replace(r, ends_at=r.ends_at + gap) for r in self.rounds
            ),
        )


_ADD = insert_if_new(rooms, rooms.c.id)
_ROOM = select(*(c for c in rooms.c if c.name != "words")).where(rooms.c.code == bindparam("code"))
_SEATS = (
    select(seats, devices.c.secret_hash)
    .outerjoin(devices, devices.c.player_id == seats.c.player_id)
    .where(seats.c.room_id == bindparam("room"))
    .order_by(seats.c.id)
)
_OF_MATCH = (rounds.c.room_id == bindparam("room"), rounds.c.match_number == bindparam("match"))
_ROUNDS = (
    select(*rounds.c["puzzle", "number", "answer", "starts_at", "ends_at", "closed"])
    .where(*_OF_MATCH)
    .order_by(rounds.c.number)
)
_ENTRIES = select(entries).join(rounds).where(*_OF_MATCH).order_by(entries.c.seat_id)
_ENTERED = select(1).where(
    entries.c.puzzle == bindparam("puzzle"), entries.c.seat_id == bindparam("seat")
)
_LOCK = _ROOM.with_for_update()
_CHANGE = update(rooms).where(rooms.c.id == bindparam("room"))


def add(connection: Connection, code: str, options: Options, now: float, **values: Any) -> bool:
    """Store an empty room, unless the code is taken."""
    values |= {"code": code, "match_number": 1, "active_at": now}
    return _ADD(connection, **asdict(options), **values).scalar() is not None


def find(connection: Connection, code: str, *, lock: bool = False) -> Room | None:
    """The room. With `lock`, nobody else changes it until the transaction ends."""
    row = connection.execute(_LOCK if lock else _ROOM, {"code": code}).first()
    if row is None:
        return None
    keys = {"room": row.id, "match": row.match_number}
    by_seat = groupby(connection.execute(_SEATS, keys).all(), key=lambda each: each[0])
    return Room(
        id=row.id,
        code=code,
        language=row.language,
        options=Options(
            row.length, row.max_guesses, Difficulty(row.difficulty), row.round_count, row.seconds
        ),
        family_safe=row.family_safe,
        maker_seat_id=row.maker_seat_id,
        host_seat_id=row.host_seat_id,
        match_number=row.match_number,
        watched_at=row.watched_at,
        seats=tuple(_seat(list(rows)) for _, rows in by_seat),
        rounds=tuple(Round(*values) for values in connection.execute(_ROUNDS, keys)),
    )


def latest_of(connection: Connection, origin: str, active_since: float) -> str | None:
    """The code of the newest room that was made from, say, a group."""
    statement = select(rooms.c.code).where(
        rooms.c.origin == origin, rooms.c.active_at > active_since
    )
    return connection.scalar(statement.order_by(rooms.c.id.desc()).limit(1))


def own_words(connection: Connection, room: Room | str) -> dict[str, Any]:
    """What was stored of the word list of a room, or of a round's room, if anything."""
    of_round = select(rounds.c.room_id).where(rounds.c.puzzle == str(room)).scalar_subquery()
    key = room.id if isinstance(room, Room) else of_round
    return json.loads(connection.scalar(select(rooms.c.words).where(rooms.c.id == key)) or "{}")


def change(connection: Connection, room: Room, **values: Any) -> None:
    connection.execute(_CHANGE, {"room": room.id, **values})


def watch(connection: Connection, room: Room, now: float) -> Room:
    """Note a heartbeat, and make up for any outage since the last."""
    if gap := room.outage(now):
        later = seats.c.present_until + gap
        change_seats(connection, room, [seat.id for seat in room.seated], present_until=later)
        running = update(rounds).where(rounds.c.room_id == room.id, ~rounds.c.closed)
        connection.execute(running.values(ends_at=rounds.c.ends_at + gap))
    change(connection, room, watched_at=now)
    return room.resumed(now)


def add_seats(
    connection: Connection, room: Room, names: Mapping[int, str], now: float, **values: Any
) -> None:
    """`names` is by player."""
    usual = {"standing": Standing.SEATED, "present_until": 0, "racing": True, "barred": ""}
    values = {**usual, **values, "room_id": room.id, "joined_at": now}
    if names:
        rows = [{**values, "player_id": player, "nickname": name} for player, name in names.items()]
        connection.execute(insert(seats), rows)


def seat_id(connection: Connection, room: Room, player: int) -> int:
    statement = select(seats.c.id).where(seats.c.room_id == room.id, seats.c.player_id == player)
    return connection.execute(statement).scalar_one()


def change_seats(connection: Connection, room: Room, ids: Collection[int], **values: Any) -> None:
    if ids:
        ours = (seats.c.room_id == room.id, seats.c.id.in_(ids))
        connection.execute(update(seats).where(*ours).values(values))


def add_round(connection: Connection, room: Room, round_: Round) -> None:
    connection.execute(
        insert(rounds).values(**asdict(round_), room_id=room.id, match_number=room.match_number)
    )


def enter(connection: Connection, round_: Round, results: Mapping[int, Entry]) -> None:
    """Put these seats in the round."""
    if results:
        rows = [{"puzzle": round_.puzzle, "seat_id": s, **asdict(e)} for s, e in results.items()]
        connection.execute(insert(entries), rows)


def has_entered(connection: Connection, round_: Round, seat: int) -> bool:
    return connection.scalar(_ENTERED, {"puzzle": round_.puzzle, "seat": seat}) is not None


def entries_of(connection: Connection, room: Room) -> list[dict[int, Entry]]:
    """For each round of the match, by seat."""
    found: dict[str, dict[int, Entry]] = {round_.puzzle: {} for round_ in room.rounds}
    keys = {"room": room.id, "match": room.match_number}
    for puzzle, seat, guesses, seconds in connection.execute(_ENTRIES, keys):
        if puzzle in found:  # a round may have begun since the room was read
            found[puzzle][seat] = Entry(guesses, seconds)
    return list(found.values())


def close_round(
    connection: Connection, round_: Round, results: Mapping[int, Entry], now: float
) -> None:
    connection.execute(update(rounds).where(rounds.c.puzzle == round_.puzzle).values(closed=True))
    connection.execute(delete(entries).where(entries.c.puzzle == round_.puzzle))
    enter(connection, round_, results)
    games.forfeit_all(connection, round_.puzzle, min(now, round_.ends_at))


def used_answers(connection: Connection, room: Room) -> set[str]:
    return set(connection.scalars(select(rounds.c.answer).where(rounds.c.room_id == room.id)))


def running_puzzles(connection: Connection, player: int, now: float) -> set[str]:
    """The rounds, in the player's rooms, whose word is still secret."""
    may_resume = rooms.c.watched_at >= now - OUTAGES[1]
    statement = (
        select(rounds.c.puzzle)
        .select_from(rounds.join(rooms).join(seats, seats.c.room_id == rooms.c.id))
        .where(seats.c.player_id == player, ~rounds.c.closed, (rounds.c.ends_at > now) | may_resume)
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


def _seat(rows: list[Row[Any]]) -> Seat:
    """From a row for each of its player's devices."""
    row = rows[0]
    return Seat(
        id=row.id,
        player=row.player_id,
        nickname=row.nickname,
        standing=Standing(row.standing),
        present_until=row.present_until,
        racing=row.racing,
        devices=frozenset(each.secret_hash for each in rows if each.secret_hash),
        barred=frozenset(row.barred.split()),
    )
