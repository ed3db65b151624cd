"""Small screens, large text, and the browser's own habits."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import button, choose, close_dialog, dialog, scrolls

FONT_SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"


@pytest.fixture
def practice(server, page):
    return Board(page).open(f"{server.url}/practice")


@pytest.mark.parametrize(("width", "height", "font"), [(360, 640, 32), (180, 320, 16)])
def test_with_large_text_tiles_stay_readable_and_the_page_scrolls(
    server, new_page, width, height, font
):
    page = new_page(viewport={"width": width, "height": height})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    board = Board(page).open(f"{server.url}/practice")
    for key in (*"WORDS", "ENTER"):
        board.key(key).click()
    assert board.scored.first.bounding_box()["width"] >= font
    assert scrolls(page) == [False, True]


def test_the_largest_board_is_readable_on_the_smallest_screen(server, new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    page.add_init_script("""localStorage["wordle.settings"] = '{"palette": "colour-blind"}'""")
    page.goto(f"{server.url}/race")
    page.locator('input[name="nickname"]').fill("Ann")
    page.locator('select[name="length"]').select_option("8")
    page.locator('select[name="max_guesses"]').select_option("10")
    page.locator('[data-action="create-room"]').click()
    page.locator('[data-action="start"]').click()
    board = Board(page).ready()
    expect(board.rows).to_have_count(10)
    tile = board.root.locator("[data-tile]").first
    assert tile.evaluate(FONT_SIZE) >= 12
    # The mark stays above the capital, which is three quarters of the font's size.
    assert tile.evaluate(
        """tile => { tile.dataset.state = "present";
             const [cue, own] = [getComputedStyle(tile, "::after"), getComputedStyle(tile)];
             const clear = (tile.clientHeight - 0.75 * parseFloat(own.fontSize)) / 2;
             return parseFloat(cue.top) + parseFloat(cue.height) <= clear + 0.5 }"""
    )


def test_a_light_theme_is_not_darkened_by_the_browser(practice):
    choose(practice.page, "Light")
    expect(practice.page.locator("html")).to_have_css("color-scheme", "light only")


@pytest.mark.parametrize("path", ["/practice", "/create", "/race", "/data"])
def test_no_field_is_small_enough_for_a_phone_to_zoom_in(server, page, path):
    page.goto(server.url + path)
    fields = page.locator("main :is(input, select, textarea)")
    expect(fields.first).to_be_attached()
    assert min(field.evaluate(FONT_SIZE) for field in fields.all()) >= 16


def test_the_later_choice_of_guesses_holds(practice):
    practice.page.get_by_label("Number of guesses").select_option("8")
    expect(practice.rows).to_have_count(8)
    choose(practice.page, "Classic six")
    expect(practice.rows).to_have_count(6)
    expect(practice.page.get_by_label("Number of guesses")).to_have_value("6")


def test_the_length_menu_follows_each_press(practice):
    menu = practice.page.get_by_label("Word length")
    for length in "678":
        menu.press("ArrowDown")
        assert menu.input_value() == length
    expect(practice.rows.first.locator("[data-tile]")).to_have_count(8)


def test_back_closes_a_dialog_and_otherwise_leaves_the_page(server, page):
    board = Board(page).open(server.url)
    page.get_by_role("link", name="Practice").click()
    expect(page.get_by_label("Word length")).to_be_visible()
    board.ready().type("cra")
    for opener in ("Settings", "Give up"):
        button(page, opener).click()
        expect(page.locator("dialog[open]")).to_have_count(1)
        page.evaluate("history.back()")
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page).to_have_url(f"{server.url}/practice")
        board.shows("CRA")
    button(page, "How to play").click()
    dialog(page, "How to play")
    close_dialog(page)
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{server.url}/")
