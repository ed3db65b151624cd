import re
from contextlib import closing
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.modes.browser import DAY, Browser
from tests.support.browser import Board
from tests.support.site import (
    PHONE,
    assert_accessible,
    button,
    choose,
    deal,
    dialog,
    scrolls,
    secret_of,
    win,
)
from wordle_app.settings import read_settings
from wordle_app.store.database import Database
from wordle_app.words import lexicon

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def copied(result, label="Copy"):
    button(result, label).click()
    expect(result.get_by_text("Copied.")).to_be_visible()
    return result.page.evaluate("navigator.clipboard.readText()")


def test_copying_in_the_players_palette_and_in_words(play):
    board = play("APPLE", permissions=CLIPBOARD, color_scheme="dark")
    choose(board.page, "Hard", "Colour-blind")
    board.guess("PUPPY", "APPLE")
    result = dialog(board.page, "Result")
    expect(button(result, "Share")).to_have_attribute("data-primary", "true")
    result.get_by_text("More ways to share").click()
    rows = "🟦⬛🟧⬛⬛\n🟧🟧🟧🟧🟧"
    assert (
        copied(result, "Share")
        == copied(result)
        == f"Wordle Challenge 2/5*\n\n{rows}\n\n{board.page.url}"
    )
    assert "Row 1: 3rd correct; 1st present.\nRow 2: all correct." in copied(
        result, "Copy as words"
    )


def test_the_daily_goes_to_the_share_sheet(server, page):
    page.add_init_script("navigator.share = async ({text}) => { window.shared = text }")
    win(server, Board(page).open(f"{server.url}/daily/2026-01-05"))
    result = dialog(page, "Result")
    button(result, "Share").click()
    assert re.fullmatch(
        f"Wordle 5 2/5\n\n[🟩🟨⬜]{{5}}\n🟩{{5}}\n\n{server.url}/", page.evaluate("shared")
    )
    result.get_by_text("More ways to share").click()
    expect(button(result, "Copy")).to_be_visible()


def test_when_everything_refuses_the_text_is_selected(server, page):
    page.add_init_script(
        """navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("no"));
        document.execCommand = () => false"""
    )
    Board(page).open(server.url + server.challenge("APPLE")).guess("APPLE")
    result = dialog(page, "Result")
    button(result, "Share").click()
    expect(result).to_contain_text("The text is selected")
    assert page.evaluate("String(getSelection())").startswith("Wordle Challenge 1/5")


def test_the_answers_meaning(play):
    board = play("ABACUS")
    board.guess("ABACUS")
    result = dialog(board.page, "Result")
    expect(result).to_contain_text("a frame of sliding beads")
    expect(result.get_by_role("link", name="Wiktionary")).to_have_attribute(
        "href", "https://en.wiktionary.org/wiki/abacus#English"
    )


def test_the_analysis_on_a_phone_and_its_scores_in_the_shared_text(play):
    board = play("APPLE", **PHONE)
    board.guess("CRANE", "CANDY", "APPLE")
    button(dialog(board.page, "Result"), "Analyse").click()
    analysis = dialog(board.page, "Analysis")
    rows = analysis.get_by_role("listitem")
    expect(rows).to_have_count(3)
    expect(rows.nth(0)).to_contain_text(re.compile(r"Skill \d+\s*Luck [\d,]+ words left"))
    expect(rows.nth(2).locator(".narrowing")).to_have_count(0)
    expect(analysis.get_by_role("heading", name="The coach")).to_be_visible()
    assert analysis.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    assert scrolls(board.page) == [False, False]
    skill, luck = analysis.get_by_role("definition").all_text_contents()
    button(analysis, "Back to the result").click()
    result = dialog(board.page, "Result")
    expect(result.locator("[data-scores=true] b")).to_have_text([skill, luck])
    result.get_by_text("More ways to share").click()
    result.get_by_label("Add skill and luck").check()
    expect(result).to_contain_text(f"Skill {skill}/99, luck {luck}/99")


def test_a_long_name_can_be_analysed(play):
    board = play("SIOBHAN")
    board.guess("STATION", "SIOBHAN")
    button(dialog(board.page, "Result"), "Analyse").click()
    expect(dialog(board.page, "Analysis").get_by_role("listitem")).to_have_count(2)


@pytest.mark.parametrize(("path", "boards"), [("/", 1), ("/boards/32", 32)])
def test_the_fullest_result_fits_a_small_phone(server, new_page, path, boards):
    now = datetime.now(UTC)
    deal(server, now.date(), "MOUSE", *lexicon(5).answers[: boards - 1])  # the longest meaning
    page = new_page(viewport={"width": 360, "height": 640})
    page.clock.set_fixed_time(now)
    board = Board(page).open(server.url + path)
    with closing(Database(read_settings(server.env).database_url)) as database:
        for days in (2, 1, 0):
            player = Browser(database, now=now.timestamp() - days * DAY)
            player.secret = secret_of(page)
            for word in player.open(path).game.answer.split():
                player.guess(word)
    page.reload()
    button(board.ready().root, "Result").click()
    result = dialog(page, "Result")
    expect(result.get_by_text("3 wins in a row!")).to_be_visible()
    for part in (
        ".meaning:visible",
        "[data-recovery]",
        ".record",
        "[role=timer]",
        "[data-action=share]",
    ):
        expect(result.locator(part)).to_be_in_viewport(ratio=1)
    assert result.evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
    assert_accessible(page)
