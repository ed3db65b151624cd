"""Making each player's view. Until a round is closed, no view holds a letter of it."""

from functools import cached_property

from wordle_app.race import commentary
from wordle_app.race.commands import CAPACITY, is_full
from wordle_app.race.snapshot import Snapshot
from wordle_app.race.view import (
    Finisher,
    OwnRound,
    Person,
    Phase,
    Rival,
    Score,
    View,
    clock,
    closed,
)
from wordle_app.rules import Difficulty
from wordle_app.rules.tiles import tiles
from wordle_app.rules.wording import counted, ordinal
from wordle_app.store.rooms import Options, Seat, Standing

RIVALS_SHOWN = 8


class Views:
    """The views of one snapshot. What they have in common is worked out once."""

    def __init__(self, seen: Snapshot) -> None:
        self.seen = seen
        self.room = seen.room
        self._seats = {seat.player: seat for seat in seen.room.seats}

    @cached_property
    def seconds_left(self) -> float:
        """Of the countdown, or of the round."""
        round_, now = self.room.round, self.seen.now
        if round_ is None or round_.closed:
            return 0.0
        return (round_.starts_at if now < round_.starts_at else round_.ends_at) - now

    def of(self, player: int | None) -> View:
        seat, round_ = self._seats.get(player or 0), self.room.round
        if seat is None or seat.standing is not Standing.SEATED:
            return self._outside(seat)
        shared = {
            "summary": self._summary,
            "length": self.room.options.length,
            "seat": seat.id,
            "is_host": seat.id == self.room.host_seat_id,
            "people": self._people,
        }
        if round_ is None:
            return View(Phase.LOBBY, **shared)
        shared |= {
            "heading": f"Round {round_.number} of {self.room.options.round_count}",
            "racing": round_.includes(seat),
            "stage": f"{round_.puzzle} {'closed' if round_.closed else 'open'}",
        }
        place = self.seen.round_places.get(seat)
        own_place = f"{ordinal(place)} of {len(self.seen.round_places)}" if place else ""
        if round_.closed:
            return View(
                Phase.PODIUM if self.room.finished else Phase.RESULTS,
                announcement=commentary.result(self.seen, round_, own_place),
                word=round_.answer,
                finishers=self._finishers,
                scores=self._scores,
                own_rounds=[
                    OwnRound(puzzle=r.puzzle, answer=r.answer)
                    for r in self.room.rounds
                    if (r.puzzle, seat.player) in self.seen.played
                ],
                **shared,
            )
        counting_down = self.seen.now < round_.starts_at
        return View(
            Phase.COUNTDOWN if counting_down else Phase.PLAYING,
            rivals=[rival for rival in self._rivals if rival["seat"] != seat.id][:RIVALS_SHOWN],
            own_place=own_place,
            progress=self._progress,
            announcement=commentary.news(self.seen, round_, seat),
            **shared,
        )

    def _outside(self, seat: Seat | None) -> View:
        if seat and seat.standing is Standing.REMOVED:
            return closed("You were removed", "The host has removed you from this room.")
        if self.room.finished:
            return closed("This race has finished", "If they start a rematch, you can join here.")
        if is_full(self.room, seat):
            return closed("This room is full", f"It holds {CAPACITY}. If one leaves, you can join.")
        advice = (
            "The race is on: you can watch, then join the next round." if self.room.round else ""
        )
        return View(Phase.JOIN, advice=advice, summary=self._summary)

    @cached_property
    def _summary(self) -> str:
        return _summarise(self.room.options)

    @cached_property
    def _people(self) -> list[Person]:
        return [
            Person(
                seat=seat.id,
                name=seat.nickname,
                host=seat.id == self.room.host_seat_id,
                away=not seat.present(self.seen.now),
            )
            for seat in self.room.seated
        ]

    @cached_property
    def _rivals(self) -> list[Rival]:
        options = self.room.options
        rivals = []
        for seat, place in list(self.seen.round_places.items())[: RIVALS_SHOWN + 1]:
            cells = [mark.value for _, marks in self.seen.histories[seat.id] for mark in marks]
            cells += ["empty"] * (options.length * options.max_guesses - len(cells))
            rivals.append(
                Rival(
                    seat=seat.id,
                    name=seat.nickname,
                    place=ordinal(place),
                    progress=commentary.how_far(self.seen, seat),
                    cells=cells,
                )
            )
        return rivals

    @cached_property
    def _progress(self) -> str:
        guesses = sum(map(len, self.seen.histories.values()))
        return f"{len(self.seen.finishers)} finished · {counted(guesses, 'guess', 'guesses')}"

    @cached_property
    def _finishers(self) -> list[Finisher]:
        return [
            Finisher(
                seat=seat.id,
                name=seat.nickname,
                place=ordinal(place),
                detail=commentary.how_far(self.seen, seat),
                points=self.seen.points[-1].get(seat, 0),
                rows=[tiles(word, marks) for word, marks in self.seen.histories[seat.id]],
            )
            for seat, place in self.seen.round_places.items()
            if seat.standing is not Standing.REMOVED
        ]

    @cached_property
    def _scores(self) -> list[Score]:
        return [
            Score(seat=seat.id, name=seat.nickname, place=place, total=self.seen.totals[seat])
            for seat, place in self.seen.match_places.items()
        ]


def _summarise(options: Options) -> str:
    parts = [
        counted(options.round_count, "round"),
        f"{options.length} letters",
        f"{options.max_guesses} guesses",
        f"{clock(options.seconds)} a round",
    ]
    if options.difficulty is not Difficulty.NORMAL:
        parts.append(f"{options.difficulty} mode")
    return " · ".join(parts)
