"""The coach's report on a finished game."""

import math
import time
from typing import Any, TypedDict

import reflex as rx

from wordle_app.coach.report import Report, RowReport
from wordle_app.coach.service import CoachError
from wordle_app.messages import Message, Refusal
from wordle_app.modes import turns
from wordle_app.players.visit import Visit
from wordle_app.rules import PuzzleId, score_guess
from wordle_app.rules.tiles import Tile, tiles
from wordle_app.rules.wording import counted
from wordle_app.services import coach, database
from wordle_app.state.visitor import FAILURES, explain, visit_of


class RowView(TypedDict):
    tiles: list[Tile]
    narrowing: str
    before: int
    after: int
    """With `before`: the field's width, in percent, on a log scale."""
    remaining: str
    skill: int
    luck: int
    best: str
    reason: str


async def analysed(visit: Visit, puzzle: object) -> Report:
    """The report on the visitor's own finished game. Its scores are stored with the game."""
    name = PuzzleId.read(puzzle)
    play = await database().run(turns.finished_game, visit, name, time.time())
    words = await database().run(turns.words_of, play)
    try:
        report = await coach().analyse(play.game, words.own_answers(len(play.game.answer)))
    except CoachError as error:
        raise Refusal(Message("{reason}.", reason=str(error))) from None
    if play.scores != (report.skill, report.luck):
        await database().run(turns.save_scores, visit, play, report.skill, report.luck)
    return report


class AnalysisState(rx.State):
    puzzle: rx.Field[str] = rx.field("")
    """The game that the report is about."""
    rows: rx.Field[list[RowView]] = rx.field(default_factory=list)
    coach_rows: rx.Field[list[list[Tile]]] = rx.field(default_factory=list)
    skill: rx.Field[int] = rx.field(0)
    luck: rx.Field[int] = rx.field(0)
    problem: rx.Field[str] = rx.field("")

    _working_on: str = ""

    @rx.event(background=True)
    async def analyse(self, browser: Any = None, puzzle: Any = None) -> None:
        async with self:
            # One at a time, so that a single tab can't fill the coach's queue.
            if not PuzzleId.read(puzzle) or self._working_on:
                if self._working_on not in ("", puzzle):
                    self.problem = "The coach is still on your last game. Try again."
                return
            self._working_on, self.puzzle, self.problem = puzzle, "", ""
        try:
            report = await analysed(visit_of(self, browser), puzzle)
            async with self:
                self._show(puzzle, report)
        except FAILURES as failure:
            async with self:
                self.problem = str(explain(failure))
        finally:
            async with self:
                self._working_on = ""

    def _show(self, puzzle: str, report: Report) -> None:
        widest = max(max(row.words_before, row.words_after) for row in report.rows)
        self.puzzle, self.skill, self.luck = puzzle, report.skill, report.luck
        self.rows = [_row_view(row, report.answer, widest) for row in report.rows]
        self.coach_rows = [
            tiles(word, score_guess(word, report.answer)) for word in report.coach_guesses
        ]


def _row_view(row: RowReport, answer: str, widest: int) -> RowView:
    def width(words: int) -> int:
        return round(100 * math.log(words + 1) / math.log(widest + 1))

    solved = row.guess == answer
    after = "solved" if solved else f"{row.words_after:,} left"
    return RowView(
        tiles=tiles(row.guess, row.marks),
        narrowing=f"{counted(row.words_before, 'word')} possible, then {after}",
        before=width(row.words_before),
        after=0 if solved else width(row.words_after),
        remaining="" if solved else ", ".join(row.remaining),
        skill=row.skill,
        luck=row.luck,
        best=row.best,
        reason=row.reason,
    )
