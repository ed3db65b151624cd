import re

from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import assert_accessible, button, dialog, scrolls

CLUE = (
    "The aunt who always burns the toast at Christmas, and then blames it on the dog or the toaster"
)


def test_a_name_is_set_played_and_reported_to_its_maker(server, new_page):
    maker = new_page()
    maker.goto(f"{server.url}/create")
    maker.get_by_label("Secret word").fill("no")
    button(maker, "Create link").click()
    expect(maker.locator("[data-outcome]")).to_have_text("The word must have 4 to 8 letters, not 2")
    expect(maker.get_by_label("Secret word")).to_have_value("no")
    maker.get_by_label("Secret word").fill("Siobhán")
    maker.get_by_label("Clue").fill(CLUE)
    maker.get_by_label("Your name").fill("<b>Gran")
    button(maker, "Create link").dblclick()
    expect(maker.get_by_text("It isn't a dictionary word")).to_be_visible()
    link = maker.get_by_role("textbox", name="The challenge's link").input_value()
    assert re.fullmatch(f"{server.url}/c/[0-9a-f]{{16}}", link)

    friend = Board(new_page(viewport={"width": 320, "height": 568})).open(link + ".")
    expect(friend.root).to_contain_text("isn't a dictionary word")
    expect(friend.root).to_contain_text("A challenge from <b>Gran")
    expect(friend.root.get_by_text(CLUE)).to_be_in_viewport(ratio=1)
    assert scrolls(friend.page) == [False, False]
    friend.guess("STATION", "SIOBHAN")
    result = dialog(friend.page, "Result")
    result.get_by_label("Put your name").fill("Bo")
    button(result, "Save").click()
    expect(result).to_contain_text("Saved.")

    maker.get_by_text("1 of 1 solved it").click()
    made = maker.locator("details")
    expect(made).to_have_count(1)
    expect(made.get_by_role("listitem")).to_contain_text("BoSolved in 2")
    expect(button(made, "Copy")).to_be_visible()
    expect(maker.get_by_role("img", name=re.compile("^S correct, T absent"))).to_be_visible()
    assert_accessible(maker)
    report = server.command("results", link).stdout
    assert report == "SIOBHAN: 1 of 1 solved it\nwon      STATION SIOBHAN (Bo)\n"
    assert server.command("results", "/c/nope").stderr == "Error: Challenge not found\n"


def test_a_link_holds_nothing_of_its_word(server):
    first, second = (server.command("challenge", "apple").stdout.strip() for _ in range(2))
    assert first != second
    assert len(first) == len(second) == len(server.challenge("ELEPHANT"))
