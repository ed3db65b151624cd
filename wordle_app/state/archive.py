"""The calendar of past dailies."""

import calendar
import time
from datetime import date, timedelta
from typing import Any, TypedDict

import reflex as rx

from wordle_app.modes import statistics
from wordle_app.rules import Status
from wordle_app.rules.days import FIRST_DAY, ONE_DAY, latest_today, parse_day
from wordle_app.rules.streaks import Played
from wordle_app.services import database
from wordle_app.state.visitor import FAILURES, explain, visit_of


class Day(TypedDict):
    number: int
    """0 for a square outside the month."""
    path: str
    """Empty for a day with no puzzle yet."""
    status: str
    badge: str
    label: str
    today: bool


class ArchiveState(rx.State):
    month: rx.Field[str] = rx.field("")
    """The date of its first day, as are `earlier` and `later`."""
    earlier: rx.Field[str] = rx.field("")
    later: rx.Field[str] = rx.field("")
    month_name: rx.Field[str] = rx.field("")
    weeks: rx.Field[list[list[Day]]] = rx.field(default_factory=list)
    problem: rx.Field[str] = rx.field("")

    @rx.event
    async def load(self, browser: Any = None, month: Any = None) -> None:
        visit = visit_of(self, browser)
        try:
            results = await database().run(statistics.daily_results, visit)
        except FAILURES as failure:
            self.problem = visit.say(explain(failure))
            return
        today = max(FIRST_DAY, min(visit.today, latest_today(time.time())))
        first = max(FIRST_DAY, min(parse_day(month) or today, today)).replace(day=1)
        following = (first + timedelta(days=31)).replace(day=1)
        self.month, self.month_name, self.problem = str(first), f"{first:%B %Y}", ""
        self.earlier = str((first - ONE_DAY).replace(day=1)) if first > FIRST_DAY else ""
        self.later = str(following) if following <= today else ""
        self.weeks = [
            [_day(day, first, today, results.get(day)) for day in week]
            for week in calendar.Calendar().monthdatescalendar(first.year, first.month)
        ]


def _day(day: date, first: date, today: date, result: Played | None) -> Day:
    if result is None:
        badge, outcome = "", "not played"
    elif result.status == Status.WON:
        badge, outcome = f"✓{result.guess_count}", f"solved in {result.guess_count}"
    elif result.status == Status.LOST:
        badge, outcome = "✕", "not solved"
    else:
        badge, outcome = "…", "in progress"
    inside = day.month == first.month
    return Day(
        number=day.day if inside else 0,
        path=f"/daily/{day}" if inside and day <= today else "",
        status=result.status if result else "",
        badge=badge,
        label=f"{day.day} {day:%B}, {outcome}" + (", late" if result and result.late else ""),
        today=day == today,
    )
