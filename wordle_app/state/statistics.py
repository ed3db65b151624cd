"""The statistics panel."""

import time
from typing import Any

import reflex as rx

from wordle_app.modes import statistics
from wordle_app.modes.daily import Daily
from wordle_app.modes.practice import Practice
from wordle_app.rules.wording import counted
from wordle_app.services import database
from wordle_app.state.charts import Bar, bars
from wordle_app.state.visitor import FAILURES, explain, visit_of


class StatisticsState(rx.State):
    mode: rx.Field[str] = rx.field("")
    figures: rx.Field[tuple[str, ...]] = rx.field(("–", "–", "–", "–"))
    """Played, win rate, current streak and best streak."""
    chart: rx.Field[list[Bar]] = rx.field(default_factory=list)
    hinted: rx.Field[str] = rx.field("")
    skill_line: rx.Field[str] = rx.field("")
    """The points of an SVG line, in a box of 300 by 99."""
    skill_text: rx.Field[str] = rx.field("")
    problem: rx.Field[str] = rx.field("")

    @rx.event
    async def load(self, browser: Any = None, mode: Any = None) -> None:
        if mode not in (Daily.mode, Practice.mode):
            return
        visit = visit_of(self, browser)
        try:
            record = await database().run(statistics.of_player, visit, mode, time.time())
        except FAILURES as failure:
            self.problem = visit.say(explain(failure))
            return
        self.mode, self.problem = mode, ""
        win_rate = f"{round(100 * record.won / (record.played or 1))}%"
        streak = record.streak
        self.figures = (f"{record.played:,}", win_rate, f"{streak.current:,}", f"{streak.best:,}")
        self.chart = bars(record.solved_in, visit.max_guesses)
        self.hinted = f"Includes {counted(record.hinted, 'hinted game')}." if record.hinted else ""
        self.skill_line, self.skill_text = _trend(record.skills)


def _trend(skills: list[int]) -> tuple[str, str]:
    if not skills:
        return "", "Analyse a finished game to start your skill trend."
    points = skills if len(skills) > 1 else skills * 2
    step = 300 / (len(points) - 1)
    line = " ".join(f"{round(at * step)},{99 - skill}" for at, skill in enumerate(points))
    average, games = round(sum(skills) / len(skills)), counted(len(skills), "analysed game")
    return line, f"Latest {skills[-1]}, average {average}, over {games}."
