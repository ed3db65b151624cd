"""`/data`, the cookie, and tabs that follow their player."""

import json

from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.site import assert_accessible, button, confirm, dialog, secret_of, win

STATS = {"gamesPlayed": 120, "currentStreak": 40, "maxStreak": 50, "guesses": {"3": 30, "4": 80}}


def data(server, page):
    page.goto(f"{server.url}/data")
    return page


def another_tab(page):
    return page.context.new_page()


def link(server, page, to):
    button(data(server, to), "Get a code").click()
    code = to.locator("[data-link-code]").text_content()
    data(server, page).get_by_label("Code from your other device").fill(code.lower())
    button(page, "Link").dblclick()
    expect(page.locator("[data-outcome]")).to_contain_text("Linked.")


def test_open_tabs_follow_a_link_and_a_deletion_and_a_download_undoes_it(server, new_page):
    laptop, phone = new_page(), new_page()
    word = win(server, Board(laptop).open(server.url))
    game = Board(another_tab(phone)).open(server.url)
    link(server, phone, to=laptop)
    game.shows("WORDS", word)
    expect(laptop.locator("[data-link-code]")).to_have_count(0)
    expect(laptop.locator("[data-devices] li")).to_have_count(2)
    assert_accessible(phone)

    with laptop.expect_download() as download:
        laptop.locator('[data-action="download-history"]').click()
    laptop.get_by_text("Delete…").click()
    button(laptop, "Delete everything").click()
    confirm(laptop)
    expect(game.notice).to_contain_text("deleted, and your devices unlinked")
    game.shows()

    phone.locator('input[type="file"]').set_input_files(download.value.path())
    expect(phone.locator("[data-import-preview]")).to_have_text("1 game to add.")
    button(phone, "Save").click()
    game.shows("WORDS", word)


def test_a_code_outlasts_a_reload_and_an_unlinked_device_starts_afresh(server, new_page):
    laptop, phone = new_page(), new_page()
    button(data(server, laptop), "Get a code").click()
    code = laptop.locator("[data-link-code]").text_content()
    laptop.reload()
    expect(laptop.locator("[data-link-code]")).to_have_text(code)
    data(server, phone).get_by_label("Code from your other device").fill(code)
    button(phone, "Link").click()
    other = laptop.locator("[data-devices] li", has_text="Linked")
    expect(other).to_contain_text("Chrome")
    game = Board(phone).open(f"{server.url}/practice")
    game.guess("WORDS")
    button(other, "Unlink").click()
    confirm(laptop)
    expect(game.notice).to_contain_text("This device was unlinked")
    game.shows()
    Board(laptop).open(f"{server.url}/practice").shows("WORDS")


def test_the_cookie_brings_back_a_player_whose_storage_was_wiped(server, page):
    board = Board(page).open(f"{server.url}/practice")
    board.guess("WORDS")
    secret = secret_of(page)
    page.wait_for_function("() => !localStorage['wordle.stopgap']")
    assert [cookie["value"] for cookie in page.context.cookies() if cookie["httpOnly"]] == [secret]
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    board.open(page.url).shows("WORDS")
    assert secret_of(page) == secret

    # While the cookie can't be asked the game goes on, and later nothing of either is lost.
    page.route("**/_player", lambda route: route.abort())
    page.evaluate("localStorage.clear()")
    board.open(server.url).guess("CLUES")
    page.unroute("**/_player")
    board.open(f"{server.url}/practice").shows("WORDS")
    board.open(server.url).shows("CLUES")


def test_a_page_from_the_service_workers_cache_renews_the_cookie(server, new_page):
    page = new_page(service_workers="allow")
    Board(page).open(server.url)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=60_000)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.goto(f"{server.url}/icon.svg")
    page.context.clear_cookies()
    assert page.goto(server.url).from_service_worker
    page.evaluate("wordleRemembered")
    assert [cookie["value"] for cookie in page.context.cookies()] == [secret_of(page)]


