import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.reflex_run import host_app
from tests.support.server import clean_environment
from tests.support.site import button


@pytest.fixture(scope="module")
def dictionary():
    """A dictionary API that answers each look-up with the next status it is given."""
    statuses, asked = queue.Queue(), []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(statuses.get(timeout=30))
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as api:
        threading.Thread(target=api.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{api.server_port}/{{word}}"
        yield SimpleNamespace(url=url, answer=statuses.put, asked=asked)
        api.shutdown()


@pytest.fixture(scope="module")
def app(tmp_path_factory, dictionary):
    folder = tmp_path_factory.mktemp("embedding") / "app"
    environment = clean_environment(DICTIONARY_URL=dictionary.url, WORDLE_DATA_DIR=f"{folder}/data")
    with host_app(Path(__file__).with_name("embedding"), folder, environment) as url:
        yield SimpleNamespace(url=url, folder=folder)
    log = folder / "log"
    assert log.read_text().count("Traceback") == log.read_text().count("got no word")
    assert not (folder / "data").exists(), "the component must need no database"


@pytest.fixture
def pair(app, page):
    return Board(page, "#a").open(app.url), Board(page, "#b").ready()


def test_the_board_follows_its_arguments_and_brings_its_styles(pair):
    first, second = pair
    expect(second.rows).to_have_count(2)
    expect(second.root.locator("[data-tile]")).to_have_count(12)
    first.guess("ZZZZZ")
    expect(first.scored.first).to_have_css("background-color", "rgb(83, 141, 78)")
    assert first.scored.first.bounding_box()["width"] > 40


def test_keys_go_to_the_game_last_used_and_not_from_a_text_field(pair):
    first, second = pair
    first.type("ab")
    second.key("C").click()
    second.type("d")
    expect(second.root).to_have_css("outline-style", "solid")
    expect(first.root).to_have_css("outline-style", "none")
    first.page.add_style_tag(content="#a { font-family: cursive }")
    expect(first.key("Q")).to_have_css("font-family", "cursive")
    first.page.get_by_label("Comment").fill("")
    first.type("hello")
    first.rows.first.click()
    first.type("e")
    first.shows("ABE")
    second.shows("CD")
    expect(first.page.get_by_label("Comment")).to_have_value("hello")


def test_on_game_end_fires_once_a_game(pair):
    first, second = pair
    page, log = first.page, first.page.locator("#log")
    first.type("aaaaa\nzqxjk\n\n\n")
    expect(log).to_have_text("True 2")
    page.reload()
    first.ready().has_status("won")
    second.ready().rows.first.click()
    second.type("qqqqqq\n")
    expect(second.notice).to_have_text("Not in the word list")
    second.erase(6)
    second.type("planet\nstream\n")
    expect(second.answer).to_have_text("PYTHON")
    expect(log).to_have_text("True 2;False 2")
    button(first.root, "Play again").click()
    first.guess("ZQXJK")
    expect(log).to_have_text("True 2;False 2;True 1")


def test_an_unmounted_game_stops_listening(pair):
    first, second = pair
    first.guess("AAAAA")
    button(first.page, "Toggle").click()
    expect(first.root).to_have_count(0)
    first.type("xy")
    second.shows("XY")
    button(first.page, "Toggle").click()
    first.ready().shows("AAAAA")


def test_a_game_outlives_its_tab_state(app, page):
    sockets = []
    page.route_web_socket("**/_event/**", lambda s: sockets.append((s, s.connect_to_server())))
    board = Board(page, "#a").open(app.url)
    board.guess("ZAAAA")
    board.type("zq")
    # The server isn't told, so it takes the next connection for a duplicated tab.
    sockets[-1][0].on_close(lambda *_: None)
    sockets[-1][0].close()
    board.type("xjk\n")
    board.has_status("won")
    board.shows("ZAAAA", "ZQXJK")
    assert len(sockets) == 2


def test_the_answer_is_not_in_the_bundle(app):
    files = [file for file in (app.folder / ".web/build/client").rglob("*") if file.is_file()]
    assert any(b"data-game" in file.read_bytes() for file in files)
    assert [file for file in files if b"zqxjk" in file.read_bytes().lower()] == []


def test_a_remote_dictionary(app, page, dictionary):
    board = Board(page).open(f"{app.url}/remote")
    board.type("crane\n\n")
    expect(board.rows.first).to_have_attribute("aria-label", "Row 1, checking")
    board.type("\nmoist\n")
    dictionary.answer(200)
    expect(board.rows.nth(1)).to_have_attribute("aria-label", "Row 2, checking")
    dictionary.answer(503)
    expect(board.notice).to_have_text("Couldn't check that word. Try again")
    board.type("\n")
    dictionary.answer(404)
    expect(board.notice).to_have_text("Not in the word list")
    board.shows("CRANE", "MOIST")
    board.erase()
    board.guess("REACT")
    board.has_status("won")
    assert dictionary.asked == ["/crane", "/moist", "/moist"]


def test_a_host_drives_the_game_and_styles_it(app, page):
    page.goto(f"{app.url}/driven")
    game = page.locator("#mine.framed[data-game]")
    expect(game.get_by_role("alert")).to_have_text("There is no word to play just now.")
    expect(game).to_have_css("margin-top", "17px")
    expect(game.locator("[data-tile]").first).to_have_css("font-family", "monospace")
    button(game, "Once more").click()
    board = Board(page).ready()
    for key in (*"SUEÑO", "ENTER"):
        game.locator(f'[data-key="{key}"]').click()
    board.shows("SUEÑO")
    expect(page.locator("#log")).to_contain_text("shown True")
    logged = page.locator("#log").inner_text().split(";")
    assert sorted(logged) == ["Ann True", "Ann! SUEÑO", "partial SUEÑO", "shown True"]
