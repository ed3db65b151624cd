from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_app.rules.streaks import Played, Streak, game_streak, is_milestone, standing

TODAY = date(2026, 3, 2)
GAMES = {
    "W": Played("won"),
    "L": Played("lost"),
    "P": Played("playing"),
    "w": Played("won", late=True),
    "p": Played("playing", late=True),
}


def ago(days):
    return TODAY - timedelta(days=days)


def standing_of(diary):
    """One character a day, ending today: won, lost or playing, small if late, or a dot for none."""
    days = enumerate(reversed(diary))
    return standing({ago(at): GAMES[mark] for at, mark in days if mark != "."}, TODAY)


def streak_of(diary):
    return standing_of(diary).streak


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


@pytest.mark.parametrize(
    ("diary", "current", "due"),
    [
        ("WWP.", 2, (1, 0)),
        ("WWPP", 2, (1, 0)),
        ("WWPW", 3, (1,)),
        ("WWPL", 0, (1,)),
        ("WWP..", 0, (0,)),
        ("WWp.", 0, (0,)),
        ("WWwW", 1, ()),
    ],
)
def test_only_a_game_that_can_still_be_on_time_holds_the_streak(diary, current, due):
    found = standing_of(diary)
    assert (found.streak.current, found.due) == (current, tuple(map(ago, due)))


def test_flying_west_over_the_date_line_keeps_the_streak():
    assert standing({ago(1): GAMES["W"], ago(-1): GAMES["W"]}, TODAY).streak == Streak(2, 2)


def test_milestones():
    assert [n for n in range(160) if is_milestone(n)] == [3, 7, 14, 30, 50, 100, 150]
