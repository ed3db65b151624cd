import re

from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import PHONE, button, choose, dialog, scrolls, win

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
    rows = "🟦⬛🟧⬛⬛\n🟧🟧🟧🟧🟧"
    assert copied(result) == f"Wordle Challenge 2/5*\n\n{rows}\n\n{board.page.url}"
    assert "Row 1: 3rd correct; 1st present.\nRow 2: all correct." in copied(
        result, "Copy as words"
    )


def test_the_daily_goes_to_the_share_sheet(server, page):
    page.add_init_script("navigator.share = async ({text}) => { window.shared = text }")
    win(server, Board(page).open(f"{server.url}/daily/2026-01-05"))
    result = dialog(page, "Result")
    button(result, "Share").click()
    assert re.fullmatch("Wordle 5 2/5\n\n[🟩🟨⬜]{5}\n🟩{5}", page.evaluate("shared"))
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
    board = play("APPLE")
    board.guess("APPLE")
    result = dialog(board.page, "Result")
    expect(result).to_contain_text("noun fruit")
    expect(result.get_by_role("link", name="Wiktionary")).to_have_attribute(
        "href", "https://en.wiktionary.org/wiki/apple#English"
    )


def test_the_analysis_on_a_phone_and_its_scores_in_the_shared_text(play):
    board = play("APPLE", **PHONE)
    board.guess("CRANE", "CANDY", "APPLE")
    button(dialog(board.page, "Result"), "Analyse").click()
    analysis = dialog(board.page, "Analysis")
    rows = analysis.get_by_role("listitem")
    expect(rows).to_have_count(3)
    expect(rows.nth(0)).to_contain_text(re.compile(r"Skill \d+ Luck \d+[\d,]+ words possible"))
    expect(rows.nth(2)).to_contain_text("then solved")
    expect(analysis.get_by_role("heading", name="The coach")).to_be_visible()
    assert analysis.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    assert scrolls(board.page) == [False, False]
    skill, luck = analysis.get_by_role("definition").all_text_contents()
    button(analysis, "Back to the result").click()
    result = dialog(board.page, "Result")
    result.get_by_label("Add skill and luck").check()
    expect(result).to_contain_text(f"Skill {skill}/99, luck {luck}/99")


def test_a_long_name_can_be_analysed(play):
    board = play("SIOBHAN")
    board.guess("STATION", "SIOBHAN")
    button(dialog(board.page, "Result"), "Analyse").click()
    expect(dialog(board.page, "Analysis").get_by_role("listitem")).to_have_count(2)
