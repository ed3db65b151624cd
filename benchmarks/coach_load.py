"""The coach inside a server: its memory, and what it does to other players' Enter."""

import asyncio
import itertools
import random
import time
from contextlib import AsyncExitStack

from benchmarks.common import game_server, megabytes, report, spread
from tests.support.client import Client
from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.words import lexicon

AT_ONCE = 10
WAVES = 3
WORDS = ("WORDS", "CLUES", "GAMES", "TILES", "RULES")  # a repeat would be refused unsaved


def main() -> None:
    with game_server() as server:
        asyncio.run(_measure(server.url, server.process.pid))


async def _measure(url: str, pid: int) -> None:
    chance = random.Random(1)
    lengths = itertools.cycle(WORD_LENGTHS)
    async with AsyncExitStack() as stack:
        askers = []
        for length in itertools.islice(lengths, AT_ONCE * WAVES):
            client = Client(url, "/practice", practiceLength=str(length))
            askers.append(await stack.enter_async_context(client))
            game = await client.open_game()
            while game["status"] == "playing":
                await client.guess(chance.choice(lexicon(length).answers))
        before = megabytes(pid)
        other = await stack.enter_async_context(Client(url, "/practice"))
        await other.open_game()
        times: list[float] = []
        for wave in range(WAVES):
            analyses = asyncio.gather(*map(_analyse, askers[wave::WAVES]))
            while not analyses.done():
                times.append(await _enter(other))
            await analyses
        report(f"Enter while {AT_ONCE} analyses run", spread(times), "p95 100 ms")
        report("Memory added, all lengths used", f"{megabytes(pid) - before:.0f} MB", "250 MB")


async def _analyse(client: Client) -> None:
    await client.send("analysis.analyse", browser=client.browser, puzzle=client.game["puzzle"])
    await client.until(lambda: client.state("analysis")["rows"], 120)


async def _enter(player: Client) -> float:
    if player.game["status"] != "playing":
        await player.open_game(new=True)
    rows = len(player.game["guesses"])
    for letter in WORDS[rows]:
        await player.press(letter)
    await asyncio.sleep(0.2)  # keeps to the limit on events
    started = time.perf_counter()
    await player.press("ENTER", WORDS[rows])
    await player.until(lambda: len(player.game["guesses"]) > rows)
    return 1000 * (time.perf_counter() - started)
