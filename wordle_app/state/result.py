"""The result of the game on the tab's board."""

import asyncio
import time
from dataclasses import replace
from typing import Any, TypedDict

import reflex as rx

from wordle_app.messages import Message, Refusal
from wordle_app.modes import challenge, result
from wordle_app.modes.result import Entry, Result
from wordle_app.players.visit import Visit
from wordle_app.rules import Mark, PuzzleId
from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.rules.share import Share
from wordle_app.rules.tiles import Tile, tiles
from wordle_app.rules.verdicts import verdict
from wordle_app.services import coach, database, hub
from wordle_app.state.actions import action
from wordle_app.state.analysis import analysed
from wordle_app.state.charts import Bar, bars
from wordle_app.state.costly import run_costly
from wordle_app.state.hosted import HostedState
from wordle_app.state.visitor import FAILURES, explain, site_url, visit_of
from wordle_app.store.games import Attempt

PATIENCE_SECONDS = 60
"""How long a result waits for the coach to have nobody else. Dailies are scored later anyway."""


class Word(TypedDict):
    tiles: list[Tile]
    spelling: str
    meaning: str
    link: str
    solved: bool
    first: bool
    """Of several words, the one whose meaning shows at first."""


class ResultState(rx.State):
    puzzle: rx.Field[str] = rx.field("")
    """The game that these vars are about."""
    verdict: rx.Field[str] = rx.field("")
    words: rx.Field[list[Word]] = rx.field(default_factory=list)
    language: rx.Field[str] = rx.field("en")
    direction: rx.Field[str] = rx.field("ltr")
    """Of the words."""
    streak: rx.Field[int] = rx.field(0)
    best_streak: rx.Field[int] = rx.field(0)
    milestone: rx.Field[bool] = rx.field(False)
    chart: rx.Field[list[Bar]] = rx.field(default_factory=list)
    scores: rx.Field[tuple[int, int] | None] = rx.field(None)
    """Skill and luck, once the coach has them."""
    coached: rx.Field[bool] = rx.field(False)
    """The coach can score this game."""
    shares_scores: rx.Field[bool] = rx.field(False)
    share_text: rx.Field[str] = rx.field("")
    share_words: rx.Field[str] = rx.field("")
    crowd: rx.Field[list[Bar]] = rx.field(default_factory=list)
    comparison: rx.Field[str] = rx.field("")
    signable: rx.Field[bool] = rx.field(False)
    signature: rx.Field[str] = rx.field("")
    problem: rx.Field[str] = rx.field("")

    _share: Share | None = rx.field(None, is_var=False)
    _scoring: str = ""

    @rx.event
    async def load(self, browser: Any = None, puzzle: Any = None) -> Any:
        visit, deal = visit_of(self, browser), (await self.get_state(HostedState))._deal
        if deal is None or str(deal.attempt.puzzle) != puzzle:
            return None  # the tab's state was lost, and this is sent again once its game is back
        try:
            if not deal.attempt.game.over or deal.withheld:
                raise Refusal(Message("Finish the game first."))
            found = await run_costly(self, result.of_deal, visit, deal, time.time())
        except FAILURES as failure:
            self.problem = visit.say(explain(failure))
            return None
        self.scores = deal.attempt.scores or (self.scores if self.puzzle == puzzle else None)
        self.puzzle, self.problem = puzzle, ""
        self.language, self.direction = deal.words.language.code, deal.words.language.direction
        self._show(visit, deal.attempt, found)
        self._share = result.share_of(deal, visit, site_url(self))
        self._show_share(visit)
        self.coached = any(len(guess) in WORD_LENGTHS for guess in deal.attempt.game.guesses)
        return ResultState.await_scores(browser) if self.coached and not self.scores else None

    @rx.event(background=True)
    async def await_scores(self, browser: Any = None) -> None:
        async with self:
            visit, puzzle = visit_of(self, browser), self.puzzle
            if not puzzle or self._scoring == puzzle:
                return
            self._scoring = puzzle
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await coach().idle()
            report = await analysed(visit, puzzle)
            scores = (report.skill, report.luck)
        except (*FAILURES, TimeoutError):
            scores = None  # nobody asked, so nobody is told
        async with self:
            self._scoring = ""
            if self.puzzle == puzzle:
                self.scores = scores
                self._show_share(visit)

    @rx.event
    def include_scores(self, browser: Any = None, wanted: Any = None) -> None:
        """Add the coach's scores to the shared text, or take them out."""
        self.shares_scores = wanted is True
        self._show_share(visit_of(self, browser))

    @action
    async def sign(self, visit: Visit, form: dict[str, Any]) -> Message:
        puzzle = PuzzleId.read(form.get("puzzle"))
        signed = await database().run(challenge.sign, visit, puzzle, form.get("name"))
        if signed.maker:
            hub().changed(challenge.topic_of(signed.maker))
        return Message("Saved.")

    def _show(self, visit: Visit, attempt: Attempt, found: Result) -> None:
        record, own = found.record, attempt.solved_in
        span = (attempt.puzzle.boards, attempt.game.max_guesses)
        first = min(found.entries, key=lambda entry: entry.solved)
        self.verdict = visit.say(verdict(attempt.game))
        self.words = [_word(entry, first=entry is first) for entry in found.entries]
        self.streak = record.streak.current if record else 0
        self.best_streak = record.streak.best if record else 0
        self.milestone = found.milestone
        self.chart = bars(visit, record.solved_in, *span, own) if record else []
        self.crowd = bars(visit, found.crowd, *span, own) if found.crowd else []
        self.comparison = visit.say(found.comparison) if found.comparison else ""
        self.signable, self.signature = found.signature is not None, found.signature or ""

    def _show_share(self, visit: Visit) -> None:
        if self._share:
            share = replace(self._share, scores=self.scores if self.shares_scores else None)
            self.share_text = share.emoji(
                colour_blind=visit.colour_blind, dark=visit.dark, say=visit.say
            )
            self.share_words = share.words(visit.say)


def _word(entry: Entry, *, first: bool) -> Word:
    mark = Mark.CORRECT if entry.solved else Mark.ABSENT
    return Word(
        tiles=tiles(entry.tiles, (mark,) * len(entry.tiles)),
        spelling=entry.spelling,
        meaning=entry.meaning,
        link=entry.link,
        solved=entry.solved,
        first=first,
    )
