"""Thirty-two boards with thirty rows played: key to tile, and the size of a reply to Enter."""

from playwright.sync_api import Browser

from benchmarks.common import game_server, report, spread
from benchmarks.page import STOPWATCH
from tests.support.browser import Board, chromium
from tests.support.server import Server
from tests.support.site import PHONE
from wordle_app.words import lexicon

ROWS = 30
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
# A locator would search the thousands of tiles at every try.
HEARD = "text => document.querySelector('[data-notice]').textContent.includes(text)"


def main() -> None:
    with chromium() as browser, game_server() as server:
        for name, device in (("phone", PHONE), ("desktop", DESKTOP)):
            _measure(browser, server, name, device)


def _measure(browser: Browser, server: Server, name: str, device: dict) -> None:
    words = lexicon(5)
    misses = sorted(set(words.guesses) - set(words.answers))[::250]  # so every board stays open
    frames: list[int] = []
    with browser.new_context(**device) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(len(f)))
        )
        board = Board(page).open(f"{server.url}/boards/32/practice")
        for number, word in enumerate(misses[:ROWS], start=1):
            frames.clear()
            board.type(f"{word}\n")
            page.wait_for_function(HEARD, arg=f"Row {number}: ", polling=100)
        reply = max(frames)
        page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
        page.evaluate("times.length = 0")
        for count in range(1, 101):
            page.keyboard.press("a")
            page.wait_for_function("count => times.length === count", arg=count)
            page.wait_for_timeout(100)  # a quick typist, and within the server's limit on events
            if count % 5 == 0:
                board.erase()
        report(f"32 boards, {name}: key to tile", spread(page.evaluate("times")), "p95 16 ms")
    report(f"32 boards, {name}: reply to Enter", f"{reply / 1000:.1f} kB", "under 4 kB")
