from datetime import date
from functools import partial

import pytest
from sqlalchemy import delete, update

from tests.modes.browser import DAY, HOUR, NOON, Browser, together
from wordle_app.messages import Message
from wordle_app.modes.deal import NoPuzzle, Way
from wordle_app.rules import Difficulty, Status
from wordle_app.rules.records import Record
from wordle_app.rules.streaks import Streak
from wordle_app.store import records, tables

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
    assert str(ann.resume().deal.note) == "This game still counts toward your streak."
    assert ann.deal.onward == Way(Message("Play today's new puzzle"), early=True)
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


def onward(browser):
    way = browser.deal.onward
    return str(way.label), way.path


@pytest.fixture
def past_midnight(ann):
    """Two days won, and two guesses made at 23:58 on the third. It is now 00:01."""
    for day in (0, 1):
        ann.now = NOON + day * DAY
        ann.open().win()
    ann.now = NOON + 2 * DAY + 12 * HOUR - 120
    ann.open().miss(2)
    ann.now += 180
    return ann


def test_a_game_left_open_at_midnight_keeps_the_streak_alive(past_midnight):
    record = past_midnight.statistics()
    assert (record.streak, record.due.path) == (Streak(2, 2), "/daily/2026-06-12")


def test_the_open_game_is_offered_until_it_ends(past_midnight):
    ann = past_midnight.open()
    assert onward(ann) == ("Finish yesterday's game", "/daily/2026-06-12")
    assert ann.deal.onward.early
    assert ann.win().statistics().streak.current == 3
    assert ann.open(ann.deal.onward.path).win().statistics().streak == Streak(4, 4)
    assert ann.open().deal.onward.until_midnight


def test_the_open_game_lapses_a_day_later(past_midnight):
    past_midnight.now += DAY
    assert past_midnight.open().deal.onward.until_midnight
    assert past_midnight.statistics().streak == Streak(0, 2)


def test_tomorrow_is_closed_though_it_has_begun_further_east(ann):
    with pytest.raises(NoPuzzle, match="11 June 2026 hasn't begun yet"):
        ann.open("/daily/2026-06-11")


def test_todays_puzzle_follows_any_other_until_it_is_played(ann):
    assert onward(ann.open("/daily/2026-06-01").win()) == ("Today's puzzle", "/")
    assert ann.deal.back.path == "/archive"
    assert ann.open().win().deal.onward.until_midnight
    ann.open("/daily/2026-06-02").win()
    assert onward(ann.open("/daily/2026-06-01")) == ("Play No. 154", "/daily/2026-06-03")


def test_a_result_left_open_overnight_offers_the_new_puzzle(ann):
    ann.open().win().now += DAY
    assert onward(ann.resume()) == ("Play today's new puzzle", "")


def test_an_untouched_board_left_overnight_becomes_todays(ann):
    ann.open().now += DAY
    assert (ann.resume().deal.number, ann.win().play.late) == (162, False)


def test_each_language_and_size_has_a_streak_of_its_own(ann):
    ann.open("/es/boards/2").miss().now += DAY
    assert onward(ann.open("/es/boards/2"))[1] == "/es/boards/2/daily/2026-06-10"
    assert ann.open("/es").deal.onward.until_midnight


def test_an_imported_record_joins_the_totals_and_its_streak_goes_on(database, ann):
    record = Record(played=50, won=45, bars=(0, 5, 30), streak=12, best=20, day=date(2026, 6, 10))
    ann.open().win(2)
    with database.writing() as connection:
        records.save(connection, ann.play.player, "en", record)
    found = ann.statistics()
    assert (found.played, found.won, found.solved_in) == (51, 46, {0: 5, 2: 6, 3: 30})
    assert found.streak == Streak(13, 20)
