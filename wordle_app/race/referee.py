"""What happens in a room with nobody asking: presence, the end of a round, a change of host."""

from collections.abc import Collection

from wordle_app.race import snapshot
from wordle_app.race.snapshot import Snapshot
from wordle_app.store import rooms
from wordle_app.store.database import Database
from wordle_app.store.rooms import Room, Seat

HEARTBEAT_SECONDS = 4
PRESENCE_SECONDS = 12
"""How long a heartbeat vouches for a player. It runs out only if their server dies."""
RELOAD_SECONDS = 5
"""How long a player may be disconnected before counting as away."""
PATIENCE_SECONDS = 15
"""How much longer a round waits for a player who is away."""


def mark_presence(
    database: Database, code: str, here: Collection[int], gone: Collection[int], now: float
) -> bool:
    """Record who is connected to this worker, and who just was. True if others should look."""
    if not here and not gone:
        return False
    with database.writing() as connection:
        room = rooms.find(connection, code, lock=True)
        if room is None:
            return False
        for who, seconds in ((gone, RELOAD_SECONDS), (here, PRESENCE_SECONDS)):
            ids = [seat.id for seat in room.seated if seat.player in who]
            rooms.change_seats(connection, room, ids, present_until=now + seconds)
        return bool(gone) or any(s.player in here and not s.present(now) for s in room.seated)


def review(
    database: Database, code: str, now: float, *, trust_absence: bool
) -> tuple[Snapshot | None, bool]:
    """The room after any ruling that is due, and whether there was one.

    Just after a restart everybody looks absent, so the caller says when absence can be trusted.
    """
    with database.reading() as connection:
        room = rooms.find(connection, code)
        seen = room and snapshot.take(connection, room, now)
    if not seen or not (_round_due(seen, trust_absence) or _heir(seen, trust_absence)):
        return seen, False
    with database.writing() as connection:
        if (room := rooms.find(connection, code, lock=True)) is None:
            return None, True
        seen = snapshot.take(connection, room, now)
        if room.round and _round_due(seen, trust_absence):
            rooms.close_round(connection, room.round, now)
        if heir := _heir(seen, trust_absence):
            rooms.change(connection, room, host_seat_id=heir.id)
        room = rooms.find(connection, code)
        return room and snapshot.take(connection, room, now), True


def successor(room: Room, now: float) -> Seat | None:
    """The longest-seated player present, other than the host."""
    return next((s for s in room.seats if s.present(now) and s.id != room.host_seat_id), None)


def next_moment(seen: Snapshot) -> float:
    """When the passing of time alone will next change the room."""
    moments = [seat.present_until for seat in seen.room.seated]
    moments += [seat.present_until + PATIENCE_SECONDS for seat in seen.racers]
    if (round_ := seen.room.round) and not round_.closed:
        moments += [round_.starts_at, round_.ends_at]
    return min((moment for moment in moments if moment > seen.now), default=float("inf"))


def _round_due(seen: Snapshot, trust_absence: bool) -> bool:
    round_ = seen.room.round
    if round_ is None or round_.closed or seen.now < round_.starts_at:
        return False
    if seen.now >= round_.ends_at:
        return True
    waiting = [seat for seat in seen.racers if not seen.done(seat)]
    if trust_absence and len(waiting) < len(seen.racers):
        waiting = [seat for seat in waiting if seat.present(seen.now - PATIENCE_SECONDS)]
    return not waiting


def _heir(seen: Snapshot, trust_absence: bool) -> Seat | None:
    host = next((seat for seat in seen.room.seated if seat.id == seen.room.host_seat_id), None)
    if host and (host.present(seen.now) or not trust_absence):
        return None
    return successor(seen.room, seen.now)
