"""Making challenges, and seeing how friends do."""

import asyncio
import time
from typing import Any, TypedDict

import reflex as rx

from wordle_app.live.feed import Viewer
from wordle_app.live.hub import Watcher
from wordle_app.messages import Message
from wordle_app.modes import challenge, vocabulary
from wordle_app.modes.challenge import Friend, Outcome
from wordle_app.players.visit import Visit
from wordle_app.rules import Game, Status
from wordle_app.rules.tiles import Tile, tiles
from wordle_app.services import database, hub
from wordle_app.state import charts
from wordle_app.state.actions import action
from wordle_app.state.costly import run_costly
from wordle_app.state.pushing import pusher
from wordle_app.state.visitor import FAILURES, explain, site_url, visit_of
from wordle_app.store.tallies import LOST

LAST_PAGE = 10_000
REST_SECONDS = 1
"""Between updates, so that a whole class guessing at once costs one reading."""
IDLE_SECONDS = 3600


class Played(TypedDict):
    name: str
    outcome: str
    rows: list[list[Tile]]
    guesses: str
    """In place of the rows, for several boards."""


class Made(TypedDict):
    word: str
    clue: str
    direction: str
    link: str
    summary: str
    games: list[Played]


class _Watcher(Watcher[Viewer]):
    """Tells a maker's pages when to load their list again."""

    async def step(self) -> float:
        for feed in self.feeds.values():
            feed.offer(time.time())
        await asyncio.sleep(REST_SECONDS)
        return time.time() + IDLE_SECONDS


class ChallengeState(rx.State):
    link: rx.Field[str] = rx.field("")
    """Of the challenge just made."""
    note: rx.Field[str] = rx.field("")
    name: rx.Field[str] = rx.field("")
    """The one on the maker's latest challenge."""
    made: rx.Field[list[Made]] = rx.field(default_factory=list)
    page: rx.Field[int] = rx.field(0)
    more: rx.Field[bool] = rx.field(False)
    revision: rx.Field[int] = rx.field(0)
    problem: rx.Field[str] = rx.field("")

    _watching: tuple[str, int | None] = ("", None)

    @action
    async def create(self, visit: Visit, form: dict[str, Any]) -> None:
        word, name, clue = map(form.get, ("word", "name", "clue"))
        made = await database().run(
            challenge.create, visit, word, time.time(), name=name, clue=clue
        )
        notes = [Message("Your challenge for {words} is ready.", words=tuple(made.word.split()))]
        if not challenge.in_dictionary(made):
            one = Message("It isn't a dictionary word, and your friends will be told so.")
            several = Message("Not all are dictionary words, and your friends will be told so.")
            notes.append(several if " " in made.word else one)
        self.link, self.note = (
            site_url(self) + challenge.path_of(made),
            " ".join(map(visit.say, notes)),
        )
        self.name, self.page = made.maker_name, 0
        self.revision += 1

    @rx.event
    async def load(self, browser: Any = None, page: Any = None) -> None:
        visit = visit_of(self, browser)
        if type(page) is int and 0 <= page <= LAST_PAGE:
            self.page = page
        try:
            found = await run_costly(self, challenge.listing, visit, self.page)
        except FAILURES as failure:
            self.problem = visit.say(explain(failure))
            return
        self.made = [_made(visit, site_url(self), outcome) for outcome in found.outcomes]
        self.more, self.problem = found.more, ""
        if not self.page:
            self.name = found.outcomes[0].challenge.maker_name if found.outcomes else ""
        self._watch(visit, found.maker)

    @rx.event
    def leave(self) -> None:
        hub().unwatch(self.router.session.session_id, _Watcher)
        self.reset()

    def _watch(self, visit: Visit, maker: int | None) -> None:
        connection = self.router.session.session_id
        if maker and self._watching != (connection, maker):
            self._watching = (connection, maker)
            viewer = Viewer(visit, pusher(self, ChallengeState._changed))
            hub().watch(connection, _Watcher, challenge.topic_of(maker), viewer)

    def _changed(self, _when: float) -> None:
        self.revision += 1


def _made(visit: Visit, site: str, outcome: Outcome) -> Made:
    made = outcome.challenge
    return Made(
        word=made.word,
        clue=made.clue,
        direction=vocabulary.language(made.language).direction,
        link=site + challenge.path_of(made),
        summary=visit.say(outcome.summary),
        games=[_played(visit, outcome, friend) for friend in reversed(outcome.latest)],
    )


def _played(visit: Visit, outcome: Outcome, friend: Friend) -> Played:
    game = friend.game
    ended = charts.outcome(len(game.guesses) if game.status is Status.WON else LOST)
    history = game.history if isinstance(game, Game) else ()
    return Played(
        name=outcome.named(friend),
        outcome=visit.say(ended if game.over else Message("Still playing")),
        rows=[tiles(outcome.shown(word), marks) for word, marks in history],
        guesses="" if history else " ".join(map(outcome.shown, game.guesses)),
    )
