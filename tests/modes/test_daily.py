from datetime import date
from functools import partial

import pytest
from sqlalchemy import delete, update

from tests.modes.browser import DAY, HOUR, NOON, Browser, together
from wordle_app.modes.deal import NoPuzzle
from wordle_app.rules import Difficulty, Status
from wordle_app.rules.streaks import Streak
from wordle_app.store import tables

WORDS = ("APPLE", "BRAVE", "CRANE", "DWELL", "EAGLE", "FLUTE")


def word_of(database, day):
    return Browser(database).open(f"/daily/{date(2026, 1, day)}").game.answer


def test_everybody_gets_one_word_by_their_own_calendar(database, ann):
    ahead = Browser(database, "bo", today="2026-06-11").open()
    assert (ann.open().deal.number, ahead.deal.number) == (161, 162)
    assert str(ann.deal.caption) == "No. 161 · 10 June 2026"
    assert ann.game.answer != ahead.game.answer
    assert ahead.open("/daily/2026-06-10").game.answer == ann.game.answer


def test_the_order_follows_from_the_deployments_secret(database):
    def order(secret):
        with database.writing() as connection:
            connection.execute(delete(tables.dailies))
            connection.execute(update(tables.deployment).values(value=secret))
        return [word_of(database, day) for day in (1, 2, 3)]

    assert order("one") == order("one") != order("two")


def test_a_dealt_word_stays_when_the_list_is_edited(database, host_list):
    dealt = word_of(database, 1)
    host_list("ZYXWV")
    assert (word_of(database, 1), word_of(database, 2)) == (dealt, "ZYXWV")


def test_no_word_repeats_until_the_list_is_used_up(database, host_list):
    host_list(*WORDS)
    words = [word_of(database, day) for day in range(1, 19)]
    assert [tuple(sorted(words[at : at + 6])) for at in (0, 6, 12)] == [WORDS] * 3
    assert words[5] != words[6] and words[11] != words[12]


def test_servers_that_deal_at_once_agree_and_repeat_nothing(database, host_list):
    host_list(*WORDS)
    words = together(*(partial(word_of, database, day) for day in [*range(1, 7)] * 2))
    assert words[:6] == words[6:]
    assert tuple(sorted(words[:6])) == WORDS


def test_a_date_without_a_puzzle_gets_a_helpful_refusal(database, ann):
    titles = {
        "/daily/2026-06-12": "12 June 2026 hasn't begun yet",
        "/daily/9999-12-31": "31 December 9999 hasn't begun yet",
        "/daily/2025-12-31": "No puzzle for that day",
        "/daily/2026-02-30": "That isn't a date",
        "/elsewhere": "Page not found",
    }
    for path, title in titles.items():
        with pytest.raises(NoPuzzle, match=title):
            ann.open(path)
    with pytest.raises(NoPuzzle, match="hasn't begun"):
        Browser(database, today="2026-06-12").open()


def test_an_overnight_tab_finishes_its_own_puzzle_and_is_offered_the_new_one(ann):
    word = ann.open().miss().game.answer
    ann.now += 20 * HOUR
    assert ann.resume().deal.newer_daily
    assert ann.guess(word).game.status is Status.WON
    assert ann.open().win().deal.number == 162
    assert ann.statistics().streak == Streak(2, 2)


def test_a_late_game_counts_as_played_but_not_toward_the_streak(ann):
    ann.open().win().open("/daily/2026-06-09")
    assert str(ann.deal.note) == "Late games don't count toward your streak."
    record = ann.win().statistics()
    assert (record.won, record.streak) == (2, Streak(1, 1))


def test_a_game_finished_two_days_on_is_late(ann):
    assert not ann.open().miss().play.late
    ann.now += 2 * DAY
    assert ann.win().resume().play.late


def test_turning_the_clock_back_does_not_mend_a_streak(database):
    assert Browser(database, today="2026-06-01").open().win().play.late


def test_a_game_won_on_time_is_never_called_late_afterwards(database, ann):
    ann.open().win()
    assert Browser(database, now=NOON + 9 * DAY).open("/daily/2026-06-10").deal.note is None


def test_rows_and_hard_mode_are_fixed_at_the_first_guess(ann):
    ann.open().preferences = {"guesses": "6", "difficulty": "strict"}
    ann.resume().miss().preferences = {}
    assert (ann.resume().game.max_guesses, ann.game.difficulty) == (6, Difficulty.STRICT)
