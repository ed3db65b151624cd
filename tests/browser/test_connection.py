import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import secret_of
from tests.support.wire import Wire


@pytest.fixture
def wire(server):
    with Wire(server.port, round_trip=0.15) as opened:
        yield opened


@pytest.fixture
def board(server, wire, page):
    return Board(page).open(wire.url + server.challenge("APPLE"))


def test_letters_show_without_the_server(wire, board):
    wire.drops_up = True
    board.type("cra")
    assert board.rows.first.text_content() == "CRA"


def test_three_words_in_one_burst_arrive_as_typed(board):
    board.type("crane\nmoist\nplumb\nab")
    expect(board.scored).to_have_count(15)
    board.shows("CRANE", "MOIST", "PLUMB", "AB")
    board.page.reload()
    board.ready().shows("CRANE", "MOIST", "PLUMB", "AB")


def test_a_correction_typed_before_the_refusal_arrives_still_counts(board):
    board.type("cranx\n")
    board.erase(1)
    board.type("e\n")
    expect(board.scored).to_have_count(5)
    board.shows("CRANE")


def test_a_refused_word_makes_way_for_the_next_and_is_named(wire, board):
    wire.cut()
    board.type("xxxxx\nplumx")
    board.erase(1)
    board.type("b\nab")
    wire.mend()
    expect(board.notice).to_contain_text("XXXXX wasn't played. Not in the word list")
    expect(board.scored).to_have_count(5)
    board.shows("PLUMB", "AB")


def test_a_word_that_the_player_never_saw_is_not_submitted(wire, board):
    wire.cut()
    board.type("cranx\n")
    board.erase(1)
    board.type("knock\n")  # the player sees KNOCK, while the refused row becomes CRANK
    wire.mend()
    expect(board.notice).to_contain_text("Check this word")
    board.shows("CRANK")
    expect(board.scored).to_have_count(0)


def test_a_dropped_connection_says_so_and_catches_up(wire, board):
    board.type("cr")
    wire.cut()
    board.type("ane\nmo")
    expect(board.notice).to_contain_text("Connection lost")
    expect(board.root).to_have_attribute("data-ready", "false")
    board.shows("CRANE", "MO")
    wire.mend()
    expect(board.scored).to_have_count(5)
    board.ready().shows("CRANE", "MO")
    expect(board.notice).not_to_contain_text("Connection lost")


@pytest.mark.parametrize("direction", ["drops_up", "drops_down"])
def test_a_half_dead_socket_loses_and_doubles_nothing(wire, board, direction):
    board.guess("PLUMB")
    setattr(wire, direction, True)
    board.type("crane\nstump\nmo")
    expect(board.notice).to_contain_text("Connection lost")
    wire.mend()
    expect(board.scored).to_have_count(15)
    board.type("ist\n")
    expect(board.scored).to_have_count(20)
    board.shows("PLUMB", "CRANE", "STUMP", "MOIST")


def test_keys_typed_before_the_game_has_loaded_are_kept(server, page):
    held = []
    page.route_web_socket("**/_event/**", held.append)
    page.goto(server.url)
    board = Board(page)
    expect(board.key("ENTER")).to_be_visible()
    board.type("words\nab")
    board.shows("WORDS", "AB")
    page.route_web_socket("**/_event/**", lambda socket: socket.connect_to_server())
    for socket in held:
        socket.close()
    expect(board.scored).to_have_count(5, timeout=40_000)
    board.shows("WORDS", "AB")
    assert len(secret_of(page)) == 64