def test_a_recovery_link_asks_and_then_links(server, new_page):
    laptop, phone = new_page(), new_page()
    Board(laptop).open(f"{server.url}/practice").guess("WORDS")
    button(data(server, laptop), "Make a link").click()
    address = laptop.get_by_label("Recovery link").input_value()
    assert_accessible(laptop)
    phone.goto(address)
    button(phone, "Link this device").click()
    expect(phone).to_have_url(f"{server.url}/data")
    Board(phone).open(f"{server.url}/practice").shows("WORDS")


def test_an_installed_app_that_starts_empty_offers_to_link_once(server, page):
    page.add_init_script("navigator.standalone = true")
    page.goto(f"{server.url}/archive")
    button(page, "Link this device").click()
    expect(page).to_have_url(f"{server.url}/data")
    assert page.evaluate("localStorage['wordle.empty']") is None


def test_an_imported_streak_goes_on_and_a_recovery_link_is_offered(server, page):
    data(server, page).locator('[name="import"]').fill(json.dumps(STATS))
    for label in ("Import", "Save"):
        button(page, label).click()
    expect(page.locator("[data-imports]")).to_be_visible()
    win(server, Board(page).open(server.url))
    expect(dialog(page, "Result")).to_contain_text("41")
    page.locator("[data-recovery] a").click()
    expect(page.locator("#recovery")).to_be_in_viewport()


def test_a_long_record_is_brought_on_a_small_phone_with_each_step_in_view(server, new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    Board(page).open(server.url)
    button(page, "Statistics").click()
    page.get_by_role("link", name="Bring your record").click()
    box, go = page.locator('[name="import"]'), page.locator('[data-action="import"]')
    expect(box).to_be_in_viewport()

    def press_at_the_edge(control):
        expect(control).to_be_enabled()
        control.evaluate("control => control.scrollIntoView({ block: 'end' })")
        control.click()

    box.fill("hello")
    press_at_the_edge(go)
    expect(page.locator('[data-outcome="failed"]')).to_be_in_viewport(ratio=0.9)
    box.fill("1,200 100% 365 400")
    press_at_the_edge(go)
    expect(button(page, "Save")).to_be_in_viewport(ratio=0.9)
    go.click()
    expect(page.locator("[data-imports]")).to_be_visible()
    press_at_the_edge(button(page, "Make a link"))
    expect(page.get_by_label("Recovery link")).to_be_in_viewport(ratio=0.9)

    button(page, "Statistics").click()
    figures = dialog(page, "Statistics").locator("dd")
    expect(figures).to_have_text(["1,200", "100%", "365", "400"])
    expect(page.get_by_role("link", name="Bring your record")).to_have_count(0)
    played, rate = (figures.nth(at).bounding_box() for at in (0, 1))
    assert rate["x"] - played["x"] - played["width"] >= 8


def test_a_record_is_shown_before_it_is_saved_and_can_be_removed(server, page):
    box, go = data(server, page).locator('[name="import"]'), page.locator('[data-action="import"]')
    box.fill("hello")
    go.click()
    expect(page.locator('[data-outcome="failed"]')).to_contain_text("No record found")
    box.fill(json.dumps(STATS))
    go.click()
    figures = page.locator("[data-import-preview] dd")
    expect(figures).to_have_text(["120", "92", "40", "50", "0", "0", "30", "80", "0", "0"])
    assert_accessible(page)
    expect(page.locator("[data-imports]")).to_have_count(0)
    go.click()
    expect(page.locator("[data-imports]")).to_contain_text("120 games")

    box.fill("10/06/2024, 08:15 - Bo: Wordle 900 2/6\n10/06/2024, 08:16 - Cy: Wordle 900 X/6")
    go.click()
    page.get_by_label("Which one is you?").select_option("Cy")
    go.click()
    expect(figures).to_have_text(["1", *["0"] * 9])
    expect(page.get_by_text("This replaces")).to_be_visible()
    button(page, "Cancel").click()
    button(page, "Remove").click()
    confirm(page)
    expect(page.locator("[data-imports]")).to_have_count(0)
