"""Walks the screens in a language that disguises every message, looking for plain English."""

import calendar
import json
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import button, close_dialog, confirm, stored_answer
from tests.support.wire import Wire
from wordle_app.messages.catalogue import PSEUDO, disguised
from wordle_app.messages.extraction import PACKAGE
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
ALLOWED = {*FROM_CLDR, *NAMES, "and", "or", "Wordle", "Chrome", "Linux", "Mac", "Windows"}
# Pages that need no setting up: the route, an address, and what shows once it has loaded.
PAGES = [
    ("/daily/[day]", "/daily/2026-06-10", "[data-ready=true]"),
    ("/daily/[day]", "/es/daily/2999-01-01", ".dead-end"),
    ("/c/[challenge_id]", "/c/unknown", ".dead-end"),
    ("/race/[room_code]", "/race/AAAAAA", "main h2"),
    ("/g/[group_id]", "/g/unknown", ".dead-end"),
    ("/boards", "/boards", "main a"),
    ("/boards/[board_count]", "/boards/4", "[data-ready=true]"),
    ("/boards/[board_count]/daily/[day]", "/boards/16/daily/2026-06-10", "[data-ready=true]"),
    ("/boards/[board_count]/archive", "/boards/2/archive", ".calendar a"),
    ("/404", "/nowhere", ".dead-end"),
]
PLAYED_THROUGH = [
    "/",
    "/archive",
    "/practice",
    "/create",
    "/boards/[board_count]/practice",
    "/data",
    "/race",
    "/race/[room_code]/projector",
    "/groups",
    "/g/[group_id]/members",
    "/g/[group_id]/cards",
    "/g/[group_id]/edit/[list_id]",
    "/g/[group_id]/lists/[list_id]",
    "/l/[list_id]",
]


class Walk:
    def __init__(self, server, page):
        self.server, self.page, self.escaped = server, page, set()
        page.add_init_script(f"""localStorage["wordle.settings"] ??= '{{"locale": "{PSEUDO}"}}'""")

    def go(self, path, until):
        self.page.goto(urljoin(self.server.url, path))
        self.look(until)

    def press(self, name, until="body"):
        button(self.page, disguised(name)).first.click()
        self.look(until)

    def act(self, action, until="body", *, asks=False, **fields):
        for name, text in fields.items():
            self.page.locator(f'[name="{name.replace("_", "-")}"]').fill(text)
        self.page.locator(f'[data-action="{action}"]').first.click()
        if asks:
            self.look("[role=alertdialog]")
            confirm(self.page)
        self.look(until)

    def unfold(self, selector, until="body"):
        self.page.locator(selector).click()
        self.look(until)

    def look(self, until="body"):
        expect(self.page.locator(until).first).to_be_visible()
        expect(self.page.locator("html")).to_have_attribute("lang", PSEUDO)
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


@pytest.fixture
def friend(server, new_page, walk):
    walking = Walk(server, new_page())
    walking.escaped = walk.escaped
    return walking


def test_every_route_is_walked():
    routes = re.findall(r'"(/[^"]*)"', (PACKAGE / "wordle_app.py").read_text("utf-8"))
    assert set(routes) == {*PLAYED_THROUGH, *(route for route, _, _ in PAGES)}


def test_the_walk_notices_text_labels_and_titles(server, page):
    walk = Walk(server, page)
    body = '<p title="A title" aria-label="A label">Ðáíĺý CRANE <b>Some text</b>'
    page.set_content(f"<html lang={PSEUDO}>{body}")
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


def test_practice(server, walk, page):
    with Wire(server.port) as wire:
        walk.go(f"{wire.url}/practice", "[data-ready=true]")
        Board(page).guess("WORDS")
        walk.press("Hint", ".wordle-strip .hint")
        walk.press("Give up", "[role=alertdialog]")
        wire.cut()
        confirm(page)
        walk.look("[data-outcome=failed]")


def test_several_boards(server, walk, page):
    walk.go("/boards/2/practice", "[data-ready=true]")
    Board(page).type("words\n")
    walk.look("[data-tile]:is([data-state=absent], [data-state=present])")
    Board(page).type("\n".join([*stored_answer(server, page).lower().split(), ""]))
    walk.look("[data-action=share]")
    walk.press("Analyse", ".boards-left")


