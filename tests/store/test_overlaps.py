"""A change to a whole player, made while one of their guesses is waiting to be committed."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from sqlalchemy import text

from tests.modes.browser import DAY, Browser, failures, row_counts, together
from tests.support.server import wait_until
from wordle_app.messages import Refusal
from wordle_app.modes import statistics, upkeep
from wordle_app.players import limits, linking
from wordle_app.store import games, histories, tables, tallies


def overlap(database, first, second):
    """Start `second()` while the transaction of `first(connection)` is open."""

    def held_up_or_done():
        with database.reading() as connection:
            waiting = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
            return database.is_sqlite or future.done() or connection.scalar(waiting) > 0

    with ThreadPoolExecutor(1) as thread, database.writing() as connection:
        first(connection)
        future = thread.submit(second)
        wait_until(held_up_or_done, "the second transaction")
    future.result()


def winning(browser):
    def win(connection):
        move = (browser.play, browser.game.answer, "link:9", browser.now)
        if browser.play.id:
            won = games.add_guess(connection, browser.visit.device, *move)
        else:
            player = limits.admit(connection, browser.visit, browser.now)
            won = games.begin(connection, player, *move)
        tallies.add(connection, won.puzzle, won.solved_in)

    return win


def test_upkeep_spares_a_player_who_is_making_their_first_guess(database):
    ann = Browser(database)
    ann.call(linking.make_link_code)
    ann.now += DAY
    overlap(database, winning(ann.open()), partial(upkeep.tidy, database, ann.now))
    assert ann.statistics().won == 1


def test_erasing_takes_a_last_moment_win_out_of_everybodys_results(database):
    ann = Browser(database).open().miss()
    overlap(database, winning(ann), ann.erase)
    assert statistics.of_everyone(database, ann.play.puzzle) == {}


def test_a_merge_sees_a_last_moment_win(database):
    laptop = Browser(database, "laptop").open().miss(3)
    phone = Browser(database, "phone").open().miss()
    code = laptop.call(linking.make_link_code)
    overlap(database, winning(phone), partial(phone.call, linking.link_device, code))
    assert laptop.statistics().solved_in == {2: 1}
    assert statistics.of_everyone(database, phone.play.puzzle) == {2: 1}


def test_a_first_guess_made_during_a_merge_is_kept(database):
    laptop = Browser(database, "laptop").open().win()
    phone = Browser(database, "phone").open().win().open("/daily/2026-06-01")
    ids = [Browser(database, name).open().play.player for name in ("phone", "laptop")]
    overlap(database, lambda connection: histories.merge(connection, *ids), phone.win)
    assert laptop.statistics().played == 2


def test_erasing_twice_at_once_leaves_other_players_results(database):
    Browser(database, "bo").open().win()
    ann = Browser(database).open().win()
    assert failures(together(*[ann.erase] * 4)) == []
    assert statistics.of_everyone(database, ann.play.puzzle) == {1: 1}


def test_devices_that_enter_each_others_codes_at_once_become_one_player(database):
    pair = [Browser(database, name).open().win() for name in ("phone", "laptop")]
    codes = [device.call(linking.make_link_code) for device in reversed(pair)]
    links = [partial(d.call, linking.link_device, c) for d, c in zip(pair, codes, strict=True)]
    assert failures(together(*links)) == [Refusal]
    assert row_counts(database, tables.players, tables.devices, tables.games) == [1, 2, 2]
