"""Makes docs/screenshot.png by playing on a real server: `python -m scripts.screenshot`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, expect

from tests.support.browser import Board, chromium
from tests.support.server import ROOT, Server
from tests.support.site import button, dialog

WIDTH, HEIGHT, GAP = 360, 640, 16


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium() as browser,
    ):
        pictures = [_game(server, browser), _race(server, browser), _analysis(server, browser)]
        sheet = browser.new_page(
            viewport={"width": 3 * WIDTH + 2 * GAP, "height": HEIGHT}, device_scale_factor=1.5
        )
        images = "".join(
            f'<img src="data:image/png;base64,{base64.b64encode(picture).decode()}">'
            for picture in pictures
        )
        frame = f"width:{WIDTH}px;box-sizing:border-box;border:1px solid #888;border-radius:18px"
        sheet.set_content(
            f"<style>body{{margin:0;display:flex;gap:{GAP}px}}img{{{frame}}}</style>{images}"
        )
        sheet.screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)


def _phone(browser: Browser, *, dark: bool = False) -> Page:
    return browser.new_page(
        viewport={"width": WIDTH, "height": HEIGHT},
        device_scale_factor=1.5,
        color_scheme="dark" if dark else "light",
        reduced_motion="reduce",
    )


def _game(server: Server, browser: Browser) -> bytes:
    board = Board(_phone(browser)).open(server.url)
    server.sql("UPDATE dailies SET word = 'REACT'")
    board.open(server.url).guess("SLATE", "TRAIN")
    board.type("rea")
    return board.page.screenshot()


def _race(server: Server, browser: Browser) -> bytes:
    pages = [_phone(browser, dark=True) for _ in range(4)]
    for page, name in zip(pages, ("You", "Owl", "Fox", "Otter"), strict=True):
        page.goto(f"{server.url}/race" if page is pages[0] else pages[0].url)
        page.locator('input[name="nickname"]').fill(name)
        page.locator('[data-action="create-room"], [data-action="join"]').click()
        expect(page.get_by_role("heading", name="Waiting room")).to_be_visible()
    pages[0].locator('[data-action="start"]').click()
    Board(pages[0]).ready()
    server.sql("UPDATE rounds SET answer = 'PLANT'")
    games = (("STORE", "PAINT"), ("CRANE", "SLANT", "PLANT"), ("AUDIO",), ("TRAIN", "LEANT"))
    for page, guesses in zip(pages, games, strict=True):
        Board(page).open(page.url).guess(*guesses)
    expect(pages[0].locator("[data-race-progress]")).to_contain_text("8 guesses")
    return pages[0].screenshot()


def _analysis(server: Server, browser: Browser) -> bytes:
    page = _phone(browser)
    Board(page).open(server.url).guess("SLATE", "TRAIN", "REACT")
    button(dialog(page, "Result"), "Analyse").click()
    expect(dialog(page, "Analysis")).to_contain_text("The coach")
    return page.screenshot()


if __name__ == "__main__":
    main()
