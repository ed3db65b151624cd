import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import (
    PHONE,
    assert_accessible,
    button,
    choose,
    close_dialog,
    dialog,
    scrolls,
    win,
)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("palette", ["Standard", "Colour-blind"])
def test_axe_through_a_whole_game(server, new_page, theme, palette):
    page = new_page(color_scheme=theme, **PHONE)
    board = Board(page).open(server.url)
    choose(page, palette)
    board.guess("RATES", "LIONS")
    board.type("xxxxx\n")
    expect(board.notice).to_contain_text("Not in")
    assert_accessible(page)
    board.erase()
    for opener, title in (("How to play",) * 2, ("Settings",) * 2):
        button(page, opener).click()
        dialog(page, title)
        assert_accessible(page)
        close_dialog(page)
    win(server, board)
    expect(dialog(page, "Result")).to_contain_text("Everybody's results")
    assert_accessible(page)
    button(page, "Analyse").click()
    expect(dialog(page, "Analysis")).to_contain_text("The coach")
    assert_accessible(page)
    close_dialog(page)
    assert_accessible(page)
    button(page, "Statistics").click()
    expect(dialog(page, "Statistics")).to_contain_text("over 1 game")
    assert_accessible(page)
    page.goto(server.url + "/archive")
    expect(page.locator("[data-result=won]")).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_on_the_other_pages(server, new_page, theme):
    page = new_page(color_scheme=theme)
    for path, loaded in {
        "/practice": "[data-ready=true]",
        "/create": "[type=submit]:enabled",
        "/race": "[data-action=create-room]:enabled",
        "/data": "[data-action=import]:enabled",
        "/c/unknown": ".dead-end",
        "/nowhere": ".dead-end",
    }.items():
        page.goto(server.url + path)
        expect(page.locator(loaded)).to_be_visible()
        assert_accessible(page)


def test_a_row_is_announced_once_and_the_clues_are_within_reach(play):
    board = play("APPLE")
    board.notice.evaluate(
        """region => { heard = []; new MutationObserver(changes => changes.forEach(change =>
             change.addedNodes.forEach(node => heard.push(node.textContent))))
             .observe(region, {childList: true, subtree: true}) }"""
    )
    board.guess("PUPPY")
    board.type("\n")
    expect(board.notice).to_contain_text("five letters")
    assert board.page.evaluate("heard") == [
        "Row 1: P present, U absent, P correct, P absent, Y absent.",
        "The word must have five letters",
    ]
    row = board.root.get_by_role("group", name="Row 1")
    expect(row.get_by_role("img", name="P, present")).to_be_visible()
    expect(button(board.root, "U, absent")).to_be_visible()
    board.key("Q").focus()
    board.page.keyboard.press("Shift+Tab")
    clues = board.root.get_by_role("note")
    expect(clues).to_be_focused()
    expect(clues).to_contain_text("3rd letter is P. P is in the word, but not 1st.")
    assert clues.bounding_box()["height"] > 20


def test_the_on_screen_keys_work_by_keyboard(play):
    board = play("APPLE")
    board.key("Q").focus()
    for key in ("Enter", "Tab", "Space"):
        board.page.keyboard.press(key)
    board.shows("QW")
    expect(board.key("W")).to_have_css("outline-style", "solid")


def test_reduced_motion_stops_every_animation(play):
    board = play("APPLE", reduced_motion="reduce")
    board.guess("CRANE")
    assert board.page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (844, 390), (1280, 720)])
def test_the_game_fits_without_scrolling(server, new_page, width, height):
    page = new_page(viewport={"width": width, "height": height})
    board = Board(page).open(server.url)
    win(server, board)
    dialog(page, "Result")
    close_dialog(page)
    for rows in (5, 10):
        expect(board.rows).to_have_count(rows)
        assert scrolls(page) == [False, False]
        for part in (board.rows.first, board.rows.last, board.key("ENTER"), board.key("P")):
            expect(part).to_be_in_viewport(ratio=1)
        Board(page).open(server.url + "/practice")
        page.get_by_label("Word length").select_option("8")
        page.get_by_label("Number of guesses").select_option("10")


def test_keys_are_tall_enough_for_thumbs(play):
    assert play("APPLE", **PHONE).key("A").evaluate("key => key.clientHeight") >= 48
