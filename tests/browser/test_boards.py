import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import assert_accessible, deal
from wordle_app.words import lexicon

DAY = date(2026, 6, 10)
PHONE = {"viewport": {"width": 360, "height": 640}}


def daily_of(server, words):
    deal(server, DAY, *words)
    return f"/boards/{len(words)}/daily/{DAY}"


def play(board, *words, after=0):
    spoken = board.notice.locator(".wordle-spoken")
    for number, word in enumerate(words, start=after + 1):
        board.type(f"{word}\n")
        expect(spoken).to_contain_text(f"Row {number}: ")


@pytest.mark.parametrize("count", [2, 4])
def test_a_few_boards_fit_a_phone_and_are_won(server, new_page, count):
    first, *others = words = ("OTTER", "HERON", "ZEBRA", "LLAMA")[:count]
    board = Board(new_page(**PHONE)).open(server.url + daily_of(server, words))
    boards = board.root.locator("[data-board]")
    play(board, first)
    board.type("ab")
    expect(boards.first).to_have_attribute("data-status", "won")
    expect(boards.first.locator("[data-row]")).to_have_text([first])
    expect(boards.last.locator("[data-row]")).to_have_text([first, "AB", *[""] * (count + 3)])
    expect(boards.last).to_be_in_viewport(ratio=1)
    expect(board.key("BACKSPACE")).to_be_in_viewport(ratio=1)
    patches = board.key(first[0]).evaluate("key => getComputedStyle(key).backgroundImage")
    assert patches.count("linear-gradient") == count
    assert not any(word in board.page.content() for word in others)
    assert_accessible(board.page)
    board.erase(2)
    play(board, *others, after=1)
    board.has_status("won")


@pytest.mark.parametrize("code", ["en", "ar"])
def test_a_keys_patches_lie_as_the_boards_do(server, new_page, code):
    board = Board(new_page(**PHONE)).open(f"{server.url}/{code}/boards/2/practice")
    for key in (*lexicon(5, code).guesses[0], "ENTER"):
        board.key(key).click()
    expect(board.scored).to_have_count(10)
    first, second = (each.bounding_box()["x"] for each in board.root.locator("[data-board]").all())
    assert (first < second) == (code == "en")
    key = board.key(lexicon(5, code).guesses[0][0])
    expect(key).to_have_css(
        "background-position-x", re.compile("^0" if first < second else "^100%")
    )


def test_many_boards_scroll_fold_and_jump(server, wire, new_page):
    words = lexicon(5).answers[:16]
    board = Board(new_page(**PHONE)).open(wire.url + daily_of(server, words))
    boards = board.root.locator("[data-board]")
    play(board, *words[:3])
    expect(boards.nth(2).locator("[data-row]:visible")).to_have_text([words[2]])
    wire.round_trip = 0.6  # the scroll comes to rest before the reply
    last = board.root.get_by_role("button", name="Clues of board 16")
    last.click()
    expect(boards.last).to_be_in_viewport()
    expect(board.notice).to_contain_text("Board 16: ")
    board.type("ab\n")
    expect(board.notice).to_contain_text("five letters")
    expect(last).to_have_attribute("aria-pressed", "true")
    expect(board.root.locator("[data-typing]")).to_have_text("AB")
    expect(board.root.locator("[data-typing]")).to_be_in_viewport(ratio=1)
    assert_accessible(board.page)


def test_a_lost_challenge_of_three_shows_the_missed_words(server, page):
    path = server.command("challenge", "otter", "heron", "zebra").stdout.splitlines()[-1]
    board = Board(page).open(server.url + path)
    play(board, "HERON", "crane", "moist", "bulky", "dwarf", "jumpy", "vixen", "ghost")
    board.has_status("lost")
    expect(board.answer).to_have_text(["OTTER", "ZEBRA"])
