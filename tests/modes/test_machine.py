"""Players and devices do things in any order, and after each step all agrees with a model."""

from contextlib import nullcontext
from itertools import count

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.modes.browser import DAY
from tests.modes.databases import empty
from tests.modes.model import ONE_DAY, Model, Play, Seat
from tests.race.party import Party
from wordle_app.messages import Refusal
from wordle_app.modes import statistics
from wordle_app.race import hosting, seating
from wordle_app.race.presenter import Views
from wordle_app.rules import PuzzleId

DEVICES = ("Ann", "Bo", "Cy", "Di", "Ed")
DAILY_ROWS, RACE_ROWS, ROUNDS = 5, 4, 10
devices = st.sampled_from(DEVICES)
picks = st.integers(0, 11)
turns = st.sampled_from([(True,), (False, True), (False,), (False,) * 5])
"""Whether each of a run of guesses is right."""


def refused_if(condition):
    return pytest.raises(Refusal) if condition else nullcontext()


class Site(RuleBasedStateMachine):
    def __init__(self, database):
        super().__init__()
        empty(database)
        options = {"round_count": str(ROUNDS), "seconds": "600", "max_guesses": str(RACE_ROWS)}
        self.party, self.model = Party(database, "Ann", **options), Model(DEVICES)
        self.days = [self.party["Ann"].visit.today]
        self.names = (f"Racer {number}" for number in count())

    @initialize()
    def fill_the_room(self):
        for device in DEVICES[1:4]:
            self.join(device)

    @rule(device=devices, ago=st.sampled_from([0, 0, 0, 1, 2]), turns=turns)
    def play_a_daily(self, device, ago, turns):
        day = self.days[-1] - ago * ONE_DAY
        play = self.play(device, day, f"/daily/{day}", DAILY_ROWS, turns)
        if play:
            play.late |= ago > (0 if play.begun == self.party.now else 1)

    @rule(turns=st.lists(turns, min_size=len(DEVICES), max_size=len(DEVICES)))
    def all_play_today_and_pass_midnight(self, turns):
        for device, own in zip(DEVICES, turns, strict=True):
            self.play_a_daily(device, 0, own)
        self.pass_midnight()

    @rule()
    def pass_midnight(self):
        self.party.now += DAY
        self.days.append(self.days[-1] + ONE_DAY)
        if self.model.started:
            self.model.close_round()

    @rule(device=devices, other=devices)
    def link(self, device, other):
        same = self.model.people[device] is self.model.people[other]
        with refused_if(same):
            self.party[device].link_to(self.party[other])
            self.model.link(device, other)

    @rule(device=devices)
    def delete(self, device):
        self.party[device].erase()
        self.model.erase(device)

    @rule(device=devices)
    def join(self, device):
        model, name = self.model, next(self.names)
        seat, standing = model.seat_of(device), model.standing(device)
        finished = model.round == ROUNDS and not model.started and seat is not model.maker
        with refused_if(standing == "removed" or (standing == "left" and finished)):
            self.party[device].call(seating.join, name)
            if seat is None:
                model.seats.append(Seat(name, model.people[device]))
            elif standing == "left":
                seat.name, seat.standing, seat.was_seated = name, "seated", True

    @rule(device=devices)
    def leave(self, device):
        with refused_if(self.model.standing(device) != "seated"):
            self.party[device].call(seating.leave)
            seat = self.model.seat_of(device)
            seat.standing, seat.was_seated = "left", False

    @precondition(lambda self: self.model.host)
    @rule(pick=picks)
    def remove_or_readmit(self, pick):
        model, at = self.model, pick % len(self.model.seats)
        seat, seat_id = model.seats[at], self.party.review().room.seats[at].id
        if seat.standing == "removed":
            self.as_host(hosting.readmit, seat_id)
            seat.standing = "seated" if seat.person and seat.was_seated else "left"
            seat.barred = set()
        else:
            with refused_if(seat in (model.host, model.maker)):
                self.as_host(hosting.remove, seat_id)
                seat.standing, seat.barred = "removed", model.devices_of(seat.person)

    @precondition(
        lambda self: self.model.host and (self.model.started or self.model.round < ROUNDS)
    )
    @rule(pick=picks, turns=st.lists(turns, min_size=1, max_size=4))
    def race(self, pick, turns):
        model = self.model
        if not model.started:
            self.as_host(hosting.start)
            self.party.now += hosting.COUNTDOWN_SECONDS
            model.start_round(self.party.now)
        for at, own in enumerate(turns, start=pick):
            device = min(model.devices_of(model.racers[at % len(model.racers)].person))
            self.play(device, model.round, self.party.path, RACE_ROWS, own)

    @precondition(lambda self: self.model.started)
    @rule()
    def end_the_round(self):
        self.as_host(hosting.end_round, self.party.review().room.round.puzzle)
        self.model.close_round()

    @invariant()
    def streaks_and_tallies_agree(self):
        today = self.days[-1]
        for device in DEVICES:
            browser = self.party[device]
            browser.path = "/"
            streak = browser.statistics().streak
            assert (streak.current, streak.best) == self.model.streak(device, today)
        for day in (today - ago * ONE_DAY for ago in range(3)):
            tally = statistics.of_everyone(self.party.database, PuzzleId("daily", str(day)))
            assert {turns: n for turns, n in tally.items() if n} == self.model.tally(day)

    @invariant()
    def seats_and_places_agree(self):
        model = self.model
        self.party.wait(1)
        if model.started and all((p := model.race_of(s)) and p.ended for s in model.racers):
            model.close_round()
        views = Views(self.party.review())
        for device in DEVICES:
            view, seat = views.of(self.party[device].visit.device), model.seat_of(device)
            assert (view.heading == "You were removed") == (model.standing(device) == "removed")
            if model.standing(device) != "seated":
                assert (view.seat, view.people) == (0, [])
                continue
            names = [person["name"] for person in view.people]
            assert names[: view.headcount] == [each.name for each in model.seated]
            assert view.people[names.index(seat.name)]["seat"] == view.seat
            assert (view.is_host, view.racing) == (seat is model.host, model.round in seat.results)
            assert (view.phase == "playing") == bool(model.started)
            if model.round and not model.started:
                scores = {row["name"]: (row["place"], row["total"]) for row in view.scores}
                assert scores == model.table(range(1, model.round + 1))
                assert scores.keys() <= set(names)
                last = {r["name"]: (int(r["place"][:-2]), r["points"]) for r in view.finishers}
                assert last == model.table([model.round])

    def play(self, device, key, path, rows, turns):
        """Make those guesses, as far as the game goes. Returns the model's game if it went on."""
        self.party.now += 1
        browser, now = self.party[device].open(path), self.party.now
        play = self.model.people[device].plays.setdefault(key, Play(now))
        assert (len(browser.game.guesses), browser.game.over) == (play.guesses, bool(play.ended))
        if play.ended:
            return None
        for right in turns[: rows - play.guesses]:
            browser.win() if right else browser.miss()
            play.guess(right, rows, now)
        return play

    def as_host(self, command, *arguments):
        self.party[min(self.model.devices_of(self.model.host.person))].call(command, *arguments)


def test_the_site_agrees_with_its_model(database):
    limits = settings(
        max_examples=20 if database.is_sqlite else 8,
        stateful_step_count=40,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Site(database), settings=limits)
