"""The site under Reflex's own servers, as developers and Reflex Cloud run it."""

import shutil

import psutil
import pytest
from playwright.sync_api import expect

from tests.modes.browser import Browser
from tests.support.browser import Board
from tests.support.reflex_run import reflex_run
from tests.support.server import ROOT, Server, free_port
from tests.support.site import scrolls, win

# `reflex deploy` builds in this context.
DEPLOYING = """
from reflex_base.constants import CompileContext
from reflex_base.environment import environment
environment.REFLEX_COMPILE_CONTEXT.set(CompileContext.DEPLOY)
"""


@pytest.fixture
def checkout(tmp_path):
    for name in ("wordle_app", "assets", "reflex.lock"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("external"))
    for name in ("rxconfig.py", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


@pytest.fixture
def developing(checkout):
    """`WORDLE_DATA_DIR=./data reflex run`, on a database that the first release made."""
    (checkout / "data").mkdir()
    shutil.copy(ROOT / "tests/fixtures/schema-0002.db", checkout / "data/wordle.db")
    server, backend = Server(checkout, PYTHONPATH=str(checkout)), free_port()
    ports = ("--frontend-port", server.port, "--backend-port", backend)
    environment = server.env | {"WORDLE_DATA_DIR": "./data"}
    urls = (f"http://127.0.0.1:{backend}/health", server.url)
    with reflex_run(checkout, environment, server.log_file, ports, urls) as server.process:
        yield server


@pytest.fixture
def on_the_free_plan(checkout):
    (checkout / "rxconfig.py").write_text((ROOT / "rxconfig.py").read_text() + DEPLOYING)
    server = Server(checkout, PYTHONPATH=str(checkout), REFLEX_SHOW_BUILT_WITH_REFLEX="True")
    options = ("--env", "prod", "--backend-port", server.port)
    with reflex_run(checkout, server.env, server.log_file, options, (f"{server.url}/health",)):
        yield server


def test_a_player_of_the_release_plays_todays_daily_and_nothing_restarts(developing, page):
    games_of_ann = "SELECT count(*) FROM games WHERE player_id = 1"
    [(before,)] = developing.sql(games_of_ann)
    page.add_init_script(f"localStorage['wordle.secret'] = '{Browser(None, 'Ann').secret}'")
    board = Board(page).open(developing.url)
    processes = psutil.Process(developing.process.pid).children()
    win(developing, board)
    board.has_status("won")
    assert developing.sql(games_of_ann) == [(before + 1,)]
    page.reload()
    board.ready().has_status("won")
    page.evaluate("wordleRemembered")  # the back end has an origin of its own here
    kept = [cookie["value"] for cookie in page.context.cookies() if cookie["httpOnly"]]
    assert kept == [Browser(None, "Ann").secret]
    assert psutil.Process(developing.process.pid).children() == processes
    page.evaluate("""localStorage["wordle.settings"] = '{"locale": "en-XA"}'""")
    board.open(developing.url + "/es/practice")
    expect(board.root).to_have_attribute("lang", "es")
    expect(page.get_by_role("link", name="Ðáíĺý")).to_have_attribute("href", "/es")
    assert "Traceback" not in developing.log


def test_reflex_clouds_badge_covers_nothing_and_its_paused_notice_shows(on_the_free_plan, new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    board = Board(page).open(on_the_free_plan.url)
    badge = page.get_by_label("Built with Reflex").bounding_box()
    first_control = page.locator("header :is(a, button):visible").first.bounding_box()
    assert 0 <= badge["y"] < badge["y"] + badge["height"] <= first_control["y"]
    assert scrolls(page) == [False, False]
    board.type("AB")
    board.key("BACKSPACE").click()
    board.shows("A")
    page.evaluate("document.cookie = 'backend-enabled=false'")
    page.reload()
    expect(page.get_by_text("This app is paused")).to_be_in_viewport()
    expect(page.locator('link[href^="https:"]')).to_have_count(0)
