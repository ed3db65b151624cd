"""A room at one moment, with the places and points that follow from it."""

from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection

from wordle_app.rules import Mark, Marks, Status
from wordle_app.rules.boards import boards_of
from wordle_app.rules.ranking import Entry, Line, places, table
from wordle_app.store import games, rooms
from wordle_app.store.games import Attempt
from wordle_app.store.rooms import Room, Round, Seat


@dataclass(frozen=True)
class Snapshot:
    """Its dicts are by seat id."""

    room: Room
    now: float
    attempts: dict[int, Attempt]
    """Of the latest round."""
    entries: list[dict[int, Entry]]
    """For each round. Those of a running one are as they would be if it ended now."""

    @cached_property
    def seats(self) -> dict[int, Seat]:
        return {seat.id: seat for seat in self.room.seats}

    @cached_property
    def racers(self) -> list[Seat]:
        """Those who are shown in the latest round."""
        entered = self.entries[-1] if self.entries else ()
        return [seat for seat in self.room.seats if seat.shown and seat.id in entered]

    @cached_property
    def histories(self) -> dict[int, list[tuple[str, Marks]]]:
        """The racers' scored rows."""
        return {
            seat.id: boards_of(attempt.game)[0].history if attempt else []
            for seat in self.racers
            for attempt in [self.attempts.get(seat.id)]
        }

    def done(self, seat: Seat) -> bool:
        return seat.id in self.attempts and self.attempts[seat.id].game.over

    @cached_property
    def finishers(self) -> list[Seat]:
        """The racers who are done, in the order they finished."""
        done = filter(self.done, self.racers)
        return sorted(done, key=lambda seat: self.attempts[seat.id].finished_at or 0)

    @cached_property
    def round_table(self) -> dict[int, Line]:
        return table(self.entries[-1:], self._shown)

    @cached_property
    def match_table(self) -> dict[int, Line]:
        return table(self.entries[:-1] if self.room.running else self.entries, self._shown)

    @cached_property
    def round_places(self) -> dict[int, int]:
        """Best first. While the round runs, those who haven't solved it go by their best row."""
        return places(
            {
                id_: (line.place, *(self._headway(id_) if self.room.running else ()))
                for id_, line in self.round_table.items()
            }
        )

    @cached_property
    def _shown(self) -> set[int]:
        return {seat.id for seat in self.room.seats if seat.shown}

    def _headway(self, id_: int) -> tuple[int, ...]:
        rows = [marks for _, marks in self.histories[id_]]
        found = (2 * marks.count(Mark.CORRECT) + marks.count(Mark.PRESENT) for marks in rows)
        return (self.done(self.seats[id_]), -max(found, default=0), len(rows))


def take(connection: Connection, room: Room, now: float) -> Snapshot:
    if (round_ := room.round) is None:
        return Snapshot(room, now, {}, [])
    by_player = {each.player: each for each in games.of_puzzle(connection, round_.puzzle)}
    attempts = {seat.id: by_player[seat.player] for seat in room.seats if seat.player in by_player}
    entries = rooms.entries_of(connection, room)
    if not round_.closed:
        entries[-1] = {
            seat.id: _entry(round_, attempts.get(seat.id))
            for seat in room.seats
            if seat.id in entries[-1] and (seat.seated or seat.id in attempts)
        }
    return Snapshot(room, now, attempts, entries)


def _entry(round_: Round, attempt: Attempt | None) -> Entry:
    if attempt is None:
        return Entry()
    solved_at = attempt.finished_at if attempt.game.status is Status.WON else None
    return Entry(len(attempt.game.guesses), solved_at and solved_at - round_.starts_at)
