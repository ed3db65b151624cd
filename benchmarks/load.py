"""Many socket clients playing whole games on one worker. `PLAYERS` sets how many."""

import asyncio
import contextlib
import gc
import os
import random
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

import uvloop

from benchmarks.common import cpu_seconds, game_server, megabytes, report, spread
from tests.support.client import Client
from tests.support.server import Server
from wordle_app.server.listener import allow_many_sockets
from wordle_app.words import lexicon

KEYS_EACH = 37.5
"""Enough for a game of five guesses, and the start of the next."""


@dataclass(frozen=True)
class Crowd:
    players: int
    key_seconds: float


FULL = Crowd(int(os.environ.get("PLAYERS", 5000)), 4)


@dataclass
class Tally:
    enters: list[float] = field(default_factory=list)
    keys: int = 0
    games: int = 0
    errors: int = 0


def main() -> None:
    with game_server() as server:
        put_load(server, FULL)


def put_load(server: Server, crowd: Crowd) -> None:
    allow_many_sockets()
    uvloop.run(_load(server.url, server.process.pid, crowd))


async def connect(url: str, count: int, *, game: bool) -> list[Client]:
    async def one(number: int) -> Client:
        client = Client(url, "/practice" if game and number % 2 else "/")
        client.frames = None
        await client.connect()
        if game:
            await client.open_game()
        return client

    clients = []
    for start in range(0, count, 50):
        clients += await asyncio.gather(*map(one, range(start, start + 50)))
    return clients


async def _load(url: str, pid: int, crowd: Crowd) -> None:
    players = await connect(url, crowd.players, game=True)
    gc.freeze()  # or the pauses of this process would be timed as the server's
    tally, started, cpu_before = Tally(), time.monotonic(), cpu_seconds(pid)
    play = asyncio.gather(
        *(
            _play(player, random.Random(seed), started, crowd.key_seconds, tally)
            for seed, player in enumerate(players)
        )
    )
    peak = 0.0
    while not play.done():
        peak = max(peak, megabytes(pid))
        await asyncio.wait([play], timeout=2)
    await play
    cpu = cpu_seconds(pid) - cpu_before
    busy = cpu / (time.monotonic() - started)
    await asyncio.gather(*(player.close() for player in players))
    report(
        f"{crowd.players:,} players, a key every {crowd.key_seconds:g} s",
        f"{tally.keys:,} keys, {tally.games:,} whole games",
    )
    report("Enter to reply", spread(tally.enters), "p95 100 ms")
    report("Errors", str(tally.errors), "0")
    report("Server memory at its peak", f"{peak:.0f} MB", "600 MB")
    report("Server CPU", f"{busy:.0%} of a core, {cpu / crowd.players:.4f} s a player")


def _keys(chance: random.Random) -> Iterator[tuple[str, str]]:
    for word in chance.sample(lexicon().answers, int(KEYS_EACH)):  # a repeat would be refused
        yield from ((key, word) for key in (*word, "ENTER"))


async def _play(
    player: Client, chance: random.Random, started: float, key_seconds: float, tally: Tally
) -> None:
    # Players begin at any moment within one word's time, so their Enters don't come in waves.
    due = started + chance.uniform(0, 6 * key_seconds)
    keys = _keys(chance)
    with contextlib.suppress(ConnectionError, TimeoutError):
        while due < started + KEYS_EACH * key_seconds:
            await asyncio.sleep(due - time.monotonic())
            due += key_seconds
            key, word = next(keys)
            rows, sent = len(player.game["guesses"]), time.perf_counter()
            await player.press(key, word)
            tally.keys += 1
            if key != "ENTER":
                continue  # the page doesn't wait for a letter either
            await player.acknowledged()
            tally.enters.append(1000 * (time.perf_counter() - sent))
            if len(player.game["guesses"]) != rows + 1:
                tally.errors += 1
                await player.open_game()  # empties the row, or every later word would fail too
            elif player.game["status"] != "playing":
                tally.games += 1
                player.path = "/practice"
                await player.open_game(new=True)
        return
    tally.errors += 1
