import pytest
from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.server import Server
from tests.support.site import assert_accessible, button, scrolls, without_scripts

SMALL = {"width": 360, "height": 640}


def test_the_first_visit_is_explained_beside_the_game(server, new_page):
    page = new_page(viewport=SMALL)
    board, welcome = Board(page).open(server.url), page.locator("[data-welcome]")
    expect(welcome).to_contain_text("Wrong place")
    first_row = board.rows.first.bounding_box()
    assert first_row["y"] + first_row["height"] <= welcome.bounding_box()["y"]
    assert scrolls(page) == [False, False]
    assert_accessible(page)
    board.guess("WORDS")
    expect(welcome).to_have_count(0)
    assert board.rows.first.bounding_box() == first_row
    board.open(f"{server.url}/practice")
    expect(welcome).to_have_count(0)


def test_an_empty_board_offers_five_or_six_guesses(server, page):
    board = Board(page).open(server.url)
    board.type("wor")
    button(page, "6 guesses").click()
    expect(board.rows).to_have_count(6)
    board.type("ds\n")
    expect(board.scored).to_have_count(5)
    expect(button(page, "6 guesses")).to_have_count(0)


def test_the_hosts_number_of_guesses_is_in_the_first_paint(tmp_path, new_page):
    with Server(tmp_path, WORDLE_GUESSES="6") as server:
        page = new_page()
        without_scripts(page, server.url)
        expect(Board(page).rows.nth(5)).to_be_visible()
        board = Board(new_page()).open(server.url)
        expect(board.rows).to_have_count(6)
        button(board.page, "5 guesses").click()
        expect(board.rows).to_have_count(5)


@pytest.mark.parametrize("viewport", [SMALL, {"width": 1280, "height": 720}])
def test_every_mode_and_the_players_data_are_in_view(server, new_page, viewport):
    page = new_page(viewport=viewport)
    Board(page).open(server.url)
    for name in ("Practice", "Boards", "Archive", "Challenge", "Race", "Groups", "Your data"):
        expect(page.get_by_role("banner").get_by_role("link", name=name)).to_be_in_viewport(
            ratio=0.9
        )
