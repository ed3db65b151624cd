import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import PHONE, button, close_dialog, dialog

GREEN, YELLOW, GREY = "rgb(83, 141, 78)", "rgb(181, 159, 59)", "rgb(58, 58, 60)"
MISSES = ("CRANE", "MOIST", "PLUMB", "WORDS", "CLUES")


def test_a_first_visit_is_an_empty_board_of_five_by_five(server, page):
    board = Board(page).open(server.url)
    assert [board.marks(row) for row in range(board.rows.count())] == ["....."] * 5
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_typing_and_deleting(play):
    board = play("APPLE")
    board.type("a1B- ")
    board.page.keyboard.press("ArrowLeft")
    board.key("C").click()
    board.type("defg")
    board.shows("ABCDE")
    board.page.keyboard.press("Delete")
    board.page.keyboard.press("Backspace")
    board.key("BACKSPACE").click()
    board.shows("AB")
    assert board.marks(0) == "tt..."


def test_a_short_row_gets_a_passing_notice_and_uses_no_turn(play):
    board = play("APPLE")
    board.type("cat\n")
    expect(board.notice).to_have_text("The word must have five letters")
    expect(board.notice).to_have_text("")
    board.shows("CAT")


@pytest.mark.parametrize(
    ("answer", "guess", "marks"), [("APPLE", "PUPPY", "Y-G--"), ("ABIDE", "SPEED", "--Y-Y")]
)
def test_repeated_letters(play, answer, guess, marks):
    board = play(answer)
    board.guess(guess)
    assert board.marks(0) == marks


def test_tile_colours_and_a_key_that_stays_green(play):
    board = play("APPLE")
    board.guess("ANGER", "BANAL")
    tiles = board.rows.first.locator("[data-tile]")
    for place, colour in ((0, GREEN), (3, YELLOW), (1, GREY)):
        expect(tiles.nth(place)).to_have_css("background-color", colour)
    expect(tiles.nth(1)).to_have_css("color", "rgb(255, 255, 255)")
    for key, state in {"A": "correct", "E": "present", "N": "absent", "Z": "unused"}.items():
        expect(board.key(key)).to_have_attribute("data-state", state)


def test_a_win_on_the_last_row_then_no_more_input(play):
    board = play("APPLE")
    board.guess(*MISSES[:4])
    expect(board.answer).to_have_count(0)
    board.guess("APPLE")
    board.has_status("won")
    expect(board.notice).to_contain_text("Congratulations")
    dialog(board.page, "Result")
    close_dialog(board.page)
    board.erase(1)
    board.key("A").click()
    board.shows(*MISSES[:4], "APPLE")


def test_a_loss_reveals_the_word(play):
    board = play("APPLE")
    board.guess(*MISSES)
    board.has_status("lost")
    expect(board.answer).to_have_text("APPLE")


def test_a_refused_word_shakes_and_stays_editable(play):
    board = play("APPLE", reduced_motion="no-preference")
    board.page.evaluate(
        "() => { shakes = 0; onanimationstart = e => shakes += /shake/.test(e.animationName) }"
    )
    for shakes, keys in enumerate(("cranx\n", "\n"), start=1):
        board.type(keys)
        board.page.wait_for_function("wanted => shakes === wanted", arg=shakes)
    expect(board.notice).to_have_text("Not in the word list")
    board.erase(1)
    board.type("e\n")
    expect(board.scored).to_have_count(5)
    board.shows("CRANE")


def test_physical_enter_after_clicking_keys_submits_and_types_nothing(play):
    board = play("APPLE")
    for letter in "CRANE":
        board.key(letter).click()
    board.type("\n")
    expect(board.scored).to_have_count(5)
    board.shows("CRANE")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_button_reached_by_tab_fires_and_the_row_waits(play, key):
    board = play("APPLE")
    board.type("crane")
    button(board.page, "How to play").focus()
    board.page.keyboard.press("Tab")
    board.page.keyboard.press("Tab")
    board.page.keyboard.press(key)
    dialog(board.page, "Settings")
    close_dialog(board.page)
    expect(button(board.page, "Settings")).to_be_focused()
    board.erase(1)
    board.type("k\n")
    expect(board.scored).to_have_count(5)
    board.shows("CRANK")


def test_enter_submits_after_a_dialog_was_opened_by_mouse(play):
    board = play("APPLE")
    board.type("crane")
    button(board.page, "How to play").click()
    button(dialog(board.page, "How to play"), "Close").click()
    expect(button(board.page, "How to play")).to_be_focused()
    board.type("\n")
    expect(board.scored).to_have_count(5)


def test_shortcuts_are_left_to_the_browser(play):
    board = play("APPLE")
    untouched = board.page.evaluate(
        """[{key: "R", ctrlKey: true, shiftKey: true}, {key: "c", metaKey: true},
            {key: "d", altKey: true}, {key: "a", isComposing: true}].map(keys =>
              document.body.dispatchEvent(
                new KeyboardEvent("keydown", {...keys, bubbles: true, cancelable: true})))"""
    )
    assert untouched == [True] * 4
    board.type("z")
    board.shows("Z")


def test_typing_in_a_dialog_leaves_the_board_alone(play):
    board = play("APPLE")
    button(board.page, "How to play").click()
    dialog(board.page, "How to play")
    board.type("abc")
    close_dialog(board.page)
    board.type("z")
    board.shows("Z")


def test_quick_and_overlapping_taps_each_type_once(play):
    board = play("APPLE", **PHONE)
    board.key("Q").tap()
    board.key("Q").tap()
    first, second = (
        {"x": box["x"] + 10, "y": box["y"] + 10, "id": finger}
        for finger, box in enumerate(board.key(key).bounding_box() for key in "AS")
    )
    touch = board.page.context.new_cdp_session(board.page)
    for kind, points in (
        ("touchStart", [first]),
        ("touchStart", [first, second]),
        ("touchEnd", [first]),
        ("touchEnd", [second]),
    ):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    board.shows("QQAS")
    expect(board.root).to_have_css("touch-action", "manipulation")
    viewport = board.page.locator("meta[name=viewport]").get_attribute("content")
    assert "user-scalable" not in viewport and "maximum-scale" not in viewport


def test_tiles_and_keys_are_not_for_translation(play):
    board = play("APPLE")
    elements = board.root.locator("[data-tile], [data-key]")
    assert elements.evaluate_all("all => all.map(each => each.translate)") == [False] * (25 + 28)


def test_the_result_waits_for_the_last_row_to_flip(play):
    board = play("APPLE", reduced_motion="no-preference")
    board.page.evaluate(
        """flips = 0; onanimationend = event => flips += /flip/.test(event.animationName);
        new MutationObserver(() => window.flipsAtOpening ??= flips)
          .observe(document.querySelector("dialog"), {attributeFilter: ["open"]})"""
    )
    board.guess("APPLE")
    dialog(board.page, "Result")
    assert board.page.evaluate("flipsAtOpening") == 5
    close_dialog(board.page)
    button(board.page, "Result").click()
    dialog(board.page, "Result")
