"""The server's CPU for a letter, beside a bare Reflex handler's."""

import asyncio
from collections.abc import Awaitable, Callable

from benchmarks.common import baseline_server, cpu_seconds, game_server, report
from benchmarks.load import connect
from tests.support.client import ROOT_STATE, Client

TYPISTS = 200
TYPING_RATE = 500
"""Letters a second."""
TYPING_LAPS = 4

BARE_STATE = f"{ROOT_STATE}.benchmarks___baseline____bare_state"


def main() -> None:
    with game_server() as server, baseline_server() as (bare_port, bare_pid):
        pid = server.process.pid
        asyncio.run(_compare_letters(server.url, pid, f"http://127.0.0.1:{bare_port}", bare_pid))


async def _compare_letters(url: str, pid: int, bare_url: str, bare_pid: int) -> None:
    players = await connect(url, TYPISTS, game=True)
    bare = await connect(bare_url, TYPISTS, game=False)

    def echo(client: Client, letter: str) -> Awaitable[None]:
        return client.emit(client.event(f"{BARE_STATE}.echo", {"text": letter}))

    # In turns, so that a change in the machine's speed touches both alike.
    game_cpu = bare_cpu = 0.0
    for _ in range(TYPING_LAPS):
        game_cpu += await _typing_cpu(pid, players, Client.press)
        bare_cpu += await _typing_cpu(bare_pid, bare, echo)
        for player in players:
            await player.open_game()  # empties the row
    await asyncio.gather(*(client.close() for client in players + bare))
    letters = TYPING_LAPS * TYPISTS * 5
    figures = f"{1000 * game_cpu / letters:.2f} ms against {1000 * bare_cpu / letters:.2f} ms"
    report("CPU a letter, against a bare handler", f"{figures}: {game_cpu / bare_cpu:.2f}×", "1.5×")


async def _typing_cpu(
    pid: int, clients: list[Client], send: Callable[[Client, str], Awaitable[None]]
) -> float:
    before = cpu_seconds(pid)
    for letter in "WORDS":
        for client in clients:
            await send(client, letter)
            await asyncio.sleep(1 / TYPING_RATE)
    await asyncio.sleep(0.3)
    return cpu_seconds(pid) - before
