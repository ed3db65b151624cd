"""Browsers in one room, on one clock."""

from tests.modes.browser import NOON, Browser
from wordle_app.race import commands, referee
from wordle_app.race.presenter import Views


class Party:
    def __init__(self, database, host, *guests, now=NOON, **options):
        self.database, self.now, self.path = database, now, "/race"
        self.browsers, self.away = {}, set()
        self.code = self[host].call(commands.create, {"nickname": host, **options})
        self.path = f"/race/{self.code}"
        self.join(*guests)

    def __getitem__(self, name):
        browser = self.browsers.setdefault(name, Browser(self.database, name))
        browser.now, browser.path = self.now, self.path
        return browser

    def join(self, *names):
        for name in names:
            self[name].call(commands.join, name)

    def player(self, name):
        return self[name].call(commands.look_up)[1]

    def board(self, name):
        return self[name].open(self.path)

    def start(self, host="Ann"):
        """Start a round and sit out its countdown."""
        self[host].call(commands.start)
        self.wait(commands.COUNTDOWN_SECONDS)

    def wait(self, seconds):
        """Let time pass, with a heartbeat from all who aren't away."""
        self.now += seconds
        here = {self.player(name) for name in self.browsers.keys() - self.away}
        referee.mark_presence(self.database, self.code, here, (), self.now)

    def finish(self, **guesses):
        """Each solves in so many guesses, or with 0 loses, a second after the last."""
        for name, count in guesses.items():
            self.now += 1
            self.board(name).win(count) if count else self.board(name).lose()

    def review(self, trust_absence=True):
        return referee.review(self.database, self.code, self.now, trust_absence=trust_absence)[0]

    def view(self, name, trust_absence=True):
        return Views(self.review(trust_absence)).of(self.player(name))

    def scores(self, name="Ann"):
        return [(row["place"], row["name"], row["total"]) for row in self.view(name).scores]

    def hosts(self):
        room = self.review().room
        return [seat.nickname for seat in room.seated if seat.id == room.host_seat_id]
