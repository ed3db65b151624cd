"""The site as its developers run it, on a database that the first release made."""

import os
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from tests.modes.browser import Browser
from tests.support.browser import Board
from tests.support.server import ROOT, Server, answers_200, free_port, wait_until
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
    ports = ("--frontend-port", str(server.port), "--backend-port", str(backend))
    with server.log_file.open("w") as log:
        server.process = process = subprocess.Popen(
            [sys.executable, "-m", "reflex", "run", "--backend-host", "127.0.0.1", *ports],
            cwd=tmp_path,
            env=server.env | {"WORDLE_DATA_DIR": "./data", "PYTHONPATH": str(tmp_path)},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )

    def up():
        assert process.poll() is None, server.log
        return answers_200(f"http://127.0.0.1:{backend}/health") and answers_200(server.url)

    try:
        wait_until(up, "reflex run", 600)
        yield server
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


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
