"""What earlier releases left in a browser's storage still opens."""

import json
import re
from contextlib import closing

from playwright.sync_api import expect

from tests.groups.circle import Circle
from tests.support.browser import Board
from tests.support.server import ROOT, wait_until
from tests.support.site import button, secret_of, without_scripts
from wordle_app.components.web import WEB
from wordle_app.settings import read_settings
from wordle_app.store.database import Database

STORED = {
    file.stem: json.loads(file.read_text("utf-8"))
    for file in (ROOT / "tests/fixtures").glob("browser-*.json")
}
PASSING = {"probe", "reopen", "stopgap", "empty", "switched", "locale"}


def storing(page, url, items):
    page.goto(f"{url}/icon.svg")
    page.evaluate("items => Object.assign(localStorage, items)", items)
    return Board(page)


def test_every_key_that_lasts_has_a_fixture():
    source = "".join(file.read_text("utf-8") for file in WEB.glob("*.js*"))
    lasting = {f"wordle.{key}" for key in set(re.findall(r'"wordle\.(\w+)"', source)) - PASSING}
    assert lasting | {"theme"} == {key for items in STORED.values() for key in items}


def test_the_first_releases_secret_and_settings(server, page):
    items = STORED["browser-1"]
    board = storing(page, server.url, items).open(server.url)
    expect(board.rows).to_have_count(6)
    expect(board.root.locator("[data-key]").first).to_have_text("A")
    expect(page.locator("html")).to_have_attribute("data-palette", "colour-blind")
    expect(page.locator("html")).to_contain_class("dark")
    board.open(f"{server.url}/practice").guess("STATIONS")
    expect(board.root.locator("[data-tile]")).to_have_count(8 * 9)
    assert server.sql("SELECT difficulty FROM games ORDER BY id DESC LIMIT 1") == [("strict",)]
    assert secret_of(page) == items["wordle.secret"]
    page.goto(f"{server.url}/race")
    expect(page.locator('input[name="nickname"]')).to_have_value("Zoë")


def test_a_remembered_board(server, page):
    board = storing(page, server.url, STORED["browser-2"])
    without_scripts(page, f"{server.url}/practice")
    board.shows("WORDS", "CL")
    expect(board.scored).to_have_count(5)


def test_offline_games_are_sent_and_go_on(server, wire, new_page):
    page, items = new_page(service_workers="allow"), STORED["browser-2"]
    board = storing(page, wire.url, items).open(wire.url)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=60_000)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    [finished] = json.loads(items["wordle.finished"])
    query, name = (
        "SELECT status FROM games WHERE puzzle = :name",
        f"practice/offline-{finished['id']}",
    )
    assert wait_until(lambda: server.sql(query, name=name), "the game") == [("won",)]
    page.evaluate("delete localStorage['wordle.boards']")
    wire.cut()
    board.open(f"{wire.url}/practice").shows("CRANE")


def test_signing_out_brings_back_the_keys_that_were_kept_aside(server, page):
    with closing(Database(read_settings(server.env).database_url)) as database:
        school = Circle(database, "Ms Aside", is_class=True)
        school.enrol("Eve")
        pupil = school.sign_in("Eve").secret
    aside = STORED["browser-2"]["wordle.aside"]
    storing(page, server.url, {"wordle.secret": pupil, "wordle.aside": aside})
    page.goto(f"{server.url}/groups")
    button(page, "Sign out").click()
    expect(page.locator('[data-action="create-group"]')).to_be_enabled()
    assert secret_of(page) == json.loads(aside)["wordle.secret"]
