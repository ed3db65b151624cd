"""A room at one moment, with the places and points that follow from it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection

from wordle_app.rules import Mark, Marks, Status
from wordle_app.rules.ranking import Solve, places, round_places, round_points
from wordle_app.store import games, results
from wordle_app.store.games import Attempt
from wordle_app.store.rooms import Room, Round, Seat, Standing


@dataclass(frozen=True)
class Snapshot:
    room: Room
    now: float
    plays: dict[int, Attempt]
    """The current round's, by player."""
    played: dict[tuple[str, int], results.Finish]
    """The match's finished games, by puzzle and player."""

    @cached_property
    def racers(self) -> list[Seat]:
        """Those who are in the current round."""
        round_ = self.room.round
        return [seat for seat in self.room.seated if round_ and round_.includes(seat)]

    @cached_property
    def histories(self) -> dict[int, list[tuple[str, Marks]]]:
        """The scored rows of the current round, by seat."""
        return {
            seat.id: self.plays[seat.player].game.history if seat.player in self.plays else []
            for seat in self.room.seats
        }

    def done(self, seat: Seat) -> bool:
        return seat.player in self.plays and self.plays[seat.player].game.over

    @cached_property
    def finishers(self) -> list[Seat]:
        """The racers who are done, in the order they finished."""
        done = filter(self.done, self.racers)
        return sorted(done, key=lambda seat: self.plays[seat.player].finished_at or 0)

    def solve(self, round_: Round, seat: Seat) -> Solve | None:
        finish = self.played.get((round_.puzzle, seat.player))
        if finish is None or finish.status != Status.WON:
            return None
        return Solve(finish.guess_count, finish.finished_at - round_.starts_at)

    def solves(self, round_: Round) -> dict[Seat, Solve | None]:
        """Of those who guessed in a closed round, so that who comes or goes changes no points."""
        return {
            seat: self.solve(round_, seat)
            for seat in self.room.seats
            if (round_.puzzle, seat.player) in self.played
        }

    @cached_property
    def round_places(self) -> dict[Seat, int]:
        """Best first. While the round runs, the unsolved are ordered by their best row."""
        round_ = self.room.round
        if round_ is None:
            return {}
        if round_.closed:
            return round_places(dict.fromkeys(self.racers) | self.solves(round_))
        return places({seat: self._progress(round_, seat) for seat in self.racers})

    @cached_property
    def points(self) -> list[dict[Seat, int]]:
        """For each closed round."""
        return [round_points(self.solves(round_)) for round_ in self.room.rounds if round_.closed]

    @cached_property
    def totals(self) -> Counter[Seat]:
        totals: Counter[Seat] = Counter()
        for points in self.points:
            totals.update(points)
        return totals

    @cached_property
    def match_places(self) -> dict[Seat, int]:
        """Best first: by points, then as in a round, over all rounds."""
        ranks, racers = {}, set(self.racers)
        for seat in self.room.seats:
            if seat.standing is Standing.REMOVED or not (seat in self.totals or seat in racers):
                continue
            solves = [solve for r in self.room.rounds if (solve := self.solve(r, seat))]
            guesses, seconds = sum(s.guesses for s in solves), sum(s.seconds for s in solves)
            ranks[seat] = (-self.totals[seat], -len(solves), guesses, seconds)
        return places(ranks)

    @cached_property
    def winners(self) -> list[Seat]:
        return [s for s, place in self.match_places.items() if place == 1 and self.totals[s]]

    def _progress(self, round_: Round, seat: Seat) -> tuple[float, ...]:
        if solve := self.solve(round_, seat):
            return (0, solve.guesses, solve.seconds)
        rows = [marks for _, marks in self.histories[seat.id]]
        found = (2 * marks.count(Mark.CORRECT) + marks.count(Mark.PRESENT) for marks in rows)
        return (2 if self.done(seat) else 1, -max(found, default=0), len(rows))


def take(connection: Connection, room: Room, now: float) -> Snapshot:
    if room.round is None:
        return Snapshot(room, now, {}, {})
    plays = games.of_puzzle(connection, room.round.puzzle)
    finishes = results.finishes(connection, [round_.puzzle for round_ in room.rounds])
    return Snapshot(
        room,
        now,
        plays={play.player: play for play in plays if play.player},
        played={(finish.puzzle, finish.player_id): finish for finish in finishes},
    )
