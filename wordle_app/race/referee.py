"""What happens in a room with nobody asking: presence, who hosts, and the end of a round."""

from collections.abc import Mapping

from wordle_app.race import snapshot
from wordle_app.race.snapshot import Snapshot
from wordle_app.store import rooms
from wordle_app.store.database import Database
from wordle_app.store.rooms import Room, Seat

HEARTBEAT_SECONDS = 4
PRESENCE_SECONDS = 12
"""How long a heartbeat vouches for a player. It runs out only if their server dies."""
RELOAD_SECONDS = 5
"""How long a player may be disconnected or silent before counting as away."""
PATIENCE_SECONDS = 15
"""How much longer a round waits for a player who is away."""


def heartbeat(database: Database, code: str, until: Mapping[str, float], now: float) -> bool:
    """Record until when each of this worker's devices is present. True if others should look."""
    with database.writing() as connection:
        if (stored := rooms.find(connection, code, lock=True)) is None:
            return False
        room, news = rooms.watch(connection, stored, now), stored.outage(now) > 0
        by_time: dict[float, list[int]] = {}
        for seat in room.seated:
            if times := [until[device] for device in seat.devices if device in until]:
                by_time.setdefault(max(times), []).append(seat.id)
                news |= max(times) < now + PRESENCE_SECONDS or not seat.present(now)
        for time, ids in by_time.items():
            rooms.change_seats(connection, room, ids, present_until=time)
        return news


def stand_down(database: Database, code: str) -> None:
    """Everybody has gone, so the heartbeats that don't follow are no outage."""
    with database.writing() as connection:
        if room := rooms.find(connection, code, lock=True):
            rooms.change(connection, room, watched_at=None)


def review(database: Database, code: str, now: float) -> tuple[Snapshot | None, bool]:
    """The room after any ruling that is due, and whether there was one."""
    with database.snapshot() as connection:
        room = rooms.find(connection, code)
        seen = room and snapshot.take(connection, room.resumed(now), now)
    if not seen or not _round_due(seen):
        return seen, False
    with database.writing() as connection:
        if (room := rooms.find(connection, code, lock=True)) is None:
            return None, True
        seen = snapshot.take(connection, room.resumed(now), now)
        if seen.room.running and _round_due(seen):
            rooms.close_round(connection, seen.room.running, seen.entries[-1], now)
        room = rooms.find(connection, code)
        return room and snapshot.take(connection, room.resumed(now), now), True


def rightful_host(room: Room) -> Seat | None:
    """The host, present or not: whoever was handed the room, or else its maker."""
    return next(iter(_owners(room)), None)


def acting_host(room: Room, now: float) -> Seat | None:
    """While the host is away, the longest-seated player stands in. No pupil does."""
    line = _owners(room) + ([] if room.family_safe else room.seated)
    return next((seat for seat in line if seat.present(now)), line[0] if line else None)


def may_hand_over(room: Room, seat: Seat, now: float) -> bool:
    """A stand-in may not, or the host wouldn't get the room back."""
    return seat.id == room.maker_seat_id or seat == (rightful_host(room) or acting_host(room, now))


def next_moment(seen: Snapshot) -> float:
    """When the passing of time alone will next change the room."""
    moments = [seat.present_until for seat in seen.room.seated]
    if round_ := seen.room.running:
        moments += [seat.present_until + PATIENCE_SECONDS for seat in seen.racers]
        moments += [round_.starts_at, round_.ends_at]
    return min((moment for moment in moments if moment > seen.now), default=float("inf"))


def _owners(room: Room) -> list[Seat]:
    ids = (room.host_seat_id, room.maker_seat_id)
    return [seat for id_ in ids for seat in room.seated if seat.id == id_]


def _round_due(seen: Snapshot) -> bool:
    round_ = seen.room.running
    if round_ is None or seen.now < round_.starts_at:
        return False
    if seen.now >= round_.ends_at:
        return True
    waiting = [seat for seat in seen.racers if seat.seated and not seen.done(seat)]
    if seen.finishers:
        waiting = [seat for seat in waiting if seat.present(seen.now - PATIENCE_SECONDS)]
    return not waiting
