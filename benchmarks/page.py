"""Key to tile, Enter to colours and page weight, in Chromium, beside the baseline."""

from collections.abc import Callable
from functools import partial

from playwright.sync_api import Browser, Page

from benchmarks.common import baseline_server, game_server, report, spread
from tests.support.browser import SCORED, Board, chromium
from tests.support.site import PHONE, TRANSFERRED
from tests.support.wire import Wire

ROUND_TRIP = 0.15
WORDS = ("WORDS", "CLUES", "GAMES", "TILES")  # plurals, so never the answer
GAMES = 5

# Times each key from its event to the change in the page, with style and layout done.
STOPWATCH = """
window.times = [];
let pressed = null;
addEventListener("keydown", (event) => {
  const selector = event.key === "Enter" ? SCORED : '[data-tile][data-state="typed"]';
  pressed = {at: event.timeStamp, selector};
}, true);
new MutationObserver((records) => {
  const changed = records.flatMap((r) => (r.attributeName ? r.target : [...r.addedNodes]));
  if (!pressed || !changed.some((node) => node.matches?.(pressed.selector))) return;
  document.body.offsetHeight;
  times.push(performance.now() - pressed.at);
  pressed = null;
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-state"]});
""".replace("SCORED", repr(SCORED))


def main() -> None:
    with chromium() as browser:
        with game_server() as server, Wire(server.port, ROUND_TRIP) as wire:
            challenge = server.challenge("APPLE")
            for name, path in (("Daily", "/"), ("Practice", "/practice"), ("Challenge", challenge)):
                _measure(browser, name, partial(_visit, wire.url + path))
            _measure(browser, "Race", partial(race, wire.url))
            _weigh_gzipped(browser, server.url)
        with baseline_server() as (port, _), Wire(port, ROUND_TRIP) as wire:
            _measure(browser, "Baseline", partial(_visit, wire.url), targets=False)


def _visit(url: str, page: Page) -> None:
    page.goto(url)


def race(url: str, page: Page) -> None:
    page.goto(f"{url}/race")
    page.locator('input[name="nickname"]').fill("Racer")
    page.locator('[data-action="create-room"]').click()
    page.locator('[data-action="start"]').click()


def _measure(
    browser: Browser, name: str, arrive: Callable[[Page], None], targets: bool = True
) -> None:
    letters: list[float] = []
    enters: list[float] = []
    weight = 0
    for _ in range(GAMES):
        with browser.new_context(**PHONE) as context:
            page = context.new_page()
            page.add_init_script(STOPWATCH)
            arrive(page)
            Board(page).ready()
            page.wait_for_load_state("networkidle")
            weight = page.evaluate(TRANSFERRED)
            keys = [key for word in WORDS for key in (*word, "Enter")]
            for count, key in enumerate(keys, start=1):
                page.keyboard.press(key)
                page.wait_for_function("count => times.length === count", arg=count)
            for key, took in zip(keys, page.evaluate("times"), strict=True):
                (enters if key == "Enter" else letters).append(took)
    report(f"{name}: key to tile", spread(letters), "p95 16 ms" * targets)
    report(f"{name}: Enter to colours", spread(enters), "200 ms" * targets)
    report(f"{name}: transferred", f"{weight / 1000:.0f} kB", "160 kB" * targets)


def _weigh_gzipped(browser: Browser, url: str) -> None:
    """Browsers take brotli only from localhost or over HTTPS."""
    with browser.new_context() as context:
        page = context.new_page()
        Board(page).open(url)
        files = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
        heads = [
            page.request.head(file, headers={"Accept-Encoding": "gzip"}) for file in (url, *files)
        ]
        headers = 300 * len(heads)  # the allowance that `transferSize` makes
        weight = sum(int(head.headers["content-length"]) for head in heads) + headers
    report("Daily: transferred, gzip only", f"{weight / 1000:.0f} kB", "180 kB")
