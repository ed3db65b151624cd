from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_groups import SMALL, create
from tests.support.browser import Board
from tests.support.site import assert_accessible, button, confirm, dialog, scrolls

SHEET = Path(__file__).parents[1] / "fixtures/sheets/animals.xlsx"


def test_a_teacher_publishes_a_list_and_follows_a_pupil_through_it(server, new_page):
    teacher, pupil = new_page(**SMALL), new_page(**SMALL)
    pupil.goto(create(server, teacher, "4B", "Ms Lee", is_class=True))
    pupil.locator('input[name="nickname"]').fill("=Eve")
    pupil.locator('[data-action="join"]').click()
    expect(pupil.locator("[data-member]")).to_contain_text(["=Eve"])

    teacher.get_by_role("link", name="New list").click()
    pasted, lines = teacher.locator('[name="words-text"]'), teacher.locator("[data-line]")
    pasted.fill("Word,Definition\notter,a <b>river</b> animal\nheron,a tall bird\nox,a bull")
    button(teacher, "Preview").click()
    expect(lines).to_contain_text(["may be a heading", "OTTER", "HERON", "has 2 letters"])
    expect(lines.nth(1)).to_be_in_viewport()
    button(teacher, "Publish 2 words").click()
    expect(teacher.get_by_label("The list's name")).to_be_focused()
    teacher.keyboard.type("Rivers")
    teacher.get_by_label("Clue for otter").fill("It <i>swims</i>")
    teacher.keyboard.press("Enter")
    expect(teacher.get_by_label("Clue for heron")).to_be_focused()
    teacher.get_by_role("checkbox", name="heron").uncheck()
    assert_accessible(teacher)
    assert not scrolls(teacher)[0]
    button(teacher, "Publish 1 word").dblclick()
    expect(teacher.get_by_role("heading", name="Rivers")).to_be_visible()

    pupil.locator("[data-list]").get_by_role("link", name="Play").click()
    board = Board(pupil).ready()
    expect(pupil.get_by_text("It <i>swims</i>")).to_be_visible()
    board.type("ottur\n")
    expect(board.notice).to_contain_text("Not in")
    board.erase()
    board.guess("WORDS")
    board.guess("OTTER")
    expect(dialog(pupil, "Result")).to_contain_text("a river animal")
    dialog(pupil, "Result").get_by_role("link", name="See your results").click()
    expect(pupil.locator(".finished")).to_have_text(["2ottera river animalMisspellings: OTTUR"])
    expect(teacher.locator(".matrix tbody tr")).to_have_text(["=Eve12"])
    expect(teacher.get_by_text("OTTUR (=Eve)")).to_be_visible()
    assert_accessible(teacher)
    with teacher.expect_download() as download:
        button(teacher, "Download CSV").click()
    assert download.value.suggested_filename == "Rivers.csv"
    assert '"\'=Eve","1","2"' in download.value.path().read_text("utf-8-sig")

    teacher.get_by_role("link", name="Edit").click()
    expect(teacher.get_by_label("Clue for otter")).to_have_value("It <i>swims</i>")
    teacher.locator('[name="file"]').set_input_files(SHEET)
    expect(lines.nth(1)).to_be_visible()
    pasted.fill("hippopotamus")
    teacher.locator('[data-action="publish"]').click()
    expect(teacher.get_by_text("Preview the words that you typed")).to_be_visible()
    button(teacher, "Preview").click()
    expect(lines.last).to_contain_text("HIPPOPOTAMUS")
    teacher.locator('[data-action="publish"]').click()
    expect(teacher.locator(".matrix thead th").last).to_have_text("hippopotamus")

    button(teacher, "Start a race").click()
    expect(teacher.get_by_role("heading", name="Waiting room")).to_be_visible()
    teacher.go_back()
    pupil.get_by_role("link", name="Back to the group").click()
    expect(pupil.get_by_role("link", name="Join the race")).to_be_in_viewport()
    pupil.go_back()

    button(teacher, "Delete the list").click()
    confirm(teacher)
    expect(teacher.get_by_role("link", name="New list")).to_be_visible()
    expect(teacher.locator("[data-list]")).to_have_count(0)
    expect(pupil.get_by_text("This list was deleted")).to_be_visible()
