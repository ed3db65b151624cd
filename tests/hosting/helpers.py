"""What the hosting tests share."""

import secrets
import subprocess
import sys
from contextlib import suppress

import httpx
import psutil

from tests.support.client import Client
from tests.support.server import Server

NEVER_ANSWERS = ("AAHED", "ABACI", "ZONED", "YOKED", "XYLEM")
"""Accepted guesses that can't win a game by chance."""
FLOOD = {"WORDLE_LIMIT_EVENTS_PER_SECOND": "100000"}
"""For a server whose clients type faster than people."""


def fetch(url: str, method: str = "GET", **headers: str) -> httpx.Response:
    return httpx.request(method, url, headers=headers, trust_env=False, timeout=20)


def wordle_app(env: dict[str, str], *arguments: object) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "wordle_app", *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)


def refusal(done: subprocess.CompletedProcess[str]) -> str:
    """The one line of a command that failed."""
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr.strip().removeprefix("Error: ")


def complaints(server: Server) -> list[str]:
    """The log, less what every start prints."""
    usual = (" is at ", "Building the front end", "Reflex needs Bun", "added ")
    return [line for line in server.log.splitlines() if line and not any(u in line for u in usual)]


def add_challenge(server: Server, word: str) -> str:
    """The path of a new challenge. Quicker than the command."""
    name = secrets.token_hex(8)
    statement = """
        INSERT INTO challenges (id, language, word, created_at) VALUES (:name, 'en', :word, 0)"""
    server.sql(statement, name=name, word=word)
    return f"/c/{name}"


def stored_guesses(server: Server, path: str) -> list[str]:
    """Everybody's guesses at a challenge."""
    statement = (
        "SELECT word FROM guesses JOIN games ON games.id = game_id"
        " WHERE puzzle = :puzzle ORDER BY game_id, turn"
    )
    return [word for (word,) in server.sql(statement, puzzle=path.replace("/c/", "challenge/"))]


def running(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def workers_of(server: Server) -> list[psutil.Process]:
    found = []
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            found += [child] if "--multiprocessing-fork" in child.cmdline() else []
    return found


async def start_race(server: Server, host: Client, guest: Client) -> str:
    """Seat both in a new room and begin its only round. Returns the answer."""
    guest.path = await host.create_room("Ada", round_count="1")
    assert await guest.watch_room() == "join"
    await guest.join_room("Bo")
    await host.until(lambda: len(host.state("room")["people"]) == 2)
    await host.send("room.start", browser=host.browser)
    for player in (host, guest):
        await player.phase("playing")
        await player.open_game()
    return server.sql("SELECT answer FROM rounds WHERE puzzle = :p", p=host.game["puzzle"])[0][0]


async def finish_race(host: Client, guest: Client, answer: str) -> None:
    """The guest sees the host miss, and then solves it first."""
    assert await host.guess("XYLEM")
    colours = host.game["marks"][0]
    await guest.until(lambda: guest.state("room")["rivals"][0]["cells"][:5] == colours)
    assert await guest.guess(answer)
    assert await host.guess(answer)
    for player in (host, guest):
        await player.phase("podium")
        scores = player.state("room")["scores"]
        assert [(score["place"], score["name"]) for score in scores] == [(1, "Bo"), (2, "Ada")]
