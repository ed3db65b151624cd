"""What follows a finished game: the word's meaning, the text to share, and everybody's results."""

import asyncio
import time
from dataclasses import replace
from typing import Any

import reflex as rx

from wordle_app.modes import daily, statistics, turns
from wordle_app.players.visit import Visit
from wordle_app.rules import PuzzleId
from wordle_app.rules.days import puzzle_number
from wordle_app.rules.share import Share
from wordle_app.rules.wording import counted
from wordle_app.services import database
from wordle_app.settings import settings
from wordle_app.state.analysis import analysed
from wordle_app.state.charts import Bar, bars
from wordle_app.state.hosted import HostedState
from wordle_app.state.visitor import FAILURES, explain, site_url, visit_of
from wordle_app.store.games import Attempt
from wordle_app.store.tallies import LOST
from wordle_app.words.definitions import define, wiktionary_url


class ResultState(rx.State):
    puzzle: rx.Field[str] = rx.field("")
    """The game that these vars are about."""
    part_of_speech: rx.Field[str] = rx.field("")
    meaning: rx.Field[str] = rx.field("")
    wiktionary: rx.Field[str] = rx.field("")
    share_text: rx.Field[str] = rx.field("")
    share_words: rx.Field[str] = rx.field("")
    crowd: rx.Field[list[Bar]] = rx.field(default_factory=list)
    crowd_text: rx.Field[str] = rx.field("")
    problem: rx.Field[str] = rx.field("")

    _share: Share | None = rx.field(None, is_var=False)
    _wants_scores: bool = False

    @rx.event
    async def load(self, browser: Any = None, puzzle: Any = None) -> None:
        visit, name = visit_of(self, browser), PuzzleId.read(puzzle)
        self.puzzle, self.problem, self._wants_scores = "", "", False
        try:
            play = await self._finished(visit, name)
            crowd = await database().run(statistics.of_everyone, play.puzzle)
        except FAILURES as failure:
            self.problem = visit.say(explain(failure))
            return
        definition = await asyncio.to_thread(define, play.game.answer, settings().wordnet_dir)
        self.puzzle = str(name)
        self.part_of_speech = definition.part_of_speech if definition else ""
        self.meaning = definition.text if definition else ""
        self.wiktionary = wiktionary_url(play.game.answer)
        self.crowd = bars(crowd, play.game.max_guesses, play.solved_in) if crowd else []
        self.crowd_text = _crowd_text(crowd)
        link = site_url(self) + turns.source_of(play.puzzle).path(play.puzzle)
        self._show_share(visit, Share(_heading(play), play.game, play.hinted, link=link))

    @rx.event(background=True)
    async def include_scores(self, browser: Any = None, wanted: Any = None) -> None:
        """Add the coach's scores to the shared text, or take them out."""
        async with self:
            visit, puzzle, share = visit_of(self, browser), self.puzzle, self._share
            if type(wanted) is not bool or wanted == self._wants_scores or not puzzle or not share:
                return
            self._wants_scores, self.problem = wanted, ""
            self._show_share(visit, replace(share, scores=None))
        if not wanted:
            return
        try:
            report = await analysed(visit, puzzle)
        except FAILURES as failure:
            async with self:
                self.problem = visit.say(explain(failure))
            return
        async with self:
            if self._wants_scores and self.puzzle == puzzle:
                self._show_share(visit, replace(share, scores=(report.skill, report.luck)))

    async def _finished(self, visit: Visit, puzzle: PuzzleId | None) -> Attempt:
        deal = (await self.get_state(HostedState))._deal
        if deal and deal.attempt.puzzle == puzzle and deal.attempt.game.over and not deal.withheld:
            return deal.attempt  # a game given up before its first guess is never stored
        return await database().run(turns.finished_game, visit, puzzle, time.time())

    def _show_share(self, visit: Visit, share: Share) -> None:
        self._share = share
        self.share_text = share.emoji(colour_blind=visit.colour_blind, dark=visit.dark)
        self.share_words = share.words()


def _heading(play: Attempt) -> str:
    day = daily.day_of(play.puzzle)
    name = f"{puzzle_number(day):,}" if day else turns.source_of(play.puzzle).name
    return f"{settings().title} {name}"


def _crowd_text(crowd: dict[int, int]) -> str:
    players = sum(crowd.values())
    if players < 2:
        return "You are the first to finish this one here."
    solved = round(100 * (players - crowd.get(LOST, 0)) / players)
    return f"{counted(players, 'player')} finished it here, and {solved}% solved it."
