"""The statistics panel."""

import time
from statistics import fmean
from typing import Any

import reflex as rx

from wordle_app.messages import Message
from wordle_app.messages.formats import formatted
from wordle_app.modes import statistics
from wordle_app.modes.source import BY_MODE, BY_SECTION
from wordle_app.modes.statistics import Statistics
from wordle_app.players.visit import Visit
from wordle_app.rules.boards import SPARE_GUESSES
from wordle_app.state.charts import Bar, bars, line
from wordle_app.state.costly import run_costly
from wordle_app.state.visitor import FAILURES, explain, visit_of
from wordle_app.state.ways import ShownWay, no_way, shown_way

FIRST_WEEK = 7


class StatisticsState(rx.State):
    mode: rx.Field[str] = rx.field("")
    boards: rx.Field[int] = rx.field(1)
    figures: rx.Field[tuple[str, ...]] = rx.field(("–", "–", "–", "–"))
    """Played, win rate, current streak and best streak."""
    due: rx.Field[ShownWay] = rx.field(default_factory=no_way)
    at_stake: rx.Field[bool] = rx.field(False)
    """The streak waits for yesterday's game."""
    newcomer: rx.Field[bool] = rx.field(False)
    """With so few dailies, they may have a record to import."""
    chart: rx.Field[list[Bar]] = rx.field(default_factory=list)
    hinted: rx.Field[int] = rx.field(0)
    skill_line: rx.Field[str] = rx.field("")
    skill_text: rx.Field[str] = rx.field("")
    problem: rx.Field[str] = rx.field("")

    @rx.event
    async def load(self, browser: Any = None, mode: Any = None) -> None:
        """Without a mode, the page's own if it has statistics, or else the daily's."""
        visit = visit_of(self, browser)
        asked = BY_MODE.get(mode) if type(mode) is str else BY_SECTION.get(visit.section)
        source = asked if asked and asked.recorded else BY_SECTION[""]
        try:
            record = await run_costly(self, statistics.of_player, visit, source.mode, time.time())
        except FAILURES as failure:
            self.problem = visit.say(explain(failure))
            return
        self.mode, self.boards, self.problem = source.mode, visit.boards, ""
        daily = source is BY_SECTION[""] and visit.boards == 1
        self.newcomer = daily and record.played <= FIRST_WEEK
        self._show(visit, record)

    def _show(self, visit: Visit, record: Statistics) -> None:
        played, current, best = (
            formatted(number, visit.locale)
            for number in (record.played, record.streak.current, record.streak.best)
        )
        win_rate = Message("{percent}%", percent=round(100 * record.won / (record.played or 1)))
        rows = visit.max_guesses if visit.boards == 1 else visit.boards + SPARE_GUESSES
        self.figures = (played, visit.say(win_rate), current, best)
        self.due = shown_way(record.due, visit)
        self.at_stake = self.due["leads"] and record.streak.current > 0
        self.chart = bars(visit, record.solved_in, visit.boards, rows)
        self.hinted = record.hinted
        self.skill_line = line(record.skills)
        self.skill_text = visit.say(_trend(record.skills)) if record.skills else ""


def _trend(skills: list[int]) -> Message:
    return Message(
        "Latest {latest}, average {average}, over {count} game.",
        "Latest {latest}, average {average}, over {count} games.",
        latest=skills[-1],
        average=round(fmean(skills)),
        count=len(skills),
    )
