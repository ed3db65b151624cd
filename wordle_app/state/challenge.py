"""Making challenges, and seeing how friends did."""

import time
from typing import Any, TypedDict

import reflex as rx

from wordle_app.modes import challenge
from wordle_app.rules import Game, Status
from wordle_app.rules.tiles import Tile, tiles
from wordle_app.services import database
from wordle_app.state.visitor import FAILURES, explain, site_url, visit_of


class Attempt(TypedDict):
    outcome: str
    rows: list[list[Tile]]


class Made(TypedDict):
    word: str
    link: str
    summary: str
    attempts: list[Attempt]


class ChallengeState(rx.State):
    link: rx.Field[str] = rx.field("")
    """Of the challenge just made."""
    note: rx.Field[str] = rx.field("")
    problem: rx.Field[str] = rx.field("")
    made: rx.Field[list[Made]] = rx.field(default_factory=list)

    @rx.event
    async def create(self, browser: Any = None, form: Any = None) -> None:
        if not isinstance(form, dict):
            return
        visit = visit_of(self, browser)
        try:
            made = await database().run(challenge.create, visit, form.get("word"), time.time())
        except FAILURES as failure:
            self.link, self.problem = "", str(explain(failure))
            return
        self.link, self.problem = site_url(self) + challenge.path_of(made), ""
        self.note = f"Your challenge for {made.word} is ready."
        if not challenge.in_dictionary(made):
            self.note += " It isn't a dictionary word, and your friends will be told so."
        await self._list(browser)

    @rx.event
    async def load(self, browser: Any = None) -> None:
        await self._list(browser)

    @rx.event
    def clear(self) -> None:
        self.reset()

    async def _list(self, browser: object) -> None:
        try:
            outcomes = await database().run(challenge.outcomes, visit_of(self, browser))
        except FAILURES as failure:
            self.problem = str(explain(failure))
            return
        self.made = [
            Made(
                word=outcome.challenge.word,
                link=site_url(self) + challenge.path_of(outcome.challenge),
                summary=str(outcome.summary),
                attempts=[_attempt(game, outcome) for game in reversed(outcome.latest)],
            )
            for outcome in outcomes
        ]


def _attempt(game: Game, outcome: challenge.Outcome) -> Attempt:
    outcomes = {
        Status.WON: f"Solved in {len(game.guesses)}",
        Status.LOST: "Not solved",
        Status.PLAYING: "Still playing",
    }
    rows = [tiles(outcome.shown(word), marks) for word, marks in game.history]
    return Attempt(outcome=outcomes[game.status], rows=rows)
