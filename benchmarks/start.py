"""Cold and return visits, at 1.6 Mbit/s with 150 ms of round trip and the CPU slowed four times."""

import statistics
from collections import defaultdict

from playwright.sync_api import BrowserContext, expect

from benchmarks.common import game_server, report
from tests.support.browser import Board, chromium
from tests.support.site import PHONE
from tests.support.wire import Wire

VISITS = 5
TARGETS = {
    ("Cold", "first key after first paint"): "50 ms",
    ("Return", "first key after first paint"): "50 ms",
    ("Return", "takes keys"): "600 ms",
}

# Presses a key in every frame from the first, until one shows.
STOPWATCH = """
window.times = {};
const shows = (query) => document.querySelector(query)?.checkVisibility({visibilityProperty: true});
requestAnimationFrame(function frame() {
  const key = new KeyboardEvent("keydown", {key: "q", bubbles: true, cancelable: true});
  if (!times.keys) document.body?.dispatchEvent(key);
  if (shows('[data-tile][data-state="typed"]')) times.keys ??= performance.now();
  if (shows('[data-ready="true"]')) console.log("ready", (times.ready = performance.now()));
  else requestAnimationFrame(frame);
});
"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def main() -> None:
    taken: dict[tuple[str, str], list[float]] = defaultdict(list)
    # The relay, unlike Chromium's own throttling, slows the socket and the service worker too.
    with chromium() as browser, game_server() as server, Wire(server.port, 0.15, 200_000) as wire:
        for _ in range(VISITS):
            with browser.new_context(**PHONE) as context:
                for kind in ("Cold", "Return"):
                    for name, time in _visit(context, wire.url).items():
                        taken[kind, name].append(time)
    for (kind, name), times in taken.items():
        figure = f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
        report(f"{kind} visit: {name}", figure, TARGETS.get((kind, name), ""))


def _visit(context: BrowserContext, url: str) -> dict[str, float]:
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.add_init_script(STOPWATCH)
    # Any other wait would have the slowed page compile Playwright's own large script first.
    with page.expect_console_message(lambda message: message.text.startswith("ready")):
        page.goto(url, wait_until="commit")
    times, painted = page.evaluate("times"), page.evaluate(FIRST_PAINT)
    board = Board(page)
    board.erase()
    board.guess("CLUES" if board.scored.count() else "WORDS")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=60_000)
    page.close()
    return {
        "first paint": painted,
        "takes keys": max(times["keys"], painted),
        "first key after first paint": max(times["keys"] - painted, 0),
        "can score a guess": times["ready"],
    }
