"""The coach's report on a finished game."""

import math
import time
from typing import Any, TypedDict

import reflex as rx

from wordle_app.coach.report import Report, RowReport
from wordle_app.messages import Message
from wordle_app.modes import coaching, turns, vocabulary
from wordle_app.modes.openers import Opener, commonest
from wordle_app.players.visit import Visit
from wordle_app.rules import PuzzleId
from wordle_app.rules.scoring import score_tiles
from wordle_app.rules.tiles import Tile, tiles
from wordle_app.services import coach, database
from wordle_app.state.costly import costly
from wordle_app.state.visitor import FAILURES, explain, visit_of
from wordle_app.store.games import Attempt


class RowView(TypedDict):
    tiles: list[Tile]
    before: int
    after: int
    """With `before`: the field's width, in percent, on a log scale."""
    left: str
    boards_left: list[int]
    skill: int
    luck: int | None
    reason: str


class OpenerView(TypedDict):
    tiles: list[Tile]
    percent: int
    left: int
    own: bool


async def analysed(visit: Visit, puzzle: object) -> Report:
    """The report on the visitor's own finished game, which keeps its scores."""
    return await coaching.report_on(database(), coach(), await _finished(visit, puzzle))


async def _finished(visit: Visit, puzzle: object) -> Attempt:
    return await database().run(turns.finished_game, visit, PuzzleId.read(puzzle), time.time())


class AnalysisState(rx.State):
    puzzle: rx.Field[str] = rx.field("")
    """The game that the report is about."""
    direction: rx.Field[str] = rx.field("ltr")
    rows: rx.Field[list[RowView]] = rx.field(default_factory=list)
    coach_rows: rx.Field[list[list[Tile]]] = rx.field(default_factory=list)
    coach_line: rx.Field[str] = rx.field("")
    """How its own game of several boards went."""
    openers: rx.Field[list[OpenerView]] = rx.field(default_factory=list)
    skill: rx.Field[int] = rx.field(0)
    luck: rx.Field[int] = rx.field(0)
    problem: rx.Field[str] = rx.field("")

    _working_on: str = ""

    @rx.event(background=True)
    async def analyse(self, browser: Any = None, puzzle: Any = None) -> None:
        async with self:
            visit = visit_of(self, browser)
            # One at a time, so that a single tab can't fill the coach's queue.
            if not PuzzleId.read(puzzle) or self._working_on:
                if self._working_on not in ("", puzzle):
                    self.problem = visit.say(coaching.BUSY)
                return
            self._working_on, self.puzzle, self.problem = puzzle, "", ""
        try:
            async with costly(self, visit):
                attempt = await _finished(visit, puzzle)
                report = await coaching.report_on(database(), coach(), attempt)
                common = await database().run_costly(commonest, attempt)
            async with self:
                self._show(visit, attempt, report, common)
        except FAILURES as failure:
            async with self:
                self.problem = visit.say(explain(failure))
        finally:
            async with self:
                self._working_on = ""

    def _show(self, visit: Visit, attempt: Attempt, report: Report, common: list[Opener]) -> None:
        widest = max(max(row.words_before, row.words_after) for row in report.rows)
        self.puzzle, self.skill, self.luck = str(attempt.puzzle), report.skill, report.luck
        self.direction = vocabulary.language(attempt.puzzle.language).direction
        self.rows = [_row_view(visit, row, report.answer, widest) for row in report.rows]
        own, several = report.coach_guesses, attempt.puzzle.boards > 1
        self.coach_rows = [tiles(w, score_tiles(w, report.answer)) for w in own if not several]
        self.coach_line = visit.say(_coach_line(report)) if several else ""
        self.openers = [
            OpenerView(
                tiles=tiles(o.word, o.marks), percent=o.percent, left=o.words_left, own=o.own
            )
            for o in common
        ]


def _coach_line(report: Report) -> Message:
    if set(report.answer.split()) <= set(report.coach_guesses):
        count = len(report.coach_guesses)
        return Message(
            "The coach took {count} guess.", "The coach took {count} guesses.", count=count
        )
    return Message("The coach lost this one.")


def _row_view(visit: Visit, row: RowReport, answer: str, widest: int) -> RowView:
    def width(words: int) -> int:
        return round(100 * math.log(words + 1) / math.log(widest + 1))

    solved = row.guess == answer
    left = Message("{count} word left.", "{count} words left.", count=row.words_after)
    unmarked = [Tile(letter=letter, state="typed") for letter in row.guess]
    return RowView(
        tiles=tiles(row.guess, row.marks) if row.marks else unmarked,
        before=width(row.words_before),
        after=0 if solved else width(row.words_after),
        left="" if solved else " ".join((visit.say(left), *row.remaining)),
        boards_left=list(row.boards_left),
        skill=row.skill,
        luck=row.luck if row.in_doubt else None,
        reason=" ".join(map(visit.say, row.why)),
    )
