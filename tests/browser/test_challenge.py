import re

from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import assert_accessible, button


def test_a_name_is_set_played_and_reported_to_its_maker(server, new_page):
    maker = new_page()
    maker.goto(f"{server.url}/create")
    maker.get_by_label("Secret word").fill("no")
    button(maker, "Create link").click()
    expect(maker.get_by_role("alert")).to_have_text("The word must have 4 to 8 letters, not 2")
    expect(maker.get_by_label("Secret word")).to_have_value("no")
    maker.get_by_label("Secret word").fill("Siobhan")
    button(maker, "Create link").click()
    expect(maker.get_by_text("It isn't a dictionary word")).to_be_visible()
    link = maker.get_by_label("The challenge's link").input_value()
    assert re.fullmatch(f"{server.url}/c/[0-9a-f]{{16}}", link)

    friend = Board(new_page()).open(link)
    expect(friend.root).to_contain_text("isn't a dictionary word")
    friend.guess("STATION", "SIOBHAN")
    friend.has_status("won")

    maker.reload()
    maker.get_by_text("1 of 1 solved it").click()
    expect(maker.get_by_text("Solved in 2")).to_be_visible()
    expect(maker.get_by_role("img", name=re.compile("^S correct, T absent"))).to_be_visible()
    assert_accessible(maker)
    report = server.command("results", link).stdout
    assert report == "SIOBHAN: 1 of 1 solved it\nwon      STATION SIOBHAN\n"
    assert server.command("results", "/c/nope").stderr == "Error: There is no such challenge\n"


def test_a_link_holds_nothing_of_its_word(server):
    first, second = (server.command("challenge", "apple").stdout.strip() for _ in range(2))
    assert first != second
    assert len(first) == len(second) == len(server.challenge("ELEPHANT"))
