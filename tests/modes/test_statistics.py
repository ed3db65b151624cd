from datetime import date

import pytest

from tests.modes.browser import DAY, NOON, Browser
from wordle_app.messages import Refusal
from wordle_app.modes import coaching, statistics, turns
from wordle_app.rules import PuzzleId
from wordle_app.rules.streaks import Streak


def test_win_three_days_skip_one_and_win(ann):
    streaks = []
    for day in (0, 1, 2, 4):
        ann.now = NOON + day * DAY
        streaks.append(ann.open().win().statistics().streak)
    assert streaks == [Streak(1, 1), Streak(2, 2), Streak(3, 3), Streak(1, 3)]


def test_daily_and_practice_are_kept_apart_and_unfinished_games_are_left_out(ann):
    ann.open().win(3)
    ann.open("/practice").lose().open("/practice").win(2).open("/practice").miss()
    record = ann.statistics("practice")
    assert (record.played, record.won, record.solved_in) == (2, 1, {0: 1, 2: 1})
    assert ann.statistics().solved_in == {3: 1}


def test_everybodys_results(database):
    for name, guesses in (("ann", 2), ("bo", 2), ("cy", 5)):
        Browser(database, name).open().win(guesses)
    Browser(database, "di").open().lose()
    Browser(database, "ed").open().miss()
    assert statistics.of_everyone(database, PuzzleId("daily", "2026-06-10")) == {0: 1, 2: 2, 5: 1}


def test_the_archive_has_each_days_result(database, ann):
    ann.open().miss().open("/daily/2026-02-03").win(4)
    results = statistics.daily_results(database, ann.visit)
    assert {day: (r.status, r.guess_count, r.late) for day, r in results.items()} == {
        date(2026, 6, 10): ("playing", 1, False),
        date(2026, 2, 3): ("won", 4, True),
    }


def test_only_a_finished_game_can_be_analysed_and_its_skill_joins_the_trend(database, ann):
    with pytest.raises(Refusal, match="Finish the game first"):
        ann.call(turns.finished_game, ann.open().miss().play.puzzle)
    finished = ann.call(turns.finished_game, ann.win().play.puzzle)
    coaching.save_scores(database, finished, 0, 70)
    assert (ann.statistics().skills, ann.resume().play.scores) == ([0], (0, 70))
