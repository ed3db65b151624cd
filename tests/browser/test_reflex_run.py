"""The site as its developers run it, on a database that the first release made."""

import shutil

import psutil
import pytest

from tests.modes.browser import Browser
from tests.support.browser import Board
from tests.support.reflex_run import reflex_run
from tests.support.server import ROOT, Server, free_port
from tests.support.site import win


@pytest.fixture
def developing(tmp_path):
    """`WORDLE_DATA_DIR=./data reflex run` in a copy of the checkout."""
    for name in ("wordle_app", "assets", "reflex.lock"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("external"))
    for name in ("rxconfig.py", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "data").mkdir()
    shutil.copy(ROOT / "tests/fixtures/schema-0002.db", tmp_path / "data/wordle.db")
    server, backend = Server(tmp_path), free_port()
    ports = ("--frontend-port", server.port, "--backend-port", backend)
    environment = server.env | {"WORDLE_DATA_DIR": "./data", "PYTHONPATH": str(tmp_path)}
    urls = (f"http://127.0.0.1:{backend}/health", server.url)
    with reflex_run(tmp_path, environment, server.log_file, ports, urls) as server.process:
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
    assert psutil.Process(developing.process.pid).children() == processes
    assert "Traceback" not in developing.log
