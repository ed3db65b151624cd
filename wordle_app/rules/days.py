"""The daily puzzle's calendar. It counts dates, never hours, so clock changes can't matter."""

import re
from datetime import UTC, date, datetime, timedelta

FIRST_DAY = date(2026, 1, 1)
ONE_DAY = timedelta(days=1)


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def parse_day(text: object) -> date | None:
    """The date written as YYYY-MM-DD, or None."""
    if not isinstance(text, str) or not re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
        return None
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None


def earliest_today(now: float) -> date:
    """The date in the time zone furthest behind, UTC-12. Earlier dates have ended everywhere."""
    return (datetime.fromtimestamp(now, UTC) - timedelta(hours=12)).date()


def latest_today(now: float) -> date:
    """The date in the time zone furthest ahead, UTC+14. Later dates have begun nowhere."""
    return (datetime.fromtimestamp(now, UTC) + timedelta(hours=14)).date()


def credible_today(claimed: date, now: float) -> date:
    """The nearest date to a browser's claim that is today somewhere on Earth."""
    return min(max(claimed, earliest_today(now)), latest_today(now))


def is_late(day: date, today: date, *, first_guess: bool) -> bool:
    """A daily is on time if it is begun on its date and finished by the end of the next."""
    return today > (day if first_guess else day + ONE_DAY)
