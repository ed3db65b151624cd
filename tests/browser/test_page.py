import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import TRANSFERRED, button, choose, close_dialog, dialog, stored_answer


@pytest.mark.parametrize("path", ["/", "/practice", "/archive", "/create", "/race", "/race/AAAAAA"])
def test_a_page_is_light_and_calls_nobody_else(server, page, path):
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    page.on("websocket", lambda socket: urls.append(socket.url))
    page.goto(server.url + path, wait_until="networkidle")
    assert 100_000 < page.evaluate(TRANSFERRED) <= 160_000
    assert [url for url in urls if f"//127.0.0.1:{server.port}/" not in url] == []
    assert [url for url in urls if "analysis" in url] == []


@pytest.mark.parametrize("path", ["/", "/practice", "challenge"])
def test_the_answer_reaches_the_browser_only_at_the_end(server, page, path):
    frames, responses = [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    page.on("response", lambda response: responses.append(response))
    board = Board(page).open(
        server.url + (server.challenge("ZQXJK") if path == "challenge" else path)
    )
    board.guess("WORDS", "CLUES")
    button(page, "Statistics").click()
    expect(dialog(page, "Statistics")).to_contain_text("Not solved")
    close_dialog(page)
    files = [response.url + response.text() for response in responses]
    page.reload()
    board.ready().guess("GAMES", "TILES")
    answer = stored_answer(server, page)
    storage = page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
    # A dealt word may be ordinary English that the page uses anyway, but never as a value.
    pattern = re.compile("zqxjk", re.I) if path == "challenge" else re.compile(f'"{answer}"')
    sent = [*frames, storage, *(files if path == "challenge" else ())]
    assert not any(map(pattern.search, sent))
    board.guess("BOOKS")
    expect(board.answer).to_have_text(answer)
    assert any(map(pattern.search, frames))


@pytest.mark.parametrize("settings", [(), ("Classic six", "AZERTY")])
@pytest.mark.parametrize("path", ["/", "/practice"])
def test_nothing_shifts_as_the_page_loads(server, page, path, settings):
    board = Board(page).open(server.url + path)
    choose(page, *settings)
    page.reload()
    board.ready()
    shift = page.evaluate(
        """new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => {
             const observer = new PerformanceObserver(() => {});
             observer.observe({type: "layout-shift", buffered: true});
             done(observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0));
           })))"""
    )
    assert shift == 0


def test_the_manifest_lets_the_game_be_installed(server, page):
    page.goto(server.url)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["name"] == "Wordle"
    assert [page.request.get(icon["url"]).status for icon in manifest["manifest"]["icons"]] == [
        200
    ] * 2
