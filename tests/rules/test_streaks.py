from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_app.rules.streaks import Streak, daily_streak, game_streak


def streak_of(diary):
    """One character a day, ending today: W is a win, L a loss and a dot no game."""
    dates = [date(2026, 2, 26) + timedelta(days=at) for at in range(len(diary))]
    results = {day: mark == "W" for day, mark in zip(dates, diary, strict=True) if mark != "."}
    return daily_streak(results, dates[-1])


@pytest.mark.parametrize(
    ("diary", "current", "best"),
    [(".", 0, 0), ("WWW", 3, 3), ("WWW.", 3, 3), ("WWW..", 0, 3), ("WWW.W", 1, 3), ("WWL", 0, 2)],
)
def test_daily_streaks(diary, current, best):
    assert streak_of(diary) == Streak(current, best)


@given(st.text("WL.", min_size=1, max_size=30))
def test_a_streak_is_a_run_of_wins(diary):
    runs = diary.removesuffix(".").replace(".", "L").split("L")
    assert streak_of(diary) == Streak(len(runs[-1]), max(map(len, runs)))


def test_a_practice_streak_counts_games():
    assert game_streak([True, True, False, True]) == Streak(1, 2)
