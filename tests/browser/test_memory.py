import sqlite3

from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.server import Server
from tests.support.site import secret_of, stored_answer


def second_tab(board):
    return Board(board.page.context.new_page()).open(board.page.url)


def test_two_tabs_and_a_reload_lose_nothing(play):
    first = play("APPLE")
    first.guess("CRANE", "MOIST")
    second = second_tab(first)
    second.type("a")
    second.shows("CRANE", "MOIST", "A")
    first.page.reload()
    first.ready().shows("CRANE", "MOIST")


def test_a_tab_that_is_behind_catches_up_and_keeps_its_row(play):
    first = play("APPLE")
    second = second_tab(first)
    first.guess("CRANE")
    second.type("moist\n")
    expect(second.notice).to_contain_text("Caught up with your other tab")
    second.shows("CRANE", "MOIST")
    assert second.marks(1) == "ttttt"
    second.type("\n")
    expect(second.scored).to_have_count(10)
    first.type("ab")
    first.page.evaluate("dispatchEvent(new Event('focus'))")
    first.shows("CRANE", "MOIST", "AB")


def test_an_open_page_carries_on_after_the_server_is_killed(tmp_path, page):
    with Server(tmp_path) as server:
        board = Board(page).open(f"{server.url}/practice")
        board.guess("WORDS", "CLUES")
        board.type("ga")
        server.kill()
        expect(board.notice).to_contain_text("Connection lost")
        board.type("mes\n")
        server.start()
        expect(board.scored).to_have_count(15)
        board.guess(answer := stored_answer(server, page))
        board.has_status("won")
        stored = server.sql("SELECT word FROM guesses ORDER BY turn")
        assert stored == [("WORDS",), ("CLUES",), ("GAMES",), (answer,)]


def test_a_database_failure_is_told_and_costs_no_turn(server, play):
    board = play("APPLE")
    blocker = sqlite3.connect(f"{server.env['WORDLE_DATA_DIR']}/wordle.db")
    blocker.execute("BEGIN IMMEDIATE")
    try:
        board.type("crane\n")
        expect(board.notice).to_contain_text("Couldn't save that guess")
    finally:
        blocker.close()
    assert board.marks(0) == "ttttt"
    board.type("\n")
    expect(board.scored).to_have_count(5)
    board.shows("CRANE")


def test_the_game_plays_with_storage_blocked(server, page):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
             Object.defineProperty(window, name, {configurable: true,
               get() { throw new DOMException("Access is denied", "SecurityError") }})"""
    )
    board = Board(page).open(server.url + server.challenge("APPLE"))
    board.guess("CRANE", "APPLE")
    board.has_status("won")


def test_a_malformed_secret_makes_a_new_player(play):
    board = play("APPLE")
    board.guess("CRANE")
    address = board.page.url
    board.page.goto(board.page.evaluate("origin") + "/icon.svg")
    board.page.evaluate("localStorage['wordle.secret'] = 'nonsense'")
    board.page.context.clear_cookies()
    board.open(address).shows()
    assert len(secret_of(board.page)) == 64
