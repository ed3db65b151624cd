"""The main paths in Firefox and WebKit, by the documented markup alone."""

import asyncio
import re
from urllib.parse import urlsplit

import pytest

from tests.support.client import Client
from tests.support.other_browsers import Tab, firefox, webkit
from tests.support.server import wait_until


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request):
    with request.param() as browser:
        yield Tab(browser)


def answer(server):
    return server.sql("SELECT answer FROM games ORDER BY id DESC LIMIT 1")[0][0]


def test_a_daily_its_result_and_its_copy(server, tab):
    tab.browser.get(f"{server.url}/daily/2026-01-05")
    tab.guess("WORDS")
    tab.browser.refresh()
    tab.shown('[data-game][data-ready="true"]')
    assert "".join(tab.text("[data-row]").split()) == "WORDS"
    tab.guess(answer(server), tapping=True)
    tab.shown('[data-game][data-status="won"]')
    tab.click('[data-action="share"], [data-share] button')
    assert re.match("Wordle 5 2/5\n\n[🟩🟨⬜⬛]{5}\n🟩{5}", wait_until(tab.clipboard, "the copy"))


async def test_a_race(server, tab):
    tab.browser.get(f"{server.url}/race")
    tab.shown('input[name="nickname"]').send_keys("Ann")
    tab.click('[data-action="create-room"]')
    tab.shown('[data-action="start"]')
    async with Client(server.url, urlsplit(tab.browser.current_url).path) as rival:
        await rival.watch_room()
        await rival.join_room("Bo")
        await asyncio.to_thread(tab.click, '[data-action="start"]')
        await rival.phase("playing")
        await rival.open_game()
        assert await rival.guess("WORDS")
        tab.shown('[data-opponent] [data-state]:not([data-state="empty"])')
        tab.guess(answer(server))
        tab.shown('[data-game][data-status="won"]')
