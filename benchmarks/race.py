"""How soon a guess reaches the rest of a full room."""

import asyncio
import time
from contextlib import AsyncExitStack

from benchmarks.common import game_server, report, spread
from tests.support.client import Client
from wordle_app.race.seating import CAPACITY

WORDS = ("WORDS", "CLUES", "GAMES")  # plurals, so never the answer


def main() -> None:
    with game_server() as server:
        asyncio.run(_race(server.url))


async def _race(url: str) -> None:
    async with AsyncExitStack() as stack:
        racers = [await stack.enter_async_context(Client(url)) for _ in range(CAPACITY)]
        path = await racers[0].create_room("Host", seconds="600")
        for number, racer in enumerate(racers[1:]):
            racer.path = path
            await racer.watch_room()
            await racer.join_room(f"Racer {number}")
        await racers[0].send("room.start", browser=racers[0].browser)
        for racer in racers:
            await racer.phase("playing")
            await racer.open_game()

        times, overheard, guesses = [], 0, 0
        for word in WORDS:
            for racer in racers:
                rivals = [other for other in racers if other is not racer]
                overheard += await _type(racer, word, rivals)
                guesses += 1
                started = time.perf_counter()
                await racer.press("ENTER", word)
                await asyncio.gather(*(_hears_of(other, guesses) for other in racers))
                times.append(1000 * (time.perf_counter() - started))
        report(f"A guess to the last of {CAPACITY - 1} rivals", spread(times), "p95 150 ms")
        report("Frames sent to rivals while one typed", str(overheard), "0")

        for racer in racers:
            await _type(racer, "TILES", [])
        started = time.perf_counter()
        await asyncio.gather(*(racer.press("ENTER", "TILES") for racer in racers))
        await asyncio.gather(*(_hears_of(racer, guesses + CAPACITY) for racer in racers))
        report(
            "All guess at once, until all have all",
            f"{1000 * (time.perf_counter() - started):.0f} ms",
        )


async def _type(racer: Client, word: str, rivals: list[Client]) -> int:
    """Type the word, and count the frames that rivals get meanwhile."""
    for rival in rivals:
        rival.frames = []
    for letter in word:
        await racer.press(letter)
    await racer.acknowledged()
    await asyncio.sleep(0.05)
    return sum(len(rival.frames or ()) for rival in rivals)


async def _hears_of(racer: Client, guesses: int) -> None:
    await racer.until(lambda: f"· {guesses} guess" in racer.state("room")["progress"])
