"""A server that can't start says why in one line."""

import socket
import subprocess
import sys

import pytest

from tests.hosting.helpers import refusal, wordle_app
from tests.support.server import ROOT, clean_environment, free_port
from wordle_app.server.listener import bind
from wordle_app.settings import SettingError


@pytest.fixture
def serve(tmp_path):
    def serve(*arguments, **settings):
        env = clean_environment(**{"WORDLE_DATA_DIR": str(tmp_path), **settings})
        return refusal(wordle_app(env, "serve", "--port", "0", *arguments))

    return serve


def test_wrong_setting(serve):
    assert serve(WORDLE_LIMIT_ROOMS_PER_HOUR="many") == (
        "WORDLE_LIMIT_ROOMS_PER_HOUR must be a whole number from 1 to 999999999, not 'many'"
    )


@pytest.mark.parametrize(
    ("name", "url", "start"),
    [
        ("WORDLE_DATABASE_URL", "postgresql://me:hunter2@{}/db", ": the database can't be used"),
        ("REFLEX_REDIS_URL", "redis://:hunter2@{}", ": Redis can't be reached"),
        ("REFLEX_REDIS_URL", "redis://{}?pasword=hunter2", " has an option that Redis doesn't"),
    ],
)
def test_unreachable_service_is_named_without_its_password(serve, name, url, start):
    line = serve(**{name: url.format(f"127.0.0.1:{free_port()}")})
    assert line.startswith(name + start)
    assert "hunter2" not in line


def test_file_that_is_no_database(serve, tmp_path):
    (tmp_path / "wordle.db").write_text("Dear diary, " * 100)
    assert serve() == "WORDLE_DATA_DIR: the database can't be used: file is not a database"


def test_empty_answers_file(serve, tmp_path):
    (tmp_path / "words.txt").touch()
    assert serve(WORDLE_ANSWERS_FILE=str(tmp_path / "words.txt")).startswith("WORDLE_ANSWERS_FILE:")


def test_workers_need_redis(serve):
    assert serve("--workers", "2").startswith("--workers above 1 needs REFLEX_REDIS_URL")


def test_taken_port(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert serve("--port", port) == (
            f"Can't listen on 127.0.0.1 port {port}: Address already in use."
            " Choose another with --host or --port"
        )


def test_bad_host(serve):
    assert serve("--host", "localhost:3000") == (
        "--host must be an IP address or a name, with no port, not 'localhost:3000'"
    )


@pytest.mark.parametrize("host", ["", " ", "http://localhost", "a..b", "x" * 64, "é", "[::1]"])
def test_what_is_no_host_is_never_looked_up(host):
    with pytest.raises(SettingError, match="--host must be"):
        bind(host, 0)


@pytest.mark.parametrize(
    ("name", "value"),
    [("WORDLE_PUBLIC_URL", "example"), ("WORDLE_DATABASE_URL", "postgresql://127.0.0.1:{}/db")],
)
def test_reflex_run_gives_one_line_too(tmp_path, name, value):
    (tmp_path / "rxconfig.py").write_text((ROOT / "rxconfig.py").read_text())
    env = clean_environment(WORDLE_DATA_DIR=str(tmp_path), **{name: value.format(free_port())})
    command = [sys.executable, "-m", "reflex", "run"]
    done = subprocess.run(
        command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=60
    )
    assert refusal(done).startswith(name)
