"""A plain model of players, their dailies and one race room, for `test_machine` to compare with."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta

ONE_DAY = timedelta(days=1)


@dataclass
class Play:
    begun: float
    guesses: int = 0
    won: bool = False
    ended: float | None = None
    late: bool = False

    def guess(self, right, rows, now):
        self.guesses += 1
        self.won = right
        self.ended = now if right or self.guesses == rows else None


@dataclass(eq=False)
class Person:
    plays: dict = field(default_factory=dict)
    """By a daily's date, or a round's number."""


@dataclass(eq=False)
class Seat:
    name: str
    person: Person | None
    standing: str = "seated"
    was_seated: bool = True
    barred: set = field(default_factory=set)
    results: dict = field(default_factory=dict)
    """Points, guesses and seconds, by round. None while the round runs."""


class Model:
    def __init__(self, devices):
        self.people = {device: Person() for device in devices}
        self.seats = [Seat(devices[0], self.people[devices[0]])]
        self.maker = self.seats[0]
        self.round, self.started = 0, None

    def devices_of(self, person):
        return {device for device, owner in self.people.items() if owner is person}

    def streak(self, device, today):
        plays = self.people[device].plays
        run = best = 0
        for day in (today - ago * ONE_DAY for ago in range(60, -1, -1)):
            play = plays.get(day)
            is_open = play and not play.ended and not play.late and day == today - ONE_DAY
            if not (is_open or (day == today and not (play and play.ended))):
                run = run + 1 if play and play.won and not play.late else 0
                best = max(best, run)
        return run, best

    def tally(self, day):
        plays = (person.plays.get(day) for person in set(self.people.values()))
        return Counter(play.guesses * play.won for play in plays if play and play.ended)

    def link(self, device, other):
        goes, stays = self.people[device], self.people[other]
        for key, play in goes.plays.items():
            rival = stays.plays.get(key, play)
            stays.plays[key] = min(play, rival, key=lambda p: (not p.ended, p.ended, p.begun))
        self.people |= dict.fromkeys(self.devices_of(goes), stays)
        seats = [seat for seat in self.seats if seat.person in (goes, stays)]
        seats.sort(key=lambda seat: ("seated", "removed", "left").index(seat.standing))
        for kept in seats[:1]:
            kept.person = stays
            for spare in seats[1:]:
                played = {n: result for n, result in kept.results.items() if result and result[1]}
                kept.results = kept.results | spare.results | played
                spare.person, spare.standing, spare.barred = None, "left", set()
                self.maker = kept if self.maker is spare else self.maker

    def erase(self, device):
        person = self.people[device]
        for seat in self.seats:
            if seat.person is person:
                seat.person = None
                if seat.standing == "removed":
                    seat.barred |= self.devices_of(person)
                else:
                    seat.standing = "left"
        self.people |= {each: Person() for each in self.devices_of(person)}

    def seat_of(self, device):
        own = next((seat for seat in self.seats if seat.person is self.people[device]), None)
        if own and own.standing == "seated":
            return own
        return next((seat for seat in self.seats if device in seat.barred), own)

    def standing(self, device):
        return seat.standing if (seat := self.seat_of(device)) else "left"

    @property
    def seated(self):
        return [seat for seat in self.seats if seat.standing == "seated"]

    @property
    def host(self):
        return self.maker if self.maker in self.seated else next(iter(self.seated), None)

    @property
    def racers(self):
        return [seat for seat in self.seated if self.started and self.round in seat.results]

    def race_of(self, seat):
        return seat.person and seat.person.plays.get(self.round)

    def start_round(self, now):
        self.round, self.started = self.round + 1, now
        for seat in self.seated:
            seat.results[self.round] = None

    def close_round(self):
        entered = [seat for seat in self.seats if self.round in seat.results]
        plays = {seat: play for seat in entered if (play := self.race_of(seat))}
        ranks = {seat: (not p.won, p.guesses, p.ended or 0) for seat, p in plays.items()}
        for seat in entered:
            if (play := plays.get(seat)) and play.won:
                beaten = sum(rank > ranks[seat] for rank in ranks.values())
                seat.results[self.round] = (1 + beaten, play.guesses, play.ended - self.started)
            elif play or seat.standing == "seated":
                seat.results[self.round] = (0, play.guesses if play else 0, None)
            else:
                del seat.results[self.round]
        self.started = None

    def table(self, rounds):
        """Each shown racer's place and points, over those rounds."""
        ranks = {}
        for seat in self.seats:
            results = [seat.results[number] for number in rounds if number in seat.results]
            if results and seat.person and seat.standing != "removed":
                solves = [result for result in results if result[0]]
                points, guesses, seconds = (sum(each[at] for each in solves) for at in range(3))
                ranks[seat.name] = (-points, -len(solves), guesses, seconds)
        return {
            name: (1 + sum(other < rank for other in ranks.values()), -rank[0])
            for name, rank in ranks.items()
        }
