import re

from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.server import Server
from tests.support.site import (
    PHONE,
    assert_accessible,
    button,
    close_dialog,
    confirm,
    dialog,
    scrolls,
)


def create(server, page, nickname, at="/race", **options):
    page.goto(server.url + at)
    page.locator('input[name="nickname"]').fill(nickname)
    for name, value in options.items():
        page.locator(f'[name="{name}"]').select_option(value)
    page.locator('[data-action="create-room"]').click()
    expect(page.locator('[data-action="start"]')).to_be_visible()
    return page.url


def join(page, url, nickname):
    page.goto(url)
    page.locator('input[name="nickname"]').fill(nickname)
    page.locator('[data-action="join"]').click()
    expect(page.locator(".people, .round")).to_be_attached()
    return page


def start(server, host, *racers):
    """Start a round, and return its word and the racers' boards."""
    host.locator('[data-action="start"]').click(timeout=30_000)
    for page in (host, *racers):
        expect(page.locator("[data-phase=playing]")).to_be_visible()
    statement = """SELECT answer FROM rounds JOIN rooms ON rooms.id = room_id
                   WHERE code = :code ORDER BY starts_at DESC"""
    word = server.sql(statement, code=re.search(r"/race/(\w+)", host.url)[1])[0][0]
    return word, [Board(page).ready() for page in racers]


def news(page):
    return page.locator("[data-race-news]")


def test_a_whole_match_with_a_reload_a_latecomer_and_a_departing_host(server, new_page):
    ann, bob, cat = new_page(), new_page(color_scheme="dark", **PHONE), new_page()
    frames = []
    bob.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    url = create(server, ann, "Ann", round_count="2")
    join(bob, url, "<b>Bob</b>")
    expect(ann.get_by_role("listitem")).to_contain_text(["Ann", "<b>Bob</b>"])
    expect(ann.get_by_role("img", name="QR code")).to_be_visible()
    expect(bob.locator('[data-action="start"]')).to_have_count(0)
    assert_accessible(ann)

    word, (anns, bobs) = start(server, ann, ann, bob)
    expect(news(bob)).to_have_text("Round 1 has started.")
    anns.guess("WORDS")
    bobs.guess("CLUES")
    rival = bob.locator("[data-opponent]")
    expect(rival.locator("[data-state]:not([data-state=empty])")).to_have_count(5)
    expect(rival).to_have_text("")
    assert scrolls(bob) == [False, False]
    assert_accessible(bob)
    bob.reload()
    bobs.ready().shows("CLUES")

    join(cat, url, "ann")
    expect(cat.get_by_text("You are watching")).to_be_visible()
    expect(cat.locator("[data-opponent]")).to_have_count(2)
    assert_accessible(cat)
    anns.guess(word)
    expect(news(bob)).to_contain_text("Ann has finished")
    assert [frame for frame in frames if f'"{word}"' in frame or "WORDS" in frame] == []
    bobs.guess("GAMES", word)
    expect(news(bob)).to_contain_text(f"The word was {word}. You came 2nd of 2.")
    expect(cat.get_by_role("img", name=re.compile(r"^W \w+, O \w+, R \w+, D"))).to_be_visible()
    assert scrolls(bob)[0] is False
    assert_accessible(bob)

    bob.get_by_text("Players: 3").click()
    expect(button(bob, "Leave the room")).to_be_visible()
    ann.close()
    word, (bobs, cats) = start(server, bob, bob, cat)
    expect(button(bob, "Leave the room")).to_have_count(0)
    bobs.guess(word)
    cats.guess("WORDS", "CLUES", "GAMES", "TILES", "HINTS", "RACES")
    expect(news(cat)).to_contain_text("<b>Bob</b> won the match", timeout=40_000)
    expect(cats.answer).to_have_text(word)
    expect(cat.get_by_role("row").nth(3)).to_contain_text("ann 2")
    assert_accessible(cat)
    button(cat, f"Analyse {word}").click()
    expect(dialog(cat, "Analysis").get_by_role("listitem")).to_have_count(6)
    close_dialog(cat)

    outsider = new_page()
    outsider.goto(url)
    expect(outsider.get_by_role("heading", name="This race has finished")).to_be_visible()
    button(bob, "Rematch").click()
    expect(cat.get_by_role("heading", name="Waiting room")).to_be_visible()
    expect(outsider.locator('[data-action="join"]')).to_be_visible()


