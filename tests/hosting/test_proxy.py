"""Chromium, through the nginx configuration in deploy/, to two servers."""

import json
import re
import ssl
import uuid

import httpx
import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.hosting.helpers import add_challenge, complaints, fetch, stored_guesses
from tests.support.browser import Board, chromium
from tests.support.client import state_name
from tests.support.daemons import Nginx, Postgres
from tests.support.server import Server

TITLE = "Ann's <Wörd> & co"


@pytest.fixture(scope="module")
def database():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="module")
def site(folder, database):
    nginx = Nginx()
    settings = {
        "WORDLE_DATABASE_URL": database.new_database(),
        "WORDLE_PUBLIC_URL": nginx.url,
        "WORDLE_TITLE": TITLE,
        "WORDLE_LIMIT_CHALLENGES_PER_HOUR": "1",
    }
    with Server(folder, **settings) as one, Server(folder, **settings) as two:
        nginx.upstreams = [one.port, two.port]
        with nginx:
            yield nginx, [one, two]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    # Chromium takes no service worker over a certificate that it doesn't trust.
    with browser.new_context(ignore_https_errors=True, service_workers="block") as context:
        yield context.new_page()


def test_pages_and_assets_over_https(site):
    nginx, _ = site
    trust = ssl.create_default_context(cafile=nginx.certificate)
    with httpx.Client(base_url=nginx.url, verify=trust, trust_env=False) as client:
        for path in ("/", "/practice", "/daily/2026-01-31", "/c/abc", "/race/ABC234"):
            response = client.get(path)
            assert response.status_code == 200
            assert f'content="{nginx.url}/preview.png"' in response.text
        assert response.headers["strict-transport-security"] == "max-age=31536000"
        assert nginx.url.replace("https", "wss") in response.headers["content-security-policy"]
        scripts = map(client.get, set(re.findall(r"/assets/[\w.-]+\.js", response.text)))
        asset = max(scripts, key=lambda script: len(script.content))
    assert asset.headers["content-encoding"] in ("br", "gzip")
    assert asset.headers["cache-control"] == "public, max-age=31536000, immutable"


def test_http_is_sent_to_https(site):
    response = fetch(f"http://127.0.0.1:{site[0].http_port}/c/abc")
    assert (response.status_code, response.headers["location"]) == (308, "https://127.0.0.1/c/abc")


def test_a_game_under_the_content_security_policy(site, page):
    nginx, servers = site
    errors, sockets = [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", errors.append)
    page.on("websocket", lambda socket: sockets.append(socket.url.partition("?")[0]))
    board = Board(page).open(f"{nginx.url}{add_challenge(servers[0], 'CRANE')}?from=chat#top")
    board.guess("REACT", "CRANE")
    assert board.marks(0) == "YYGY-"
    board.has_status("won")
    expect(page.locator("dialog[open]")).to_be_visible()
    expect(page).to_have_title(f"Challenge · {TITLE}")
    page.keyboard.press("Escape")
    page.locator('nav a[href="/practice"]').first.click()
    expect(page).to_have_title(f"Practice · {TITLE}")
    assert sockets == [nginx.url.replace("https", "wss") + "/_event/"]
    assert errors == []
    assert [complaints(server) for server in servers] == [[], []]


def test_links_are_public_and_a_forged_address_escapes_no_limit(site):
    nginx, _ = site
    create = {"name": f"{state_name('challenge')}.create", "payload": {"form": {"word": "crane"}}}
    replies = []
    for number in range(2):
        with connect(
            f"wss://127.0.0.1:{nginx.port}/_event/?token={uuid.uuid4()}&EIO=4&transport=websocket",
            ssl=ssl.create_default_context(cafile=nginx.certificate),
            additional_headers={"X-Forwarded-For": f"127.0.1.{number}"},
            proxy=None,
        ) as socket:
            socket.send(f"40/_event,{json.dumps({'event': create})}")
            while not re.search("is ready|Too many", frame := socket.recv(20)):
                pass
            replies.append(frame)
    assert f"{nginx.url}/c/" in replies[0]
    assert "Too many new challenges" in replies[1]


def test_play_resumes_by_itself_after_an_outage_of_postgresql(site, database, page):
    nginx, servers = site
    path = add_challenge(servers[0], "CRANE")
    board = Board(page).open(nginx.url + path)
    board.guess("SLATE")
    database.stop()
    try:
        board.type("BRINE\n")
        expect(board.notice).to_contain_text("no turn was used")
        newcomer = page.context.new_page()
        newcomer.goto(nginx.url + path)
        expect(newcomer.get_by_text("can't reach its saved games")).to_be_visible()
    finally:
        database.start()
    expect(Board(newcomer).ready().scored).to_have_text([*"SLATE"])
    board.type("\n")
    expect(board.scored).to_have_count(10)
    assert stored_guesses(servers[0], path) == ["SLATE", "BRINE"]


def test_play_resumes_by_itself_on_whichever_server_is_alive(site, page):
    nginx, servers = site
    path = add_challenge(servers[0], "CRANE")
    board = Board(page).open(nginx.url + path)
    board.guess("SLATE")
    board.type("BRI")
    for server in servers:
        server.kill()
    expect(board.root).to_have_attribute("data-ready", "false")
    board.type("NE\nCR")
    servers[1].start()
    expect(board.scored).to_have_count(10, timeout=40_000)
    board.shows("SLATE", "BRINE", "CR")
    assert stored_guesses(servers[0], path) == ["SLATE", "BRINE"]
    assert "token=" not in nginx.log
    servers[0].start()
