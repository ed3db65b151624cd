import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import button, close_dialog, confirm, dialog, stored_answer, win
from wordle_app.words import lexicon


@pytest.fixture
def board(server, page):
    return Board(page).open(f"{server.url}/practice")


def test_play_again_deals_another_word(server, board):
    first = win(server, board)
    button(dialog(board.page, "Result"), "Play again").click()
    board.has_status("playing")
    expect(board.answer).to_have_count(0)
    expect(board.key("W")).to_have_attribute("data-state", "unused")
    assert win(server, board) != first
    expect(dialog(board.page, "Result").locator("[data-streak]")).to_have_text("2")


@pytest.mark.parametrize(("length", "rows"), [(4, 4), (8, 10)])
def test_any_size(board, length, rows):
    words = lexicon(length)
    misses = sorted(set(words.guesses) - set(words.answers))[:rows]
    board.page.get_by_label("Word length").select_option(str(length))
    board.page.get_by_label("Number of guesses").select_option(str(rows))
    expect(board.root.locator("[data-tile]")).to_have_count(length * rows)
    board.page.get_by_label("Word length").focus()  # as it is after a choice by mouse
    board.guess(*misses)
    board.has_status("lost")
    expect(board.answer).to_have_text(re.compile(f"^[A-Z]{{{length}}}$"))


@pytest.mark.parametrize("guesses", [(), ("WORDS",)])
def test_give_up(board, guesses):
    board.guess(*guesses)
    button(board.page, "Give up").click()
    confirm(board.page)
    board.has_status("lost")
    answer = board.answer.text_content()
    expect(dialog(board.page, "Result")).to_contain_text("Wiktionary")
    board.page.reload()
    expect(board.ready().answer).to_have_text(answer)
    button(board.page, "Play again").click()
    board.guess("CLUES")
    board.shows("CLUES")


def test_hints_come_in_two_steps_and_mark_the_game(server, board):
    board.guess("WORDS")
    button(board.page, "Hint").click()
    expect(board.notice).to_have_text(
        re.compile(r"^[\d,]+ words? left\. Tap Hint again for a word\.$")
    )
    button(board.page, "Hint").click()
    expect(board.notice).to_have_text(
        re.compile(r"left\. Try [A-Z]{5}\.( It can.t be the answer.*)?$")
    )
    board.guess(stored_answer(server, board.page))
    expect(dialog(board.page, "Result")).to_contain_text("Wordle Practice 2/5 (hinted)")
    close_dialog(board.page)
    button(board.page, "Statistics").click()
    expect(dialog(board.page, "Statistics")).to_contain_text("Includes 1 hinted game.")
