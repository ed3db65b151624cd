import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import assert_accessible, button, confirm, dialog, win


@pytest.fixture
def sent(page):
    frames = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
    return lambda handler: sum(f'.{handler}"' in frame for frame in frames)


@pytest.fixture
def board(wire, page, sent):
    return Board(page).open(f"{wire.url}/practice")


def test_a_second_tap_sends_nothing(board, sent):
    hint = button(board.page, "Hint")
    hint.evaluate("button => { button.click(); button.click() }")
    expect(board.root).to_contain_text("Tap Hint again for a word", timeout=60_000)
    expect(hint).not_to_have_attribute("data-pending", "")
    assert sent("ask_hint") == 1
    expect(board.page.get_by_label("Word length")).to_be_visible()


def test_what_cannot_be_undone_asks_first(board, sent):
    page = board.page
    button(page, "Give up").click()
    expect(page.get_by_role("alertdialog", name="Give up, and see the word?")).to_be_visible()
    expect(button(page, "Cancel")).to_be_focused()
    expect(button(page, "Cancel")).to_be_enabled()
    assert_accessible(page)
    button(page, "Cancel").click()
    board.guess("WORDS")
    assert sent("give_up") == 0


@pytest.mark.parametrize("fault", ["cut", "silent"])
def test_without_a_connection_nothing_happens_then_or_later(wire, board, sent, fault):
    outcome = board.root.locator("[data-outcome]")
    wire.refuses = wire.drops_up = True
    if fault == "cut":
        wire.cut()
    button(board.page, "Give up").press("Enter")
    confirm(board.page)
    expect(outcome).to_have_text("No connection, so nothing was done.")
    wire.mend()
    board.ready()
    expect(outcome).to_have_count(0)
    board.guess("WORDS")
    assert sent("give_up") == 0


def test_a_deletion_tapped_offline_is_not_done_after_leaving_the_page(wire, board, sent):
    page = board.page
    board.guess("WORDS")
    page.get_by_role("banner").get_by_role("link", name="Your data").click()
    page.get_by_text("Delete…").click()
    wire.cut()
    button(page, "Delete everything").click()
    confirm(page)
    expect(page.locator("[data-outcome]")).to_have_text("No connection, so nothing was done.")
    wire.mend()
    board.open(f"{wire.url}/practice").shows("WORDS")
    assert sent("erase") == 0


def test_a_hint_on_a_silent_link_says_that_nothing_was_done(wire, board, sent):
    wire.refuses = wire.drops_up = True
    button(board.page, "Hint").click()
    expect(board.root.locator("[data-outcome]")).to_have_text("No connection, so nothing was done.")
    wire.mend()
    board.ready().guess("WORDS")
    assert sent("ask_hint") == 0


def test_a_page_that_began_to_leave_and_stayed_reconnects(board):
    board.page.evaluate("dispatchEvent(new Event('beforeunload'))")
    board.guess("WORDS")
    expect(board.notice).not_to_contain_text("Connection lost")


def test_an_analysis_asked_for_offline_comes_with_the_connection(server, wire, board):
    win(server, board)
    analyse = dialog(board.page, "Result").get_by_role("button", name="Analyse")
    expect(analyse).to_be_visible()
    wire.cut()
    expect(board.root).to_have_attribute("data-ready", "false")
    analyse.click()
    expect(board.page.get_by_role("dialog")).to_contain_text("Connection lost")
    wire.mend()
    expect(board.page.get_by_role("dialog")).to_contain_text("Skill", timeout=60_000)


def test_a_panel_that_failed_to_load_can_be_tried_again(board):
    page = board.page
    board.type("cra")
    page.route("**/assets/statistics-*.js", lambda route: route.abort())
    button(page, "Statistics").click()
    expect(dialog(page, "Statistics")).to_contain_text("This couldn't be loaded.")
    page.unroute("**/assets/statistics-*.js")
    button(page, "Try again").click()
    expect(dialog(page, "Statistics")).to_contain_text("Played")
    board.shows("CRA")
