"""A browser as the modes see it: a secret, a clock, and the game on its screen."""

import hashlib
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from sqlalchemy import func, select

from wordle_app.modes import statistics, turns
from wordle_app.modes.deal import Screen
from wordle_app.players import account, linking
from wordle_app.players.visit import read_visit
from wordle_app.words import lexicon

NOON = datetime(2026, 6, 10, 12, tzinfo=UTC).timestamp()
HOUR = 3600
DAY = 24 * HOUR


class Browser:
    """Two with the same name are two tabs of one browser."""

    def __init__(self, database, name="ann", *, now=NOON, address="192.0.2.1", **preferences):
        self.database, self.name, self.now, self.address = database, name, now, address
        self.secret = hashlib.sha256(name.encode()).hexdigest()
        self.preferences = preferences
        self.path, self.play, self.deal = "/", None, None

    @property
    def visit(self):
        sent = {"secret": self.secret, "path": self.path, **self.preferences}
        return read_visit(sent, tab="tab", address=self.address, now=self.now)

    @property
    def game(self):
        return self.play.game

    def call(self, function, *arguments):
        return function(self.database, self.visit, *arguments, self.now)

    def open(self, path="/"):
        """Load a page afresh, or press Play again."""
        held, self.path = self.play if path == self.path else None, path
        return self._show(self.call(turns.open_game, Screen(None, held, wants_new_game=True)))

    def resume(self):
        """Reconnect with the game still on screen."""
        return self._show(self.call(turns.open_game, Screen(self.play.puzzle, self.play)))

    def guess(self, word):
        keystroke = f"link:{len(self.game.guesses)}"
        self.play = self.call(turns.record_guess, self.play, word, keystroke)
        return self

    def miss(self, times=1):
        for _ in range(times):
            used = (*self.game.answer.split(), *self.game.guesses)
            guesses = lexicon(len(used[0]), self.deal.words.language).guesses
            self.guess(next(w for w in guesses if w not in used))
        return self

    def win(self, guesses=1):
        return self.miss(guesses - 1).guess(self.game.answer)

    def lose(self):
        return self.miss(self.game.max_guesses - len(self.game.guesses))

    def link_to(self, other):
        self.call(linking.link_device, other.call(linking.make_link_code))

    def erase(self):
        self.call(account.erase)

    def history(self):
        return json.loads(self.call(account.export))

    def statistics(self, mode="daily"):
        return self.call(statistics.of_player, mode)

    def _show(self, deal):
        self.deal, self.play = deal, deal.attempt
        return self


def together(*calls):
    """What each call returns or raises, when all start at once in threads of their own."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        futures = [threads.submit(run, call) for call in calls]
    return [future.exception() or future.result() for future in futures]


def failures(outcomes):
    return [type(outcome) for outcome in outcomes if isinstance(outcome, Exception)]


def row_counts(database, *tables):
    with database.reading() as connection:
        return [connection.scalar(select(func.count()).select_from(table)) for table in tables]
