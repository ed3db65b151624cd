"""Firefox and WebKit, as the system packages them, through WebDriver."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.remote.webdriver import WebDriver

from tests.support.browser import SCORED
from tests.support.server import ROOT, wait_until

os.environ.setdefault("SE_AVOID_STATS", "true")


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    driver = shutil.which("geckodriver") or shutil.which(ROOT / ".venv/geckodriver/bin/geckodriver")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit() -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = str(min(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    with _display() as display:
        environment = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


@contextmanager
def _display() -> Iterator[str]:
    """WebKitGTK has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


class Tab:
    """Waits for what it is asked about, as Playwright does."""

    def __init__(self, browser: WebDriver) -> None:
        self.browser = browser

    def all(self, selector: str) -> list[Any]:
        return self.browser.find_elements("css selector", selector)

    def shown(self, selector: str) -> Any:
        return self._until(selector, lambda element: element)

    def click(self, selector: str) -> None:
        self._until(selector, lambda element: element.click() or True)

    def text(self, selector: str) -> str:
        return self._until(selector, lambda element: element.text)

    def guess(self, word: str, *, tapping: bool = False) -> None:
        self.shown('[data-game][data-ready="true"]')
        expected = len(self.all(f"[data-game] {SCORED}")) + len(word)
        if tapping:
            for key in (*word, "ENTER"):
                self.click(f'[data-key="{key}"]')
        else:
            ActionChains(self.browser).send_keys(word.lower(), Keys.ENTER).perform()
        wait_until(lambda: len(self.all(f"[data-game] {SCORED}")) >= expected, f"{word}'s colours")

    def clipboard(self) -> str:
        """Pasted, since neither browser lets a page read it."""
        field = self.browser.execute_script(
            """const field = document.createElement("textarea");
            (document.querySelector("dialog[open]") ?? document.body).append(field);
            field.focus();
            return field"""
        )
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys("v").key_up(
            Keys.CONTROL
        ).perform()
        return self.browser.execute_script(
            "arguments[0].remove(); return arguments[0].value", field
        )

    def _until(self, selector: str, use: Any) -> Any:
        def attempt() -> Any:
            try:
                ready = (
                    each for each in self.all(selector) if each.is_displayed() and each.is_enabled()
                )
                return next(map(use, ready), None)
            except WebDriverException:  # redrawn meanwhile, or still behind something
                return None

        return wait_until(attempt, selector)
