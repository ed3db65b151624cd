"""The calendar of past dailies."""

import calendar
import time
from datetime import date, timedelta
from typing import Any, TypedDict

import reflex as rx
from babel.dates import format_skeleton

from wordle_app.messages import Message
from wordle_app.messages.formats import conventions
from wordle_app.modes import daily, statistics
from wordle_app.players.visit import Visit
from wordle_app.rules import Status
from wordle_app.rules.days import FIRST_DAY, ONE_DAY, latest_today, parse_day
from wordle_app.rules.streaks import Played, standing
from wordle_app.state.charts import outcome
from wordle_app.state.costly import run_costly
from wordle_app.state.visitor import FAILURES, explain, visit_of
from wordle_app.state.ways import ShownWay, no_way, route_to, shown_way
from wordle_app.store.tallies import LOST


class Day(TypedDict):
    number: int
    """0 for a square outside the month."""
    path: str
    """Empty for a day with no puzzle yet."""
    status: str
    late: bool
    badge: str
    label: str
    today: bool


class ArchiveState(rx.State):
    month: rx.Field[str] = rx.field("")
    """The date of its first day, as are `earlier` and `later`."""
    earlier: rx.Field[str] = rx.field("")
    later: rx.Field[str] = rx.field("")
    month_name: rx.Field[str] = rx.field("")
    weekdays: rx.Field[list[tuple[str, str]]] = rx.field(default_factory=list)
    """Each one's short name, and its whole one."""
    weeks: rx.Field[list[list[Day]]] = rx.field(default_factory=list)
    boards: rx.Field[int] = rx.field(1)
    due: rx.Field[ShownWay] = rx.field(default_factory=no_way)
    problem: rx.Field[str] = rx.field("")

    @rx.event
    async def load(self, browser: Any = None, month: Any = None) -> None:
        visit = visit_of(self, browser)
        try:
            games = await run_costly(self, statistics.daily_results, visit)
        except FAILURES as failure:
            self.problem = visit.say(explain(failure))
            return
        today = max(FIRST_DAY, min(visit.today, latest_today(time.time())))
        first = max(FIRST_DAY, min(parse_day(month) or today, today)).replace(day=1)
        following = (first + timedelta(days=31)).replace(day=1)
        local, mine = conventions(visit.locale), standing(games, today)
        weeks, names = calendar.Calendar(local.first_week_day), local.days["stand-alone"]
        self.month, self.boards, self.problem = str(first), visit.boards, ""
        self.month_name = format_skeleton("yMMMM", first, locale=local)
        self.earlier = str((first - ONE_DAY).replace(day=1)) if first > FIRST_DAY else ""
        self.later = str(following) if following <= today else ""
        self.weekdays = [(names["narrow"][at], names["wide"][at]) for at in weeks.iterweekdays()]
        self.weeks = [
            [_day(visit, day, first, today, games.get(day)) for day in week]
            for week in weeks.monthdatescalendar(first.year, first.month)
        ]
        series = visit.series(daily.Daily.mode)
        self.due = shown_way(daily.way_to(series, mine.open, mine) if mine.open else None, visit)


def _day(visit: Visit, day: date, first: date, today: date, game: Played | None) -> Day:
    if game is None:
        badge, said = "", Message("Not played")
    elif game.status == Status.WON:
        badge, said = f"✓{game.guess_count}", outcome(game.guess_count)
    elif game.status == Status.LOST:
        badge, said = "✕", outcome(LOST)
    else:
        badge, said = "…", Message("Still playing")
    late, inside = bool(game and game.late), day.month == first.month
    name = format_skeleton("MMMMd", day, locale=conventions(visit.locale))
    if late:
        label = Message("{date}, {outcome}, late", date=name, outcome=said)
    else:
        label = Message("{date}, {outcome}", date=name, outcome=said)
    path = daily.path_of(visit.series(daily.Daily.mode), day)
    return Day(
        number=day.day if inside else 0,
        path=route_to(path, visit) if inside and day <= today else "",
        status=game.status if game else "",
        late=late,
        badge=badge,
        label=visit.say(label),
        today=day == today,
    )
