"""The first moments of a visit: before the scripts have loaded, and before the socket is up."""

import json
import random
import string
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import PHONE, choose, without_scripts


@pytest.mark.parametrize("path", ["/", "/practice"])
def test_keys_and_taps_show_before_any_script_file_and_are_then_played(server, new_page, path):
    board = Board(new_page(**PHONE))
    let_scripts_in = without_scripts(board.page, server.url + path)
    board.type("wordx")
    board.key("BACKSPACE").tap()
    board.key("S").click()
    board.type("\nab")
    board.shows("WORDS", "AB")
    expect(board.rows.first).to_be_visible()
    let_scripts_in()
    expect(board.ready().scored).to_have_count(5)
    board.shows("WORDS", "AB")


def test_a_key_held_while_the_scripts_arrive_types_once(server, page):
    board = Board(page)
    let_scripts_in = without_scripts(page, server.url)
    board.key("Q").hover()
    page.mouse.down()
    let_scripts_in()
    board.ready()
    page.mouse.up()
    board.type("z")
    board.shows("QZ")


@pytest.mark.parametrize("seed", range(3))
def test_typing_right_through_a_slow_load_loses_and_doubles_nothing(server, page, seed):
    letters, sent, typed = random.Random(seed), [], ""
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    board = Board(page)
    let_scripts_in = without_scripts(page, server.url)
    let_scripts_in()
    # The stream holds 300 keys at most, which only a robot could type during a load.
    while board.root.get_attribute("data-ready") != "true" and len(typed) < 250:
        typed += (keys := "".join(letters.choices(string.ascii_uppercase, k=2)))
        board.type(keys)
    board.ready().erase()
    board.guess("WORDS")
    numbered = {
        payload["number"]: payload["letter"]
        for payload in (
            json.loads(frame.partition(",")[2])[1]["payload"]
            for frame in sent
            if "type_letter" in frame
        )
    }
    assert "".join(numbered.values()) == f"{typed}WORDS"


def test_a_returning_player_sees_their_board_before_the_scripts_and_the_socket(server, page):
    board = Board(page).open(server.url)
    choose(page, "Classic six", "AZERTY")
    board.guess("WORDS")
    marks = board.marks(0)
    colour = board.key("W").get_attribute("data-state")
    board.type("cl")
    page.goto("about:blank")
    page.route_web_socket("**/_event/**", (sockets := []).append)
    let_scripts_in = without_scripts(page, server.url)
    for keys, row in (("u", "CLU"), ("e", "CLUE")):
        board.type(keys)
        board.shows("WORDS", row)
        assert (board.marks(0), board.rows.count()) == (marks, 6)
        expect(board.key("W")).to_have_attribute("data-state", colour)
        expect(board.root.locator("[data-key]").first).to_have_text("A")
        let_scripts_in()
        expect(board.root.locator(".wordle-parts[dir]")).to_have_attribute("lang", "en")
    page.route_web_socket("**/_event/**", lambda socket: socket.connect_to_server())
    page.reload()
    board.ready().type("s\n")
    expect(board.scored).to_have_count(10)
    board.shows("WORDS", "CLUES")
    assert sockets


def test_yesterdays_board_is_not_shown_today(server, page):
    board = Board(page).open(server.url)
    board.guess("WORDS")
    board.type("cl")
    page.goto("about:blank")
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=1))
    without_scripts(page, server.url)
    board.type("a")
    board.shows("A")
    expect(board.scored).to_have_count(0)
    expect(board.key("W")).to_have_attribute("data-state", "unused")


@pytest.mark.parametrize("stored", ["{", "[1]", '[{"path": "/", "game": {}}]'])
def test_a_damaged_memory_of_boards_is_ignored(server, page, stored):
    page.add_init_script(f"localStorage['wordle.boards'] = {stored!r}")
    Board(page).open(server.url).guess("WORDS")


def test_the_socket_is_opened_before_the_scripts_and_then_used(server, page):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    with page.expect_websocket():
        let_scripts_in = without_scripts(page, server.url)
    let_scripts_in()
    Board(page).ready().guess("WORDS")
    assert len(sockets) == 1
