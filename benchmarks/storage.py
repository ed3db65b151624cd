"""How the database's work grows with the games that it holds."""

import asyncio
import hashlib
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any

from sqlalchemy import insert

from benchmarks.common import game_server, report, spread
from tests.support.client import Client
from wordle_app.settings import read_settings
from wordle_app.store import tables
from wordle_app.store.database import Database

SIZES = (100_000, 1_000_000)
GAMES_EACH = 50
VETERAN_GAMES = 10_000
VETERAN = 1
SAMPLES = 300


def main() -> None:
    with ExitStack() as stack:
        servers = [stack.enter_context(game_server()) for _ in SIZES]
        for server, size in zip(servers, SIZES, strict=True):
            _fill(Database(read_settings(server.env).database_url), size)
        asyncio.run(_measure([server.url for server in servers]))


def _secret(player: int) -> str:
    return f"{player:064x}"


def _fill(database: Database, size: int) -> None:
    """Half dailies and half practice, four guesses each, with every player's games scattered."""
    players = range(1, size // GAMES_EACH + 1)
    games = _games(size, players)
    tally: Counter[str] = Counter()
    with database.writing() as connection:
        connection.execute(insert(tables.players), [{"id": p, "created_at": 0} for p in players])
        hashes = (hashlib.sha256(_secret(player).encode()).hexdigest() for player in players)
        connection.execute(
            insert(tables.devices),
            [{"secret_hash": h, "player_id": p} for p, h in zip(players, hashes, strict=True)],
        )
        while batch := list(islice(games, 20_000)):
            connection.execute(insert(tables.games), batch)
            connection.exec_driver_sql(
                "INSERT INTO guesses VALUES (?, ?, ?, '0123456789abcdef:6', 0)",
                [
                    (game["id"], turn, word)
                    for game in batch
                    for turn, word in enumerate(("WORDS", "CLUES", "GAMES", "APPLE"), start=1)
                ],
            )
            tally.update(game["puzzle"] for game in batch if game["mode"] == "daily")
        connection.execute(
            insert(tables.tallies),
            [{"language": "en", "puzzle": p, "solved_in": 4, "games": n} for p, n in tally.items()],
        )
    with database.reading() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    database.close()


def _games(size: int, players: range) -> Iterator[dict[str, Any]]:
    today = datetime.now(UTC).date()
    same = {"language": "en", "answer": "APPLE", "max_guesses": 5, "difficulty": "normal"}
    same |= {"status": "won", "guess_count": 4, "hinted": False, "late": False, "counted": True}
    for number in range(size):
        lap, place = divmod(number, len(players))
        player, mode, puzzle = players[place], "practice", f"practice/{number:x}/0"
        if number % (size // VETERAN_GAMES) == 0:
            player = VETERAN
        elif lap % 2:
            mode, puzzle = "daily", f"daily/{today - timedelta((GAMES_EACH - lap + 1) // 2)}"
        ids = {"id": number + 1, "player_id": player, "mode": mode, "puzzle": puzzle}
        yield {**same, **ids, "started_at": 0, "finished_at": 0}


async def _measure(urls: list[str]) -> None:
    times: dict[tuple[str, int], list[float]] = defaultdict(list)

    @contextmanager
    def timed(name: str, size: int) -> Iterator[None]:
        started = time.perf_counter()
        yield
        times[name, size].append(1000 * (time.perf_counter() - started))

    chance = random.Random(1)
    chosen = [chance.sample(range(2, size // GAMES_EACH), SAMPLES) for size in SIZES]
    # In turns, so that a change in the machine's speed touches both sizes alike.
    for sample in range(SAMPLES):
        for url, size, players in zip(urls, SIZES, chosen, strict=True):
            async with Client(url, secret=_secret(players[sample])) as player:
                with timed("Load the daily", size):
                    await player.open_game()
                for letter in "WORDS":
                    await player.press(letter)
                await player.acknowledged()
                with timed("Guess", size):
                    await player.press("ENTER", "WORDS")
                    await player.acknowledged()
                with timed("Statistics", size):
                    await _statistics(player, "daily")
    for name in ("Load the daily", "Guess", "Statistics"):
        small, large = (statistics.median(times[name, size]) for size in SIZES)
        figure = f"{small:.1f} ms, then {large:.1f} ms: {large / small:.2f}×"
        report(f"{name}, 100,000 games and a million", figure, "1.5×")

    async with Client(urls[-1], secret=_secret(VETERAN)) as veteran:
        for _ in range(30):
            with timed("veteran", 0):
                await _statistics(veteran, "practice")
        played = veteran.state("statistics")["figures"][0]
    report(f"Statistics for a player with {played} games", spread(times["veteran", 0]), "100 ms")
    await _guess_during_downloads(urls[-1])


async def _guess_during_downloads(url: str) -> None:
    async def download() -> None:
        async with Client(url, "/data", _secret(VETERAN)) as tab:
            for _ in range(4):
                await tab.act("account.download")

    downloads, waits = asyncio.gather(download(), download()), []
    while not downloads.done():
        async with Client(url) as player:
            await player.open_game()
            started = time.perf_counter()
            await player.guess("WORDS")
            waits.append(1000 * (time.perf_counter() - started))
    await downloads
    figure = f"{spread(waits)}, slowest {max(waits):.0f} ms"
    report("A guess during eight downloads of it", figure, "200 ms")


async def _statistics(player: Client, mode: str) -> None:
    figures = player.state("statistics")
    figures.pop("figures", None)
    await player.send("statistics.load", browser=player.browser, mode=mode)
    await player.until(lambda: figures.get("figures"))
