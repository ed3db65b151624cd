"""How soon a full group with a year of games opens, and how soon a result reaches all of it."""

import asyncio
import hashlib
import random
import time
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime, timedelta

from sqlalchemy import insert

from benchmarks.common import game_server, report, spread
from tests.support.client import Client
from tests.support.server import Server
from wordle_app.groups.joining import CAPACITY
from wordle_app.settings import read_settings
from wordle_app.store import groups, tables
from wordle_app.store.database import Database
from wordle_app.store.groups import Group

GROUP = Group("0123456789ab", "A full group", "en", "ACFH4679")
WORDS = ("WORDS", "CLUES", "GAMES", "TILES")  # plurals, so never the answer
DAYS = 365
SAMPLES = 20
"""So many members have yet to play today."""


def main() -> None:
    with game_server() as server:
        with closing(Database(read_settings(server.env).database_url)) as database:
            _fill(database)
        asyncio.run(_opening(server.url))
        asyncio.run(_results(server))


def _secret(player: int) -> str:
    return f"{player:064x}"


def _fill(database: Database) -> None:
    today, players = datetime.now(UTC).date(), range(1, CAPACITY + 1)
    same = {"mode": "daily", "language": "en", "answer": "APPLE", "max_guesses": 5}
    same |= {"difficulty": "normal", "status": "won", "hinted": False, "late": False}
    same |= {"counted": True, "started_at": 0, "finished_at": 0}
    with database.writing() as connection:
        groups.add(connection, GROUP)
        for player in players:
            device = hashlib.sha256(_secret(player).encode()).hexdigest()
            connection.execute(insert(tables.players), {"id": player, "created_at": 0})
            connection.execute(insert(tables.devices), {"secret_hash": device, "player_id": player})
            groups.add_member(connection, GROUP, player, f"Member {player}", 0)
        for back in reversed(range(DAYS)):
            puzzle = f"daily/{today - timedelta(back)}"
            games = [
                {"id": (DAYS - back) * CAPACITY + player, "player_id": player, "puzzle": puzzle}
                | {"guess_count": random.randint(3, 5), **same}
                for player in (players if back else players[SAMPLES:])
            ]
            guesses = [
                {"game_id": game["id"], "turn": turn, "word": word, "keystroke": "", "made_at": 0}
                for game in games
                for turn, word in enumerate([*WORDS[: game["guess_count"] - 1], "APPLE"], start=1)
            ]
            connection.execute(insert(tables.games), games)
            connection.execute(insert(tables.guesses), guesses)


async def _opening(url: str) -> None:
    """Nobody else is looking, so nothing is left from an earlier read."""
    for tab, name in (("day", "the group"), ("week", "its week"), ("month", "its month")):
        times = []
        for player in range(CAPACITY - SAMPLES, CAPACITY):
            async with Client(url, GROUP.path, _secret(player)) as member:
                started = time.perf_counter()
                await _open(member, tab)
                times.append(1000 * (time.perf_counter() - started))
        report(f"Opening {name}", spread(times), "150 ms" if tab == "day" else "")


async def _results(server: Server) -> None:
    async with AsyncExitStack() as stack:
        members = []
        for player in range(1, CAPACITY + 1):
            members.append(
                await stack.enter_async_context(Client(server.url, GROUP.path, _secret(player)))
            )
            await _open(members[-1], "day")
        times = []
        for player in range(1, SAMPLES + 1):
            async with Client(server.url, "/", _secret(player)) as game:
                await game.open_game()
                answer = server.sql("SELECT word FROM dailies")[0][0]
                for letter in answer:
                    await game.press(letter)
                await game.acknowledged()
                started = time.perf_counter()
                await game.press("ENTER", answer)
                await asyncio.gather(
                    *(_hears_of(each, CAPACITY - SAMPLES + player) for each in members)
                )
                times.append(1000 * (time.perf_counter() - started))
        report(f"A result to the last of {CAPACITY} members", spread(times), "300 ms")


async def _open(member: Client, tab: str) -> None:
    member.frames = None
    await member.send("group.watch", browser=member.browser, look={"tab": tab})
    await member.until(lambda: member.state("group").get("order" if tab == "day" else "ranks"))


async def _hears_of(member: Client, played: int) -> None:
    await member.until(lambda: member.state("group")["played"] == played)
