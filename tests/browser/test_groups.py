import re

from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import assert_accessible, button, confirm, dialog, scrolls, secret_of, win

SMALL = {"viewport": {"width": 360, "height": 640}}


def create(server, page, name, nickname, *, is_class=False):
    page.goto(f"{server.url}/groups")
    page.locator('input[name="group-name"]').fill(name)
    page.locator('input[name="nickname"]').fill(nickname)
    page.get_by_label("This is a class").set_checked(is_class)
    page.locator('[data-action="create-group"]').click()
    expect(page.locator("[data-member]")).to_contain_text([nickname])
    return page.locator("[data-invite]").inner_text()


def test_a_family_plays_and_its_owner_manages_it_by_keyboard(server, new_page):
    ann, bo = new_page(color_scheme="dark", **SMALL), new_page()
    invitation = create(server, ann, "<b>The Parks</b>", "Ann")
    expect(ann.get_by_role("heading", name="<b>The Parks</b>")).to_be_visible()
    bo.goto(ann.url)
    expect(bo.get_by_text("Only its members can see this group.")).to_be_visible()
    bo.goto(invitation)
    bo.locator('input[name="nickname"]').fill("Bo")
    assert_accessible(bo)
    bo.locator('[data-action="join"]').click()
    expect(bo).to_have_url(ann.url)
    bo.get_by_role("link", name="Play today's puzzle").click()
    win(server, Board(bo).ready())

    bos_game = ann.locator("[data-member]", has_text="Solved in 2")
    expect(bos_game.locator("[data-state]")).to_have_text([""] * 10)
    assert_accessible(ann)
    assert not scrolls(ann)[0]
    dialog(bo, "Result").get_by_role("link", name=re.compile("Parks.*1st this week")).click()
    expect(bo.locator("[data-member]").first).to_contain_text("WORDS")

    button(ann, "Week").press("Enter")
    expect(ann.locator(".league tbody tr").first).to_have_text("1Bo15")
    assert_accessible(ann)
    ann.get_by_label("Boards").select_option("4")
    ann.reload()
    expect(ann.get_by_role("link", name="Play today's puzzle")).to_have_attribute(
        "href", "/boards/4"
    )
    button(bo, "Start a race").click()
    expect(ann.get_by_role("link", name="Join the race")).to_be_in_viewport()
    bo.goto(ann.url)
    ann.get_by_role("link", name="Manage").press("Enter")
    ann.locator("summary", has_text="Bo").press("Enter")
    assert_accessible(ann)
    button(ann, "Remove").press("Enter")
    confirm(ann)
    expect(bo.get_by_text("Only its members can see this group.")).to_be_visible()
    button(ann, "Readmit").press("Enter")
    expect(bo.locator("[data-member]")).to_have_count(2)
    button(ann, "Delete the group").press("Enter")
    confirm(ann)
    expect(ann.locator('[data-action="create-group"]')).to_be_enabled()
    assert_accessible(ann)


def test_two_pupils_share_a_computer(server, new_page):
    teacher, computer = new_page(), new_page(**SMALL)
    create(server, teacher, "4B", "Ms Lee", is_class=True)
    teacher.get_by_role("link", name="Add pupils").click()
    teacher.get_by_label("Pupils' names").fill("Eve\nFinn")
    button(teacher, "Add pupils").click()
    teacher.get_by_role("link", name="Print the cards").click()
    cards = teacher.locator("[data-card]")
    expect(cards).to_contain_text(["Eve", "Finn"])
    assert_accessible(teacher)
    eves, finns = (card.get_attribute("data-card") for card in cards.all())

    computer.goto(f"{server.url}/groups#card={eves}")
    expect(computer).to_have_url(f"{server.url}/groups")
    expect(button(computer, "Go")).to_be_enabled()
    own_secret = secret_of(computer)
    button(computer, "Go").click()
    expect(computer.locator("[data-member]")).to_contain_text(["Eve"])
    expect(computer.locator("[data-member], [data-invite]")).to_have_count(1)
    assert_accessible(computer)
    computer.get_by_role("link", name="Play today's puzzle").click()
    board = Board(computer).ready()
    board.type("shits\n")
    expect(board.notice).to_contain_text("isn't allowed")
    board.erase()
    board.guess("WORDS")

    computer.goto(f"{server.url}/groups")
    button(computer, "Sign out").click()
    expect(computer.locator('[data-action="create-group"]')).to_be_enabled()
    assert secret_of(computer) == own_secret
    kept = computer.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
    assert "WORDS" not in kept
    computer.locator('[name="code"]').fill(finns.lower())
    button(computer, "Go").click()
    expect(computer.locator("[data-member]")).to_contain_text(["Finn"])
    computer.get_by_role("link", name="Play today's puzzle").click()
    Board(computer).ready().shows()
