"""What every language adds to a worker's memory, and the heaviest pages."""

import asyncio

from playwright.sync_api import Browser

from benchmarks.common import game_server, megabytes, report
from benchmarks.page import race
from tests.support.browser import Board, chromium
from tests.support.client import Client
from tests.support.server import Server
from tests.support.site import PHONE, TRANSFERRED
from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.words import languages, lexicon

CODES = [language.code for language in languages()]


def main() -> None:
    with game_server() as server:
        asyncio.run(_memory(server))
        with chromium() as browser:
            _weights(browser, server.url)


async def _memory(server: Server) -> None:
    await _use(server.url, "en")
    before = megabytes(server.process.pid)
    for code in CODES:
        await _use(server.url, code)
    added = megabytes(server.process.pid) - before
    report(f"Memory added by {len(CODES)} languages", f"{added:.0f} MB", "100 MB")


async def _use(url: str, code: str) -> None:
    """Play a guess, and set a challenge of every length, so that every dictionary is read."""
    async with Client(url, f"/{code}/practice", locale=code) as player:
        await player.open_game()
        assert await player.guess(lexicon(5, code).answers[0])
        player.path = f"/{code}/create"
        for length in WORD_LENGTHS:
            outcome = await player.act("challenge.create", word=lexicon(length, code).guesses[100])
            assert not outcome["failed"], outcome["text"]


def _weights(browser: Browser, url: str) -> None:
    weights = {code: _weight(browser, f"{url}/{code}") for code in CODES}
    heaviest = max(weights, key=weights.__getitem__)
    figure = f"{min(weights.values()):.1f} to {weights[heaviest]:.1f} kB ({heaviest})"
    report("The daily, in each language", figure, "160 kB")
    for path in ("practice", "boards/4"):
        weight = _weight(browser, f"{url}/{heaviest}/{path}")
        report(f"/{heaviest}/{path}", f"{weight:.1f} kB", "160 kB")
    for code in ("en", heaviest):
        report(f"A running race ({code})", f"{_race(browser, f'{url}/{code}'):.1f} kB", "160 kB")


def _race(browser: Browser, url: str) -> float:
    """The round's own page, with an empty cache."""
    with browser.new_context(**PHONE, service_workers="block") as context:
        page = context.new_page()
        race(url, page)
        Board(page).ready()
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload(wait_until="networkidle")
        Board(page).ready()
        return page.evaluate(TRANSFERRED) / 1000


def _weight(browser: Browser, url: str) -> float:
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        Board(page).open(url)
        page.wait_for_load_state("networkidle")
        return page.evaluate(TRANSFERRED) / 1000