def test_joining_by_code_being_removed_and_leaving(server, new_page):
    host, guest, heir = new_page(), new_page(), new_page()
    url = create(server, host, "Host")
    guest.goto(f"{server.url}/race")
    guest.get_by_label("Have a room code?").fill(" aaaaaa")
    button(guest, "Go").click()
    expect(guest.get_by_role("heading", name="Room not found")).to_be_visible()
    guest.get_by_label("Have a room code?").fill(url)
    button(guest, "Go").click()
    guest.wait_for_url(url)
    expect(guest.get_by_role("heading", name="Join the race")).to_be_visible()
    guest.locator('input[name="nickname"]').fill("x" * 21)
    guest.locator('[data-action="join"]').click()
    expect(guest.locator("[data-outcome]")).to_have_text(
        "A nickname can have at most 20 characters"
    )
    assert_accessible(guest)
    join(guest, url, "Гость")
    join(heir, url, "Heir")
    button(host, "Remove Гость").dblclick()
    expect(host.get_by_role("alertdialog")).to_contain_text("Remove Гость?")
    confirm(host)
    expect(guest.get_by_role("heading", name="You were removed")).to_be_visible()
    expect(heir.get_by_role("heading", name="Players: 2")).to_be_visible()
    button(host, "Readmit").click()
    confirm(host)
    expect(guest.get_by_role("heading", name="Players: 3")).to_be_visible()
    button(host.get_by_role("listitem").filter(has_text="Heir"), "Make host").click()
    confirm(host)
    expect(heir.locator('[data-action="start"]')).to_be_visible()
    button(host, "Leave the room").click()
    expect(host.get_by_role("alertdialog")).to_contain_text(f"Leave room {url[-6:]}?")
    confirm(host)
    host.wait_for_url(f"{server.url}/race")
    expect(heir.get_by_role("heading", name="Players: 2")).to_be_visible()


def test_a_double_tap_makes_one_room(server, page):
    page.goto(f"{server.url}/race")
    page.locator('input[name="nickname"]').fill("Twice")
    page.locator('[data-action="create-room"]').dblclick()
    expect(page.locator('[data-action="start"]')).to_be_visible()
    assert len(server.sql("SELECT id FROM seats WHERE nickname = 'Twice'")) == 1


def test_a_projector_shows_a_spanish_room_without_letters(server, new_page):
    teacher, pupil = new_page(viewport={"width": 1920, "height": 1080}), new_page(**PHONE)
    url = create(server, teacher, "Teacher", at="/es/race", round_count="1")
    teacher.locator('[data-action="set-racing"]').click()
    join(pupil, url.replace("/es/", "/"), "Pupil")
    expect(pupil.get_by_role("listitem").first).to_contain_text("not racing")
    teacher.goto(server.url + teacher.locator('[data-action="projector"]').get_attribute("href"))
    expect(teacher.get_by_role("listitem")).to_have_text(["Pupil"])
    assert teacher.get_by_role("img").bounding_box()["width"] > 600
    word, (board,) = start(server, teacher, pupil)
    expect(board.key("Ñ")).to_be_visible()
    board.guess("CASAS")
    expect(teacher.locator("[data-opponent] [data-state]:not([data-state=empty])")).to_have_count(5)
    expect(teacher.get_by_role("timer")).to_be_visible()
    expect(teacher.get_by_text(url[-6:], exact=True)).to_be_visible()
    assert "CASAS" not in teacher.content() and scrolls(teacher) == [False, False]
    assert_accessible(teacher)
    teacher.locator('[data-action="end-round"]').click()
    confirm(teacher)
    expect(teacher.locator(".headword")).to_have_text(word)
    board.has_status("lost")


def test_eight_letters_and_ten_rows_can_be_read_on_the_smallest_phone(server, new_page):
    ann, bob = new_page(viewport={"width": 320, "height": 568}), new_page()
    join(bob, create(server, ann, "Ann", length="8", max_guesses="10"), "Bob")
    _, (board,) = start(server, ann, ann)
    tile = board.root.locator("[data-tile]").first
    assert tile.evaluate("tile => parseFloat(getComputedStyle(tile).fontSize)") >= 12
    rival = ann.locator("[data-opponent]").bounding_box()
    assert rival["x"] + rival["width"] <= tile.bounding_box()["x"]
    assert scrolls(ann) == [False, False]


def test_a_restart_mid_round_loses_no_guess_and_the_round_still_ends(tmp_path, new_page):
    with Server(tmp_path) as server:
        ann, bob = new_page(), new_page()
        join(bob, create(server, ann, "Ann", round_count="1"), "Bob")
        word, (anns, bobs) = start(server, ann, ann, bob)
        anns.guess("WORDS", word)
        bobs.guess("CLUES")
        bobs.type("ga")
        server.kill()
        bobs.type("mes\nti")
        server.start()
        expect(bobs.scored).to_have_count(10)
        bobs.shows("CLUES", "GAMES", "TI")
        server.kill()
        server.sql("UPDATE rounds SET ends_at = starts_at + 1")
        server.start()
        expect(news(bob)).to_contain_text("Ann won the match", timeout=30_000)
        bobs.has_status("lost")
        bobs.shows("CLUES", "GAMES")
        expect(button(ann, "Rematch")).to_be_visible()
