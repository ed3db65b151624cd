import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.server import Server
from tests.support.site import (
    TRANSFERRED,
    assert_accessible,
    button,
    close_dialog,
    scrolls,
    stored_answer,
)
from wordle_app.messages import Message, translator
from wordle_app.messages.catalogue import PSEUDO, direction
from wordle_app.rules.language import as_language, bundled_codes
from wordle_app.words import lexicon

SMALL = {"viewport": {"width": 320, "height": 568}}

# Notes the header's words at every frame in which they can be seen.
WATCH = """
window.seen = new Set();
(function look() {
  const link = document.querySelector("header nav a");
  if (link?.checkVisibility({visibilityProperty: true})) seen.add(link.textContent);
  requestAnimationFrame(look);
})();
"""

# The labels that are wider than their field, or have a word broken across lines.
CRAMPED = """labels => labels.filter((label) => {
  const range = new Range();
  range.selectNodeContents(label);
  const lines = new Set([...range.getClientRects()].map((box) => box.top)).size;
  const spills = range.getBoundingClientRect().width > label.parentElement.offsetWidth + 1;
  return spills || lines > label.textContent.split(" ").length;
}).map((label) => label.textContent)"""


def open_settings(page):
    button(page, Message("Settings").say(page.locator("html").get_attribute("lang"))).click()


def tap(board, word):
    scored = board.scored.count()
    for key in (*word, "ENTER"):
        board.key(key).click()
    expect(board.scored).to_have_count(scored + len(word))


@pytest.mark.parametrize("code", bundled_codes())
def test_a_daily_is_won_on_the_screens_keyboard(server, new_page, code):
    page, locale = new_page(**SMALL), translator(code).locale
    board = Board(page).open(f"{server.url}/{code}")
    expect(page.locator("html")).to_have_attribute("lang", locale)
    expect(page.locator("html")).to_have_attribute("dir", direction(locale))
    expect(board.root).to_have_attribute("lang", code)
    expect(board.root).to_have_attribute("dir", as_language(code).direction)
    assert page.evaluate(TRANSFERRED) < 160_000
    assert scrolls(page) == [False, False]
    words = lexicon(5, code)
    tap(board, next(word for word in words.guesses if word not in words.answers))
    tap(board, stored_answer(server, page))
    board.has_status("won")


@pytest.mark.parametrize("code", ["de", "el"])
def test_long_labels_fit_a_small_phone(server, new_page, code):
    page = new_page(**SMALL)
    page.goto(f"{server.url}/{code}/race")
    expect(page.locator("[data-action=create-room]")).to_be_enabled()
    assert page.locator(".options .field > span").evaluate_all(CRAMPED) == []
    page.goto(f"{server.url}/{code}/data")
    expect(page.locator("[data-action=download-history]")).to_be_enabled()
    page.locator(".import summary").click()
    assert page.locator(".numbers .field > span").evaluate_all(CRAMPED) == []
    assert not scrolls(page)[0]


def test_the_shared_grid_runs_as_the_board_did_under_mirrored_menus(server, new_page):
    page = new_page(locale="ar")
    Board(page).open(server.url + server.challenge("APPLE")).guess("APPLE")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator(".wordle-parts[dir]")).to_have_attribute("dir", "rtl")
    expect(page.locator('[data-share-text=""]')).to_have_css("direction", "ltr")


def test_links_keep_the_language_and_the_picker_changes_only_the_words(server, page):
    board = Board(page).open(server.url + "/practice")
    open_settings(page)
    page.locator("select[name=words]").select_option("de")
    expect(page).to_have_url(server.url + "/de/practice")
    expect(board.ready().key("Ä")).to_be_visible()
    page.get_by_role("link", name="Archive").click()
    expect(page).to_have_url(server.url + "/de/archive")
    expect(page).to_have_title("Archive · Wordle Deutsch")
    page.get_by_role("link", name="Daily", exact=True).click()
    expect(board.ready().key("Ä")).to_be_visible()
    open_settings(page)
    page.locator("select[name=words]").select_option("en")
    expect(page).to_have_url(server.url + "/")


def test_the_menus_change_language_in_place(server, page):
    locale = translator("ar").locale
    page.add_init_script(f"""localStorage["wordle.settings"] ??= '{{"locale": "{PSEUDO}"}}'""")
    board = Board(page).open(server.url)
    board.guess("WORDS")
    open_settings(page)
    page.locator("select[name=locale]").select_option(locale)
    expect(page.get_by_role("dialog", name=Message("Settings").say(locale))).to_be_visible()
    expect(page.locator("html")).to_have_attribute("dir", direction(locale))
    assert_accessible(page)
    close_dialog(page)
    board.type("xxxxx\n")
    expect(board.notice).to_contain_text(Message("Not in the word list").say(locale))
    board.shows("WORDS", "XXXXX")
    assert f'<html lang="{locale}"' in page.request.get(server.url).text()


def test_html_in_another_language_is_never_seen(server, page):
    """With no cookie yet the server sends English, as a cache might."""
    page.add_init_script(f"""localStorage["wordle.settings"] = '{{"locale": "{PSEUDO}"}}'""")
    page.add_init_script(WATCH)
    assert '<html lang="en"' in page.goto(server.url).text()
    page.wait_for_function("() => seen.size")
    assert page.evaluate("[...seen]") == [Message("Daily").say(PSEUDO)]


def test_a_visitor_is_offered_their_own_daily_and_can_decline(server, new_page):
    page = new_page(locale="es-MX")
    offer = page.locator(".own-daily")
    board = Board(page).open(server.url)
    expect(page.locator("html")).to_have_attribute("lang", translator("es").locale)
    expect(board.root).to_have_attribute("lang", "en")
    assert_accessible(page)
    offer.get_by_role("link").click()
    expect(page).to_have_url(server.url + "/es")
    board.ready()
    expect(offer).to_have_count(0)
    board.open(server.url)
    offer.get_by_role("button").click()
    expect(offer).to_have_count(0)
    board.open(server.url)
    expect(offer).to_have_count(0)


def test_a_past_daily_of_the_default_language_is_not_the_english_one(tmp_path, page):
    with Server(tmp_path, WORDLE_LANGUAGES="es,en") as server:
        page.goto(server.url + "/archive")
        page.locator('main a[href^="/daily/"]').first.click()
        page.wait_for_url(server.url + "/es/daily/*")
        board = Board(page).ready()
        expect(board.root).to_have_attribute("lang", "es")
        board.open(page.url.replace("/es/", "/"))
        expect(board.root).to_have_attribute("lang", "en")
