"""`wordle-app backup` and `restore` on running servers."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.hosting.helpers import add_challenge, complaints, refusal, wordle_app
from tests.store.test_backup import FULL
from tests.support.client import Client
from tests.support.server import Server, clean_environment, free_port


@pytest.fixture
def env(tmp_path):
    return clean_environment(WORDLE_DATA_DIR=str(tmp_path / "data"))


async def test_moving_a_live_server_from_sqlite_to_postgresql(tmp_path, postgres):
    file, future = tmp_path / "move.backup", "/daily/2026-01-09"
    with (
        Server(tmp_path) as old,
        Server(tmp_path, WORDLE_DATABASE_URL=postgres.new_database()) as new,
    ):
        path = add_challenge(old, "CRANE")
        async with Client(old.url, path) as player, Client(new.url) as onlooker:
            await player.open_game()
            assert await player.guess("SLATE")
            await onlooker.open_game()
            assert old.command("backup", str(file)).stdout.startswith("Saved 7 rows in")
            assert new.command("restore", str(file)).stdout == f"Restored 7 rows from {file}.\n"
        async with Client(new.url, path, player.secret) as moved, Client(new.url, path) as newcomer:
            assert (await moved.open_game())["guesses"] == ["SLATE"]
            assert await moved.guess("CRANE")
            assert moved.game["status"] == "won"
            await newcomer.open_game()
            assert await newcomer.guess("BRINE")

        # The deployment's secret came too, so a date that neither had dealt gets one word.
        for server in (old, new):
            async with Client(server.url, future) as visitor:
                await visitor.open_game()
        assert new.sql("SELECT word FROM dailies") == old.sql("SELECT word FROM dailies")

        assert refusal(new.command("restore", str(file))) == (
            "The database already holds players or challenges. To delete them, add --replace"
        )
        assert new.sql("SELECT count(*) FROM guesses") == [(3,)]
        assert new.command("restore", str(file), "--replace").returncode == 0
        assert new.sql("SELECT word FROM guesses") == [("SLATE",)]
    assert complaints(old) == complaints(new) == []


def test_a_backup_can_be_piped_in_by_a_user_who_cant_open_its_file(env):
    command = [sys.executable, "-m", "wordle_app", "restore", "-"]
    done = subprocess.run(command, env=env, input=FULL.read_bytes(), capture_output=True)
    assert done.stdout.endswith(b" rows from standard input.\n")
    with closing(sqlite3.connect(f"{env['WORDLE_DATA_DIR']}/wordle.db")) as restored:
        assert restored.execute("SELECT word FROM challenges").fetchall() == [("OTTER",)]


def test_a_mistyped_data_folder_is_not_backed_up(env, tmp_path):
    assert refusal(wordle_app(env, "backup", tmp_path / "file")) == (
        f"WORDLE_DATA_DIR: the database can't be used: there is no {tmp_path}/data/wordle.db"
    )
    assert list(tmp_path.iterdir()) == []


def test_an_unreachable_database_is_not_backed_up(env, tmp_path):
    env["WORDLE_DATABASE_URL"] = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/db"
    line = refusal(wordle_app(env, "backup", tmp_path / "file"))
    assert line.startswith("WORDLE_DATABASE_URL: the database can't be used")
    assert "hunter2" not in line
    assert list(tmp_path.iterdir()) == []


def test_a_foreign_file_makes_no_database(env, tmp_path):
    (file := tmp_path / "notes.txt").write_text("milk, eggs")
    assert refusal(wordle_app(env, "restore", file)) == (
        f"{file} isn't a wordle-app backup, or its start is damaged"
    )
    assert list(tmp_path.iterdir()) == [file]
