"""What each browser is shown of a room. Until a round is closed, no view holds a letter of it."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import TypedDict

from wordle_app.race.commands import CAPACITY
from wordle_app.race.snapshot import Snapshot
from wordle_app.rules import Difficulty
from wordle_app.rules.tiles import Tile, tiles
from wordle_app.rules.wording import counted, listed, ordinal
from wordle_app.store.rooms import Options, Round, Seat, Standing

RIVALS_SHOWN = 8
FINISHERS_NAMED = 3


class Phase(StrEnum):
    LOADING = "loading"
    CLOSED = "closed"
    JOIN = "join"
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    RESULTS = "results"
    PODIUM = "podium"


class Person(TypedDict):
    seat: int
    name: str
    host: bool
    away: bool


class Rival(TypedDict):
    seat: int
    name: str
    place: str
    progress: str
    cells: list[str]


class Finisher(TypedDict):
    seat: int
    name: str
    place: str
    detail: str
    points: int
    rows: list[list[Tile]]


class Score(TypedDict):
    seat: int
    name: str
    place: int
    total: int


class OwnRound(TypedDict):
    puzzle: str
    answer: str


@dataclass(frozen=True)
class View:
    phase: str = Phase.LOADING
    heading: str = ""
    advice: str = ""
    summary: str = ""
    length: int = 5
    seat: int = 0
    is_host: bool = False
    racing: bool = False
    stage: str = ""
    """Changes whenever the player's own board must be looked at again."""
    people: list[Person] = field(default_factory=list)
    rivals: list[Rival] = field(default_factory=list)
    own_place: str = ""
    progress: str = ""
    announcement: str = ""
    word: str = ""
    finishers: list[Finisher] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    own_rounds: list[OwnRound] = field(default_factory=list)


def closed(heading: str, advice: str) -> View:
    return View(Phase.CLOSED, heading, advice)


UNKNOWN_ROOM = closed(
    "Room not found", "Check the code. A room is cleared away after some hours without play."
)


class Views:
    """The views of one snapshot. What they have in common is worked out once."""

    def __init__(self, seen: Snapshot) -> None:
        self.seen = seen
        self.room = seen.room

    @cached_property
    def seconds_left(self) -> float:
        """Of the countdown, or of the round."""
        round_, now = self.room.round, self.seen.now
        if round_ is None or round_.closed:
            return 0.0
        return (round_.starts_at if now < round_.starts_at else round_.ends_at) - now

    def of(self, player: int | None) -> View:
        seat, round_ = self.room.seat_of(player), self.room.round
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
                announcement=self._result(round_, own_place),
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
            announcement="Get ready." if counting_down else self._news(round_, seat),
            **shared,
        )

    def _outside(self, seat: Seat | None) -> View:
        if seat and seat.standing is Standing.REMOVED:
            return closed("You were removed", "The host has removed you from this room.")
        if self.room.finished:
            return closed("This race has finished", "If they start a rematch, you can join here.")
        if len(self.room.seated) >= CAPACITY:
            return closed("This room is full", f"It holds {CAPACITY}. If one leaves, you can join.")
        advice = (
            "The race is on: you can watch, then join the next round." if self.room.round else ""
        )
        return View(Phase.JOIN, advice=advice, summary=self._summary)

    @cached_property
    def _summary(self) -> str:
        return summary(self.room.options)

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
                    progress=self._how_far(seat),
                    cells=cells,
                )
            )
        return rivals

    def _how_far(self, seat: Seat) -> str:
        guesses = counted(len(self.seen.histories.get(seat.id, ())), "guess", "guesses")
        if self.room.round and (solve := self.seen.solve(self.room.round, seat)):
            return f"solved in {solve.guesses}, {clock(solve.seconds)}"
        closed_ = self.room.round and self.room.round.closed
        return "not solved" if closed_ or self.seen.done(seat) else f"{guesses} so far"

    @cached_property
    def _progress(self) -> str:
        guesses = sum(map(len, self.seen.histories.values()))
        return f"{len(self._done)} finished · {counted(guesses, 'guess', 'guesses')}"

    @cached_property
    def _done(self) -> list[Seat]:
        return [seat for seat in self.seen.racers if self.seen.done(seat)]

    @cached_property
    def _done_in_order(self) -> list[Seat]:
        return sorted(self._done, key=lambda seat: self.seen.plays[seat.player].finished_at or 0)

    def _news(self, round_: Round, listener: Seat) -> str:
        """Names the first few to finish, then speaks only of every tenth."""
        done = [seat for seat in self._done_in_order if seat.id != listener.id]
        if len(done) >= 10:
            return f"{len(done) // 10 * 10} players have finished."
        if done:
            latest = done[:FINISHERS_NAMED][-1]
            return f"{latest.nickname} has finished: {self._how_far(latest)}."
        return f"Round {round_.number} has started."

    def _result(self, round_: Round, own_place: str) -> str:
        text = f"Round {round_.number} is over. The word was {round_.answer}."
        if own_place:
            text += f" You came {own_place}."
        winners = [
            score["name"] for score in self._scores if score["place"] == 1 and score["total"]
        ]
        if self.room.finished and winners:
            text += f" {listed(winners)} won the match."
        return text

    @cached_property
    def _finishers(self) -> list[Finisher]:
        return [
            Finisher(
                seat=seat.id,
                name=seat.nickname,
                place=ordinal(place),
                detail=self._how_far(seat),
                points=self.seen.points[-1][seat],
                rows=[tiles(word, marks) for word, marks in self.seen.histories[seat.id]],
            )
            for seat, place in self.seen.round_places.items()
            if seat.standing is not Standing.REMOVED
        ]

    @cached_property
    def _scores(self) -> list[Score]:
        return [
            Score(seat=seat.id, name=seat.nickname, place=place, total=self.seen.total(seat))
            for seat, place in self.seen.match_places.items()
        ]


def summary(options: Options) -> str:
    parts = [
        counted(options.round_count, "round"),
        f"{options.length} letters",
        f"{options.max_guesses} guesses",
        f"{clock(options.seconds)} a round",
    ]
    if options.difficulty is not Difficulty.NORMAL:
        parts.append(f"{options.difficulty} mode")
    return " · ".join(parts)


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
