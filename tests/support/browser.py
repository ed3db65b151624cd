"""Chromium, and a game as seen through its public markup."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

SCORED = '[data-tile]:is([data-state="correct"], [data-state="present"], [data-state="absent"])'
SYMBOLS = {"correct": "G", "present": "Y", "absent": "-", "typed": "t", "empty": "."}

expect.set_options(timeout=15_000)


def installed_chromium() -> str | None:
    """`CHROMIUM`, or one on the PATH. With None, Playwright uses its own."""
    # The shell opens a page for less than half the work, having no window to draw around it.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = map(shutil.which, names)
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium())
        yield browser
        browser.close()


class Board:
    def __init__(self, page: Page, within: str = "body") -> None:
        self.page = page
        self.root = page.locator(f"{within} [data-game]")
        self.notice = self.root.locator("[data-notice]")
        self.answer = self.root.locator("[data-answer]")
        self.rows = self.root.locator("[data-row]")
        self.scored = self.root.locator(SCORED)

    def open(self, url: str) -> Self:
        self.page.goto(url)
        return self.ready()

    def ready(self) -> Self:
        expect(self.root).to_have_attribute("data-ready", "true", timeout=30_000)
        return self

    def key(self, name: str) -> Locator:
        return self.root.locator(f'[data-key="{name}"]')

    def type(self, keys: str) -> None:
        """Letters, with a newline for Enter."""
        self.page.keyboard.type(keys)

    def erase(self, count: int = 5) -> None:
        for _ in range(count):
            self.page.keyboard.press("Backspace")

    def guess(self, *words: str) -> None:
        for word in words:
            before = self.scored.count()
            self.type(f"{word}\n")
            expect(self.scored).to_have_count(before + len(word))

    def marks(self, row: int) -> str:
        tiles = self.rows.nth(row).locator("[data-tile]")
        states = tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.state)")
        return "".join(SYMBOLS[state] for state in states)

    def shows(self, *words: str) -> None:
        """The rows hold these words, and the rest are empty."""
        expect(self.rows).to_have_text([*words, *[""] * (self.rows.count() - len(words))])

    def has_status(self, status: str) -> None:
        expect(self.root).to_have_attribute("data-status", status)
