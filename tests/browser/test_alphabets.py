"""Typing in each language's own alphabet."""

import unicodedata

import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import scrolls, without_scripts
from wordle_app.components.web import WEB
from wordle_app.rules.language import as_language, bundled_codes
from wordle_app.state.game import alphabet_of

SMALL = {"viewport": {"width": 320, "height": 568}}


def press(page, *keys):
    """Each is a character, or the fields of its event."""
    page.evaluate(
        """keys => keys.forEach(key => document.body.dispatchEvent(new KeyboardEvent("keydown",
             {...(key.key ? key : {key}), bubbles: true, cancelable: true})))""",
        keys,
    )


def test_the_browser_makes_the_same_tiles_of_a_key_as_the_server(page):
    blocks = (range(0x41, 0x250), range(0x370, 0x530), range(0x600, 0x700), "ẞﬁﻻ가")
    characters = [each if isinstance(each, str) else chr(each) for b in blocks for each in b]
    letters = [each for each in characters if each.isalpha()]
    keys = [*letters, *(unicodedata.normalize("NFD", each) for each in letters)]
    source = (WEB / "alphabet.js").read_text("utf-8").replace("export ", "")
    for language in map(as_language, bundled_codes()):
        tiles = page.evaluate(
            f"([keys, alphabet]) => {{ {source}; return keys.map(key => tilesOf(key, alphabet)) }}",
            [keys, alphabet_of(language)],
        )
        expected = (language.normalise(key) for key in keys)
        assert dict(zip(keys, tiles, strict=True)) == {
            key: each if language.spells(each) else None
            for key, each in zip(keys, expected, strict=True)
        }, language.code


@pytest.mark.parametrize(
    ("path", "keys", "row"),
    [
        ("/tr", "iıIİ", "İIIİ"),
        ("/de", "größe", "GRÖßE"),
        ("/fr", ["c", "œ", "u", "r"], "COEUR"),
        ("/es", [{"key": "Dead"}, "á", "ñ", "n\u0303", "n"], "AÑÑN"),
        (
            "/pl",
            [
                {"key": "ą", "ctrlKey": True, "altKey": True},
                {"key": "ł", "modifierAltGraph": True},
                {"key": "a", "ctrlKey": True, "altKey": True},
            ],
            "ĄŁ",
        ),
        ("/ar", ["لا", "أ"], "لاا"),
    ],
)
def test_a_physical_keyboard(server, page, path, keys, row):
    board = Board(page).open(server.url + path)
    press(page, *keys)
    board.shows(row)


def test_a_key_of_another_alphabet_gets_a_notice_and_typing_goes_on(play):
    board = play("APPLE")
    press(board.page, *"caжfés")
    expect(board.notice).to_have_text("This game has no letter ж")
    board.type("\n")
    expect(board.scored).to_have_count(5)
    board.shows("CAFES")


@pytest.mark.parametrize("code", ["de", "ru", "ar"])
def test_the_first_paint_has_the_pages_own_keyboard_and_it_fits(server, new_page, code):
    language, page = as_language(code), new_page(**SMALL)
    board = Board(page)
    let_scripts_in = without_scripts(page, f"{server.url}/{code}")
    rows = next(iter(language.keyboards.values()))
    board.key(language.letters[0]).click()
    for _ in ("before the scripts", "after them"):
        keys = board.root.locator("[data-key]").evaluate_all(
            "keys => keys.map(key => [key.dataset.key, key.getBoundingClientRect().toJSON()])"
        )
        assert "".join(name for name, _ in keys if len(name) == 1) == "".join(rows)
        assert all(0 <= box["left"] < box["right"] - 22 < 320 - 22 for _, box in keys)
        assert keys[0][1]["left"] < keys[1][1]["left"]
        assert scrolls(page) == [False, False]
        expect(board.root).to_have_attribute("lang", code)
        expect(board.root).to_have_attribute("dir", language.direction)
        typed = board.root.locator('[data-tile][data-state="typed"]')
        assert (typed.bounding_box()["x"] > 160) == (language.direction == "rtl")
        let_scripts_in()
        board.ready()