def test_a_challenge(walk, friend):
    walk.go("/create", "[type=submit]:enabled")
    walk.act("create-challenge", "[data-outcome=failed]", word="NO")
    walk.act("create-challenge", ".share-link", word="SIOBH", clue="AUNT", name="ANN")
    friend.go(walk.page.locator(".link").first.input_value(), "[data-ready=true]")
    Board(friend.page).guess("WORDS", "CLUES", "GAMES", "TILES", "MOIST")
    friend.look("[data-action=share]")
    friend.act("sign", "[data-outcome=done]", name="BO")
    walk.unfold(".made summary", ".made li")


def test_a_race(server, walk, friend):
    walk.go("/race", "[data-action=create-room]:enabled")
    walk.page.locator("[name=round_count]").select_option("2")
    walk.act("create-room", "[data-action=start]", nickname="ANN")
    room = walk.page.url
    friend.go(room, "[data-action=join]")
    friend.act("join", ".people", nickname="BO")
    walk.act("start", "[data-phase=playing]")
    Board(friend.page).ready().guess("WORDS")
    Board(friend.page).guess(stored_answer(server, friend.page))
    friend.look()
    walk.unfold(".roster summary", ".people")
    walk.act("end-round", ".results", asks=True)
    walk.go(f"{room}/projector", ".outcome-of-round")
    walk.act("start", "[data-phase=playing]")
    walk.act("end-round", ".podium", asks=True)
    friend.look(".podium")
    walk.go(room, "[data-action=rematch]")
    walk.act("remove", asks=True)
    friend.look(".dead-end")


def test_a_group(server, walk, friend):
    walk.go("/groups", "[data-action=create-group]:enabled")
    walk.act("create-group", "[data-member]", group_name="OWLS", nickname="ANN")
    home = walk.page.url
    friend.go(walk.page.locator("[data-invite]").inner_text(), "[data-action=join]")
    friend.act("join", "[data-member]", nickname="BO")
    friend.go("/", "[data-ready=true]")
    Board(friend.page).guess("WORDS")
    Board(friend.page).guess(stored_answer(server, friend.page))
    friend.look("dialog .group-links")
    walk.look("[data-member][data-status=won]")
    walk.press("Week", ".league")
    walk.go(f"{home}/members", ".members")
    walk.act("replace-invitation", asks=True)
    walk.page.locator("[name=class]").check()
    walk.act("save", "[data-action=enrol]")
    walk.act("enrol", ".members :text('EVE')", names="EVE")
    walk.go(f"{home}/cards", "[data-card]")
    friend.go("/groups", "[data-action=enter]:enabled")
    card = walk.page.locator("[data-card]").get_attribute("data-card")
    friend.act("enter", "[data-action=sign-out]", code=card)


def test_a_word_list(walk, page):
    walk.go("/groups", "[data-action=create-group]:enabled")
    walk.act("create-group", "[data-member]", group_name="OWLS", nickname="ANN")
    walk.unfold('a[href*="/edit/"]', "[data-action=preview]:enabled")
    walk.act("preview", "[data-line]", words_text="WORD,DEFINITION\nOTTER,SWIMS\nOX,PULLS")
    walk.act("publish", "[data-action=download-report]", list_name="RIVERS")
    report = page.url
    walk.unfold('a[href^="/l/"]', "[data-ready=true]")
    Board(page).guess("OTTER")
    walk.look("[data-action=share]")
    walk.go(report, ".matrix")
    walk.act("delete-list", "[data-member]", asks=True)


def test_the_data_page(walk, friend):
    walk.go("/data", "[data-action=download-history]:enabled")
    walk.press("Get a code", "[data-link-code]")
    walk.act("import", "[data-outcome=failed]", **{"import": "NOTHING"})
    record = {"gamesPlayed": 1200, "currentStreak": 4, "maxStreak": 5, "guesses": {"3": 1100}}
    walk.act("import", "[data-import-preview]", **{"import": json.dumps(record)})
    expect(walk.page.locator("[data-import-preview] dd").first).to_have_text("1,200")
    walk.act("import", "[data-imports]")
    walk.act("recovery-link", ".recovery")
    friend.page.add_init_script("navigator.standalone = true")
    friend.go("/archive", "dialog[open]")
    friend.press("Start afresh")
    expect(friend.page.locator("dialog.question")).to_have_count(0)
    friend.go(walk.page.locator(".recovery .link").input_value(), "[data-action=recover]")
    friend.act("recover", "[data-devices]")
    walk.unfold(".deletion summary", "[data-devices]")
    walk.act("delete-history", ".deletion [data-outcome=done]", asks=True)


def test_the_other_pages(walk):
    for _, path, until in PAGES:
        walk.go(path, until)
