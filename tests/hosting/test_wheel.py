"""The wheel, built from a copy of the checkout and installed away from it."""

import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from contextlib import chdir

import pytest
from playwright.sync_api import expect

from tests.hosting.helpers import complaints, fetch
from tests.support.browser import Board, chromium
from tests.support.client import Client
from tests.support.reflex_run import host_app
from tests.support.server import ROOT, Server, clean_environment

FOLDERS = {
    "wordle_app": "wordle_app",
    "assets": "wordle_app/project/assets",
    "reflex.lock": "wordle_app/project/reflex.lock",
}
FILES = (".gitignore", "LICENSE", "README.md", "pyproject.toml", "requirements.txt")


@pytest.fixture(scope="module")
def wheel(folder):
    source = folder / "source"
    for name in FOLDERS:
        shutil.copytree(
            ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", "external")
        )
    for name in FILES:
        shutil.copy(ROOT / name, source)
    (source / "assets/external").mkdir()  # as `reflex run` leaves it
    (source / "assets/external/echo.jsx").touch()
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", folder, source]
    subprocess.run(build, check=True, cwd=folder)
    shutil.rmtree(source)
    return next(folder.glob("*.whl"))


def test_it_holds_every_file_of_the_game_and_no_other(wheel):
    expected = {
        f"{inside}/{file.relative_to(ROOT / name)}"
        for name, inside in FOLDERS.items()
        for file in (ROOT / name).rglob("*")
        if file.is_file() and not {"__pycache__", "external"} & set(file.relative_to(ROOT).parts)
    }
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert names == expected
    assert names > {
        "wordle_app/project/assets/icon.svg",
        "wordle_app/project/reflex.lock/bun.lock",
        "wordle_app/components/web/echo.jsx",
        "wordle_app/components/web/game.css",
        "wordle_app/store/migrations/versions/0001_games.py",
        "wordle_app/words/data/en/answers-5.txt",
    }


@pytest.fixture(scope="module")
def home(wheel, folder):
    """A virtual environment with the wheel installed."""
    home = folder / "venv"
    venv.create(home)
    install = ["--python", home / "bin/python", "install", "--no-deps", "--no-index", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, env=away(), cwd=folder)
    # Borrows the dependencies. The .pth file there that leads to the checkout isn't followed.
    [packages] = home.glob("lib/python*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return home


def away():
    return {name: value for name, value in clean_environment().items() if name != "PYTHONPATH"}


def test_installed_it_runs_the_example(home, folder):
    def begin(name):
        page = browser.new_page(reduced_motion="reduce")
        page.goto(url)
        expect(page.get_by_role("button", name="Begin")).to_be_enabled()
        page.get_by_placeholder("Your name").fill(name)
        page.get_by_role("button", name="Begin").click()
        return Board(page).ready()

    example = host_app(ROOT / "examples/vocabulary", folder / "app", away(), home / "bin/python")
    with example as url, chromium() as browser:
        ann = begin("Ann")
        ann.guess("tower", "otter")
        expect(ann.page.get_by_role("listitem")).to_have_text(["otter: found in 2"])
        ann.page.get_by_role("button", name="Next").click()
        expect(ann.rows.first.locator("[data-tile]")).to_have_count(8)
        ann.guess("squirrel")
        expect(begin("Bo").rows.first.locator("[data-tile]")).to_have_count(5)
        begin("Ann").shows("SQUIRREL")
    assert "Traceback" not in (folder / "app/log").read_text()


async def test_installed_it_serves_todays_daily_from_the_first_releases_database(home, folder):
    (folder / "data").mkdir()
    shutil.copy(ROOT / "tests/fixtures/schema-0002.db", folder / "data/wordle.db")
    server = Server(folder)
    del server.env["PYTHONPATH"]
    with chdir(folder), server.log_file.open("w") as log:
        command = [home / "bin/wordle-app", "serve", "--port", str(server.port)]
        server.process = subprocess.Popen(command, env=server.env, stdout=log, stderr=log)
    try:
        server.wait()
        assert "data-game" in fetch(server.url).text
        assert fetch(f"{server.url}/icon.svg").content == (ROOT / "assets/icon.svg").read_bytes()
        async with Client(server.url) as player:
            await player.open_game()
            today = player.game["puzzle"].removeprefix("daily/")
            [(word,)] = server.sql("SELECT word FROM dailies WHERE day = :day", day=today)
            assert await player.guess(word)
            assert player.game["status"] == "won"
    finally:
        status = server.stop()
    assert (status, complaints(server)) == (0, [])
