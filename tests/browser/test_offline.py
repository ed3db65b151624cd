"""The service worker, and practice with no network."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.server import Server, wait_until
from tests.support.site import assert_accessible, button, choose, confirm, dialog
from wordle_app.server.build import front_end


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def installed(page, url):
    board = Board(page).open(url)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=60_000)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return board


def offline_answer(page):
    return json.loads(page.evaluate("localStorage['wordle.offline']"))[-1]["answer"]


def test_practice_is_played_offline_and_stored_once_later(server, wire, page):
    board = installed(page, wire.url)
    choose(page, "Strict")
    wire.cut()
    board.open(f"{wire.url}/practice")
    expect(board.root).to_contain_text("Playing offline")
    board.guess("WORDS")
    board.type("words\n")
    expect(board.notice).to_contain_text(re.compile("can't"))
    board.erase(3)
    assert_accessible(page)
    page.reload()
    board.ready().shows("WORDS", "WO")
    board.erase(2)
    board.guess(answer := offline_answer(page))
    expect(board.answer).to_have_text(answer)
    button(page, "Play again").click()
    page.get_by_label("Word length").select_option("4")
    expect(board.rows.first.locator("[data-tile]")).to_have_count(4)
    board.guess("CATS")
    button(page, "Give up").click()
    confirm(page)
    board.has_status("lost")
    unsent = page.evaluate("localStorage['wordle.finished']")
    names = {f"n{at}": f"practice/offline-{g['id']}" for at, g in enumerate(json.loads(unsent))}
    wire.mend()
    for _ in ("at first", "and as if the replies had been lost"):
        wait_until(lambda: page.evaluate("localStorage['wordle.finished']") == "[]", "sending", 60)
        page.evaluate("unsent => localStorage['wordle.finished'] = unsent", unsent)
        page.reload()
    statement = "SELECT mode, status FROM games WHERE puzzle IN (:n0, :n1) ORDER BY id"
    assert server.sql(statement, **names) == [("practice", "won"), ("practice", "lost")]
    expect(button(board.ready().root, "Hint")).to_be_visible()


def test_the_daily_keeps_its_board_date_and_typing_and_offers_practice(wire, page):
    board = installed(page, f"{wire.url}/es")
    board.guess("NIDOS")
    caption = board.root.locator(".wordle-head").text_content()
    wire.cut()
    expect(board.root).to_have_attribute("data-ready", "false")
    board.type("casas\nme")
    page.goto(f"{wire.url}/es")
    expect(board.root.locator(".wordle-strip").get_by_text(caption)).to_be_visible()
    board.shows("NIDOS", "CASAS", "ME")
    expect(board.scored).to_have_count(5)
    board.root.locator('a[href="/es/practice"]').click()
    board.ready().key("Ñ").click()
    board.shows("Ñ")
    wire.mend()
    expect(board.root.locator(".wordle-head button")).to_have_count(2, timeout=30_000)
    board.ready().shows("Ñ")
    board.open(f"{wire.url}/es")
    expect(board.scored).to_have_count(10)
    board.shows("NIDOS", "CASAS", "ME")


def test_a_game_begun_online_waits_while_another_is_played_offline(wire, page):
    board = installed(page, f"{wire.url}/practice")
    board.guess("WORDS")
    wire.cut()
    button(page, "Play offline").click()
    board.ready().guess("CLUES")
    wire.mend()
    board.guess(offline_answer(page))
    wait_until(lambda: page.evaluate("localStorage['wordle.finished']") == "[]", "sending", 60)
    button(page, "Play again").click()
    board.shows("WORDS")


def test_any_page_and_panel_opens_with_no_network(wire, page):
    installed(page, wire.url)
    wire.cut()
    page.goto(f"{wire.url}/create")
    expect(page.get_by_text("Connection lost")).to_be_visible()
    button(page, "Settings").click()
    expect(dialog(page, "Settings")).to_contain_text("Difficulty")
    button(page, "Close").click()
    button(page, "Statistics").click()
    expect(dialog(page, "Statistics").get_by_role("alert")).to_contain_text("Connection lost")


@pytest.fixture(scope="module")
def next_release(server, tmp_path_factory):
    """A server of the same database, whose build has a manifest of another name."""
    builds = tmp_path_factory.mktemp("next")
    site = shutil.copytree(build := front_end(), builds / "builds" / build.name) / "site"
    old = next(site.glob("assets/manifest-*.js"))
    for file in (*site.rglob("*.html"), site / "sw.js", old):
        file.write_text(file.read_text("utf-8").replace(old.name, "manifest-next.js"), "utf-8")
    old.rename(old.with_name("manifest-next.js"))
    for zipped in site.glob("sw.js.*"):
        zipped.unlink()
    with Server(server.log_file.parent, WORDLE_BUILD_DIR=str(builds)) as running:
        yield running


def test_a_new_release_comes_at_the_next_visit_and_leaves_an_open_game_alone(
    next_release, wire, page
):
    is_next = "() => window.__reactRouterManifest?.url.endsWith('next.js')"
    board = installed(page, wire.url)
    board.guess("WORDS")
    wire.target = next_release.port
    wire.cut()
    wire.mend()
    visit = page.context.new_page()
    visit.goto(wire.url, wait_until="commit")
    visit.wait_for_function(is_next)
    expect(visit.locator("html")).to_have_attribute("data-offline", "ready", timeout=60_000)
    board.guess("CLUES")
    assert not page.evaluate(is_next)
    page.close()
    installed(visit, wire.url)
    builds = "caches.keys().then(names => names.filter(name => name.startsWith('pages')))"
    wait_until(lambda: visit.evaluate(builds) == ["pages /assets/manifest-next.js"], "the worker")
    wire.cut()
    Board(visit).open(f"{wire.url}/practice").guess("WORDS")
    assert visit.evaluate(is_next)
