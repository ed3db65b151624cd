"""Steps that many browser tests take on the site."""

import hashlib
from collections.abc import Callable
from datetime import date

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Locator, Page, expect

from tests.support.browser import Board
from tests.support.server import Server

TRANSFERRED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def dialog(page: Page, name: str) -> Locator:
    found = page.get_by_role("dialog", name=name)
    expect(found).to_be_visible()
    return found


def confirm(page: Page) -> None:
    """Say yes to the question that an action asks."""
    page.get_by_role("alertdialog").locator('[data-action="confirm"]').click()


def close_dialog(page: Page) -> None:
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def choose(page: Page, *labels: str) -> None:
    """Pick options in the settings."""
    button(page, "Settings").click()
    for label in labels:
        dialog(page, "Settings").get_by_label(label, exact=True).check()
    close_dialog(page)


def without_scripts(page: Page, url: str) -> Callable[[], None]:
    """Open a game's page, and return the function that lets its script files arrive."""
    held = []
    page.route("**/assets/*.js", lambda route: held.append(route))
    page.goto(url, wait_until="commit")
    expect(Board(page).key("ENTER")).to_be_visible()
    return lambda: page.unroute("**/assets/*.js")


def secret_of(page: Page) -> str:
    return page.evaluate("localStorage['wordle.secret']")


def stored_answer(server: Server, page: Page) -> str:
    """The word of the player's latest stored game."""
    statement = """
        SELECT answer FROM games JOIN devices USING (player_id)
        WHERE secret_hash = :device ORDER BY id DESC"""
    return server.sql(statement, device=hashlib.sha256(secret_of(page).encode()).hexdigest())[0][0]


def deal(server: Server, day: date, *words: str) -> None:
    """Choose the English daily of that many boards, where a test can't take any word."""
    if len(words) == 1:
        row = "dailies (language, day, word, lap) VALUES ('en', :day, :words, 0)"
    else:
        row = "board_dailies (language, day, boards, words) VALUES ('en', :day, :count, :words)"
    server.sql(f"REPLACE INTO {row}", day=str(day), count=len(words), words=" ".join(words))


def win(server: Server, board: Board) -> str:
    """Win a five-letter game in two. WORDS is a plural, so it is never the answer."""
    board.guess("WORDS")
    board.guess(answer := stored_answer(server, board.page))
    return answer


def assert_accessible(page: Page) -> None:
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    # Only the violations are sent back: all that passed would take longer than the audit.
    violations = page.evaluate(
        """axe.run({resultTypes: ["violations"]}).then(({violations}) => violations.flatMap(
             ({id, nodes}) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`)))"""
    )
    assert not violations, "\n".join(violations)


def scrolls(page: Page) -> list[bool]:
    """Sideways, and up and down."""
    return page.evaluate(
        """({scrollWidth, scrollHeight} = document.documentElement,
            [scrollWidth > innerWidth, scrollHeight > innerHeight])"""
    )
