import re
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.modes.browser import Browser
from tests.support.browser import Board
from tests.support.site import button, close_dialog, dialog, secret_of, stored_answer, win
from wordle_app.rules.days import puzzle_number
from wordle_app.settings import read_settings
from wordle_app.store.database import Database


def shows_puzzle(board, number):
    expect(board.root).to_have_attribute("data-puzzle", str(number))


def figures(panel):
    return panel.get_by_role("definition")


def test_everyone_gets_one_word_and_sees_how_the_others_did(server, new_page):
    first, second = (Board(new_page()).open(f"{server.url}/daily/2026-02-01") for _ in range(2))
    shows_puzzle(first, 32)
    answer = win(server, first)
    second.guess("WORDS", "CLUES", "GAMES", "TILES", "LINES")
    expect(second.answer).to_have_text(answer)
    result = dialog(second.page, "Result")
    expect(result.get_by_role("heading", name="Not this time")).to_be_visible()
    result.get_by_text("Everybody's results").click()
    expect(result.get_by_text("1 other has finished so far.")).to_be_visible()
    expect(result).to_contain_text("Not solved: 1 game, like yours")


def test_a_finished_daily_counts_down_and_offers_practice(server, page):
    board = Board(page).open(server.url)
    win(server, board)
    expect(dialog(page, "Result").locator("[data-streak]")).to_have_text("1")
    page.reload()
    board.ready().has_status("won")
    expect(board.root.get_by_role("timer")).to_have_text(re.compile(r"\d\d:\d\d:\d\d"))
    board.root.get_by_role("link", name="Practice").click()
    expect(page.get_by_label("Word length")).to_be_visible()
    board.ready().shows()
    button(page, "Statistics").click()
    statistics = dialog(page, "Statistics")
    expect(figures(statistics)).to_have_text(["0", "0%", "0", "0"])
    button(statistics, "Daily").click()
    expect(statistics).to_contain_text("Solved in 2: 1 game")


@pytest.mark.parametrize(
    ("zone", "moment", "number"),
    [
        ("Europe/London", "2026-03-29T23:30Z", 89),  # 00:30 on the day after the clocks change
        ("Pacific/Kiritimati", "2026-01-01T10:30Z", 2),
        ("Pacific/Honolulu", "2026-01-02T09:30Z", 1),
    ],
)
def test_the_puzzle_follows_the_players_own_date(server, new_page, zone, moment, number):
    page = new_page(timezone_id=zone)
    page.clock.set_fixed_time(datetime.fromisoformat(moment))
    shows_puzzle(Board(page).open(server.url), number)


def test_a_tab_left_open_overnight_keeps_its_puzzle_and_offers_the_new_one(server, page):
    now = datetime.now(UTC)
    page.clock.set_fixed_time(now - timedelta(days=1))
    board = Board(page).open(server.url)
    board.guess("WORDS")
    answer = stored_answer(server, page)
    page.clock.set_fixed_time(now)
    board.guess(answer)
    board.has_status("won")
    shows_puzzle(board, puzzle_number(now.date()) - 1)
    dialog(page, "Result")
    close_dialog(page)
    button(page, "Play today's new puzzle").click()
    shows_puzzle(board, puzzle_number(now.date()))
    board.shows()


def test_the_archive_shows_results_and_a_late_game_makes_no_streak(server, page):
    page.clock.set_fixed_time(datetime(2026, 2, 10, 12, tzinfo=UTC))
    page.goto(f"{server.url}/archive")
    expect(page.get_by_role("table").get_by_role("link")).to_have_count(10)
    button(page, "Previous month").click()
    page.get_by_role("link", name="15 January, Not played").click()
    board = Board(page).ready()
    assert page.url == f"{server.url}/daily/2026-01-15"
    expect(board.root).to_contain_text("Late games don't count")
    win(server, board)
    expect(dialog(page, "Result").locator("[data-streak]")).to_have_text("0")
    close_dialog(page)
    expect(board.root.get_by_text("No. 15 · 15 January 2026 · Archive")).to_be_visible()
    board.root.get_by_role("link", name="Archive").click()
    won = page.get_by_role("link", name="15 January, Solved in 2, late")
    expect(won).to_have_css("border-style", "dashed")


@pytest.mark.parametrize(
    ("path", "heading"),
    [
        ("/daily/2999-01-01", "1 January 2999 hasn't begun yet"),
        ("/daily/2025-12-31", "No puzzle for that day"),
        ("/daily/2026-02-30", "That isn't a date"),
        pytest.param("/daily/" + "9" * 150, "That isn't a date", id="long"),
        ("/c/0123456789abcdef", "Challenge not found"),
    ],
)
def test_an_address_with_no_puzzle_gets_a_helpful_page(server, page, path, heading):
    page.goto(server.url + path)
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    expect(page.locator("[data-game]")).to_have_count(0)
    page.get_by_role("link", name="Today's puzzle").click()
    Board(page).ready().guess("WORDS")


def test_yesterdays_open_game_is_offered_on_the_board_and_in_the_statistics(server, page):
    now = datetime.now(UTC)
    page.clock.set_fixed_time(now)
    board = Board(page).open(server.url)
    yesterday = now.date() - timedelta(days=1)
    with closing(Database(read_settings(server.env).database_url)) as database:
        for days in (2, 1):
            earlier = Browser(database, now=(now - timedelta(days=days)).timestamp())
            earlier.secret = secret_of(page)
            earlier.open().win() if days == 2 else earlier.open().miss()
    page.reload()
    offer = board.ready().root.get_by_role("link", name="Finish yesterday's game")
    expect(offer).to_have_attribute("href", f"/daily/{yesterday}")
    button(page, "Statistics").click()
    statistics = dialog(page, "Statistics")
    expect(figures(statistics)).to_have_text(["1", "100%", "1", "1"])
    expect(statistics).to_contain_text("keeps your streak")
    statistics.get_by_role("link", name="Finish yesterday's game").click()
    shows_puzzle(board, puzzle_number(yesterday))
    board.ready().guess(earlier.game.answer)
    result = dialog(page, "Result")
    expect(result.locator("[data-streak]")).to_have_text("2")
    expect(result.get_by_role("link", name="Today's puzzle")).to_be_visible()
