import re

from playwright.sync_api import expect

from tests.support.browser import Board
from tests.support.server import Server
from tests.support.site import PHONE, assert_accessible, button, close_dialog, dialog, scrolls


def create(server, page, nickname, **options):
    page.goto(f"{server.url}/race")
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
    expect(page.locator('[data-action="join"]')).to_have_count(0)
    return page


def start(server, host, *racers):
    """Start a round, and return its word and the racers' boards."""
    host.locator('[data-action="start"]').click(timeout=30_000)
    expect(host.get_by_text("Get ready", exact=True)).to_be_visible()
    for page in racers:
        expect(page.locator("[data-phase=playing]")).to_be_visible()
    statement = """SELECT answer FROM rounds JOIN rooms ON rooms.id = room_id
                   WHERE code = :code ORDER BY starts_at DESC"""
    word = server.sql(statement, code=host.url[-6:])[0][0]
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

    ann.close()
    word, (bobs, cats) = start(server, bob, bob, cat)
    bobs.guess(word)
    cats.guess(*["WORDS"] * 6)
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
    guest.get_by_label("Have a room code?").fill(f" {url[-6:].lower()}")
    button(guest, "Go").click()
    guest.wait_for_url(url)
    # The address changes first, and the page being left has a nickname field too.
    expect(guest.get_by_role("heading", name="Join the race")).to_be_visible()
    guest.locator('input[name="nickname"]').fill("x" * 21)
    guest.locator('[data-action="join"]').click()
    expect(guest.get_by_role("alert")).to_have_text("A nickname can have at most 20 characters")
    assert_accessible(guest)
    join(guest, url, "Гость")
    button(host, "Remove Гость").click()
    expect(guest.get_by_role("heading", name="You were removed")).to_be_visible()
    join(heir, url, "Heir")
    button(host, "Leave the room").click()
    expect(heir.locator('[data-action="start"]')).to_be_visible()
    host.goto(f"{server.url}/race/AAAAAA")
    expect(host.get_by_role("heading", name="Room not found")).to_be_visible()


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
