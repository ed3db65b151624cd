from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from wordle_app.rules import days


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def test_puzzles_are_numbered_from_the_first_of_2026():
    assert days.puzzle_number(date(2026, 1, 1)) == 1
    assert days.puzzle_number(date(2029, 1, 1)) == 1097


@pytest.mark.parametrize(
    ("zone", "month", "day", "number"),
    [("America/New_York", 3, 9, 68), ("Europe/London", 3, 30, 89), ("Europe/London", 10, 26, 299)],
)
def test_half_past_midnight_after_the_clocks_change_is_the_new_day(zone, month, day, number):
    local = datetime(2026, month, day, 0, 30, tzinfo=ZoneInfo(zone))
    assert days.puzzle_number(days.credible_today(local.date(), local.timestamp())) == number


def test_a_date_begins_at_utc_plus_14_and_ends_at_utc_minus_12():
    assert days.latest_today(moment("2026-06-09T23:59:59+14:00")) == date(2026, 6, 9)
    assert days.latest_today(moment("2026-06-10T00:00:00+14:00")) == date(2026, 6, 10)
    assert days.earliest_today(moment("2026-06-10T23:59:59-12:00")) == date(2026, 6, 10)
    assert days.earliest_today(moment("2026-06-11T00:00:00-12:00")) == date(2026, 6, 11)


def test_a_wrong_clock_is_pulled_to_a_date_that_is_today_somewhere():
    now = moment("2026-06-10T11:00Z")
    assert days.credible_today(date.min, now) == date(2026, 6, 9)
    assert days.credible_today(date.max, now) == date(2026, 6, 11)


@pytest.mark.parametrize(
    "text", ["2026-02-30", "2026-1-1", "20260101", "2026-W01-1", "٢٠٢٦-01-01", "2026-01-01\n", 5]
)
def test_only_a_real_iso_date_is_read(text):
    assert days.parse_day(text) is None


@pytest.mark.parametrize(
    ("today", "first_guess", "late"),
    [(10, True, False), (11, True, True), (11, False, False), (12, False, True)],
)
def test_a_daily_is_begun_on_its_date_and_finished_by_the_next(today, first_guess, late):
    assert days.is_late(date(2026, 6, 10), date(2026, 6, today), first_guess=first_guess) is late
