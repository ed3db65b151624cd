"""The cookie and the import, over HTTP, and news that crosses from one server to another."""

import json

import httpx
import pytest

from tests.support.client import Client
from tests.support.server import Server

OLD, NEW = "a" * 64, "b" * 64
FRONT = "https://play.example"


@pytest.fixture(scope="module")
def server(folder):
    with Server(folder, WORDLE_PUBLIC_URL=FRONT) as running:
        yield running
    assert "Traceback" not in running.log


def post(server, path, head, content=b"", **headers):
    body = (head if isinstance(head, bytes) else json.dumps(head).encode()) + b"\n" + content
    headers = {"Origin": server.url, **{k.replace("_", "-"): v for k, v in headers.items()}}
    return httpx.post(server.url + path, content=body, headers=headers, trust_env=False, timeout=60)


@pytest.mark.parametrize(("stopgap", "kept"), [(True, OLD), (False, NEW)])
def test_the_cookie_wins_only_over_a_stopgap(server, stopgap, kept):
    sent = {"secret": NEW, "stopgap": stopgap}
    response = post(server, "/_player", sent, Cookie=f"wordle_secret={OLD}")
    assert response.json() == {"secret": kept}
    assert response.headers["Set-Cookie"] == (
        f"wordle_secret={kept}; Max-Age=34560000; Path=/_player; HttpOnly; SameSite=Lax"
    )


def test_a_front_end_on_another_site_gets_a_cookie_and_a_stranger_gets_nothing(server):
    sent = {"secret": NEW, "stopgap": True}
    response = post(server, "/_player", sent, Origin=FRONT, Sec_Fetch_Site="cross-site")
    assert response.headers["Access-Control-Allow-Origin"] == FRONT
    assert response.headers["Access-Control-Allow-Credentials"] == "true"
    assert response.headers["Set-Cookie"].endswith("Secure; SameSite=None; Partitioned")
    cookie = f"wordle_secret={OLD}"
    refused = post(server, "/_player", sent, Origin="https://other.example", Cookie=cookie)
    assert (refused.status_code, refused.text, refused.cookies) == (403, "", {})


@pytest.mark.parametrize("path", ["/_player", "/_player/import"])
def test_what_no_page_sends_is_refused(server, path):
    heads = (b"", b"[" * 4000, b"\xff", b"[]", b'{"secret": 5, "browser": 5}', b'"\\ud800"')
    assert {post(server, path, head).status_code for head in heads} == {400}


def test_a_file_over_the_limit_is_refused_in_words(server):
    head = {"browser": {"secret": OLD}, "save": True}
    reply = post(server, "/_player/import", head, b" " * (20 * 2**20 + 1)).json()
    assert reply == {"failed": True, "text": "That is too big. The limit is 20 MB."}


async def test_a_tab_on_another_server_hears_of_a_deletion(server, folder):
    with Server(folder) as other:
        async with Client(other.url, "/practice") as game:
            await game.open_game()
            assert await game.guess("WORDS")
            async with Client(server.url, "/data", game.secret) as tab:
                assert not (await tab.act("account.erase"))["failed"]
            await game.until(lambda: game.events)
            assert [(kind, news["text"]) for kind, news in game.events] == [
                ("player", "Your history has been deleted.")
            ]
            assert not await game.guess("CLUES")
            assert game.game["notice"]["text"] == "Your history changed, so that guess wasn't used"
