import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import button, choose, dialog


def test_six_guesses_are_remembered_and_fixed_by_the_first_guess(play):
    board = play("APPLE")
    board.type("cra")
    choose(board.page, "Classic six")
    expect(board.rows).to_have_count(6)
    board.shows("CRA")
    board.page.reload()
    board.ready().type("ne\n")
    expect(board.scored).to_have_count(5)
    choose(board.page, "Five")
    board.guess("MOIST", "WORDS", "CLUES", "GAMES")
    board.has_status("playing")
    expect(board.rows).to_have_count(6)


@pytest.mark.parametrize(
    ("label", "start"), [("A to Z", "ABCDEF"), ("AZERTY", "AZERTY"), ("QWERTZ", "QWERTZ")]
)
def test_keyboard_layouts(play, label, start):
    board = play("APPLE")
    choose(board.page, label)
    board.page.reload()
    keys = board.ready().root.locator("[data-key]").evaluate_all("k => k.map(b => b.dataset.key)")
    assert "".join(keys[:6]) == start
    assert len(set(keys)) == 28


def test_theme_and_palette_apply_before_any_script_file_loads(server, play):
    board = play("APPLE", color_scheme="light")
    page = board.page
    board.guess("PUPPY")
    choose(page, "Dark", "Colour-blind")
    present, absent, correct = (board.scored.nth(place) for place in range(3))
    expect(correct).to_have_css("background-color", "rgb(245, 121, 58)")
    cue = """tile => { const style = getComputedStyle(tile, "::after");
                       return style.content === "none" ? null : style.borderRadius }"""
    assert [tile.evaluate(cue) for tile in (present, correct, absent)] == ["50%", "0px", None]
    page.route("**/assets/*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(server.url + "/practice")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 21, 23)")
    expect(page.locator("html")).to_have_attribute("data-palette", "colour-blind")


def test_the_system_theme_is_followed(play):
    page = play("APPLE", color_scheme="dark").page
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 21, 23)")
    page.emulate_media(color_scheme="light")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_hard_mode_says_why_and_is_fixed_by_the_first_guess(play):
    board = play("CYNIC")
    choose(board.page, "Hard")
    board.guess("CECUM")
    button(board.page, "Settings").click()
    settings = dialog(board.page, "Settings")
    expect(settings).to_contain_text("This game keeps its 5 guesses and hard difficulty")
    settings.get_by_label("Normal").check()
    button(settings, "Close").click()
    board.type("candy\n")
    expect(board.notice).to_have_text("Guess must contain two Cs")
    board.page.get_by_role("banner").get_by_role("link", name="Groups").click()
    expect(board.root).to_have_count(0)
    button(board.page, "Settings").click()
    expect(settings).to_contain_text("Difficulty")
    expect(settings).not_to_contain_text("This game keeps")


def test_strict_mode_refuses_what_is_ruled_out(play):
    board = play("APPLE")
    choose(board.page, "Strict")
    board.guess("MOIST")
    board.type("crust\n")
    expect(board.notice).to_have_text("Guess can't contain S")


@pytest.mark.parametrize("stored", ["{", "null", '{"keyboard": "dvorak", "guesses": 99}'])
def test_damaged_settings_are_ignored(server, page, stored):
    page.add_init_script(f"localStorage['wordle.settings'] = {stored!r}")
    board = Board(page).open(server.url)
    board.guess("WORDS")
    expect(board.rows).to_have_count(5)
    expect(board.key("Q")).to_be_visible()
