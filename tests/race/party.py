"""Browsers in one room, on one clock."""

from tests.modes.browser import NOON, Browser
from wordle_app.race import hosting, making, referee, seating
from wordle_app.race.presenter import Views


class Party:
    def __init__(self, database, host, *guests, now=NOON, at="/race", plan=None, **options):
        self.database, self.now, self.path = database, now, at
        self.browsers, self.away = {}, set()
        if plan:
            self.code = self[host].call(making.make_room, plan)
        else:
            self.code = self[host].call(making.create, {"nickname": host, **options})
        self.path = f"/race/{self.code}"
        self.join(*guests)

    def __getitem__(self, name):
        browser = self.browsers.setdefault(name, Browser(self.database, name))
        browser.now, browser.path = self.now, self.path
        return browser

    def join(self, *names):
        for name in names:
            self[name].call(seating.join, name)

    def seat(self, name):
        return self.review().room.seat_of(self[name].visit.device).id

    def board(self, name):
        return self[name].open(self.path)

    def start(self, host="Ann"):
        """Start a round and sit out its countdown."""
        self[host].call(hosting.start)
        self.wait(hosting.COUNTDOWN_SECONDS)

    def beat(self):
        """A heartbeat from all who aren't away. Time that passes until the next is an outage."""
        here = [self[name].visit.device for name in self.browsers.keys() - self.away]
        until = dict.fromkeys(here, self.now + referee.PRESENCE_SECONDS)
        referee.heartbeat(self.database, self.code, until, self.now)

    def wait(self, seconds):
        """Let time pass with the server up."""
        self.now += seconds
        self.beat()
        referee.stand_down(self.database, self.code)

    def finish(self, **guesses):
        """Each solves in so many guesses, or with 0 loses, a second after the last."""
        for name, count in guesses.items():
            self.now += 1
            self.board(name).win(count) if count else self.board(name).lose()

    def review(self):
        return referee.review(self.database, self.code, self.now)[0]

    def view(self, name, **options):
        return Views(self.review()).of(self[name].visit.device, **options)

    def scores(self, name="Ann"):
        return [(row["place"], row["name"], row["total"]) for row in self.view(name).scores]

    def places(self, name="Ann"):
        """In the latest round."""
        return [(row["place"], row["name"], row["points"]) for row in self.view(name).finishers]

    def host(self):
        return referee.acting_host(self.review().room, self.now).nickname
