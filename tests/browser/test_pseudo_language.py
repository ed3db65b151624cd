"""Walks the screens in a language that disguises every message, looking for plain English."""

import calendar
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import button, close_dialog, stored_answer
from wordle_app.messages.catalogue import PSEUDO, disguised
from wordle_app.words import languages

# Leaves out what is marked as not being the interface's: words, their meanings, languages' names.
TEXTS = """() => [...document.querySelectorAll("title:first-of-type, body *")].flatMap(
  (element) => element.closest("script, [translate=no] :not([aria-label]), .meaning bdi") ? [] : [
    ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)),
    ...[...element.childNodes].map((node) => node.nodeType === 3 && element.translate && node.data),
  ].filter(Boolean))"""
# Dates and lists come from CLDR, which has only real languages.
FROM_CLDR = {*calendar.month_name, *calendar.month_abbr, *calendar.day_name, *calendar.day_abbr}
NAMES = " ".join(language.name for language in languages()).split()
ALLOWED = {*FROM_CLDR, *NAMES, "and", "or", "Wordle"}


class Walk:
    def __init__(self, server, page):
        self.server, self.page, self.escaped = server, page, set()
        page.add_init_script(f"""localStorage["wordle.settings"] ??= '{{"locale": "{PSEUDO}"}}'""")

    def go(self, path, until):
        self.page.goto(self.server.url + path)
        self.look(until)

    def press(self, name, until="body"):
        button(self.page, disguised(name)).first.click()
        self.look(until)

    def look(self, until="body"):
        expect(self.page.locator(until).first).to_be_visible()
        expect(self.page.locator(".pending")).to_have_count(0)
        for text in self.page.evaluate(TEXTS):
            words = re.findall(r"\b[A-Za-z]+[a-z]\b", re.sub(r"\S*[/@]\S+", "", text))
            if set(words) - ALLOWED:
                self.escaped.add(text)


@pytest.fixture
def walk(server, page):
    walking = Walk(server, page)
    yield walking
    assert not walking.escaped, sorted(walking.escaped)


def test_the_walk_notices_text_labels_and_titles(server, page):
    walk = Walk(server, page)
    page.set_content('<p title="A title" aria-label="A label">Ðáíĺý CRANE <b>Some text</b>')
    walk.look()
    assert walk.escaped == {"A title", "A label", "Some text"}


def test_a_daily_and_its_dialogs(server, walk, page):
    walk.go("/", "[data-ready=true]")
    board = Board(page)
    for opener in ("How to play", "Statistics"):
        walk.press(opener, "dialog[open]")
        close_dialog(page)
    board.type("xx\n")
    walk.look(".wordle-toast")
    board.erase(2)
    board.guess("WORDS")
    walk.press("Settings", ".languages")
    close_dialog(page)
    board.guess(stored_answer(server, page))
    walk.look("[data-action=share]")
    walk.press("Analyse", "[data-dialog=analysis] .wordle-row")
    close_dialog(page)
    walk.press("Statistics", "dialog .bars")
    close_dialog(page)
    page.set_viewport_size({"width": 640, "height": 360})
    walk.press("Menu", ".menu")
    walk.go("/archive", "[data-result=won]")


def test_practice_and_a_challenge(server, walk, page):
    walk.go("/practice", "[data-ready=true]")
    Board(page).guess("WORDS")
    walk.press("Hint", ".wordle-strip .hint")
    walk.go(server.challenge("APPLE"), "[data-ready=true]")
    Board(page).guess("WORDS", "CLUES", "GAMES", "TILES", "MOIST")
    walk.look("[data-action=share]")


def test_a_race(walk, page):
    walk.go("/race", "[data-action=create-room]:enabled")
    page.locator('input[name="nickname"]').fill("ANN")
    page.locator("[data-action=create-room]").click()
    walk.look("[data-action=start]")
    page.locator("[data-action=start]").click()
    Board(page).ready().guess("WORDS")
    walk.look()


def test_a_group(walk, page):
    walk.go("/groups", "[data-action=create-group]:enabled")
    page.locator('input[name="group-name"]').fill("OWLS")
    page.locator('input[name="nickname"]').fill("ANN")
    page.locator("[data-action=create-group]").click()
    walk.look("[data-member]")
    walk.go(page.url.removeprefix(walk.server.url) + "/members", "main :text('ANN')")


@pytest.mark.parametrize(
    ("path", "until"),
    [
        ("/create", "[type=submit]:enabled"),
        ("/data", "[data-action=download-history]:enabled"),
        ("/c/unknown", ".dead-end"),
        ("/race/AAAAAA", "main h2"),
        ("/boards", "main a"),
        ("/boards/4", "[data-ready=true]"),
        ("/es/daily/2999-01-01", ".dead-end"),
        ("/nowhere", ".dead-end"),
    ],
)
def test_the_other_pages(walk, path, until):
    walk.go(path, until)
