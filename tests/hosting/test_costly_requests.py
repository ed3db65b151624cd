"""Downloads by the hundred, as they reach a real server."""

import asyncio
import sys

import pytest

from tests.hosting.helpers import FLOOD, complaints
from tests.support.client import Client
from tests.support.server import Server, wait_until

# Runs the server with exports that say when they begin, and last while a file exists.
SPY = """
import os, time
from wordle_app.cli import main
from wordle_app.players import account

export = account.export

def spy(*arguments):
    print("export", flush=True)
    while os.path.exists(os.environ["HOLD"]):
        time.sleep(0.01)
    return export(*arguments)

account.export = spy
main()
"""


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path, HOLD=str(tmp_path / "hold"), **FLOOD)
    server.program = [sys.executable, "-c", SPY]
    with server:
        yield server


async def test_downloads_hold_up_no_guess_and_are_dropped_with_their_socket(server, tmp_path):
    (tmp_path / "hold").touch()
    try:
        async with Client(server.url, "/data") as greedy, Client(server.url) as other:
            for ticket in range(400):
                await greedy.send("account.download", browser=greedy.browser, ticket=ticket)
            await asyncio.to_thread(wait_until, lambda: "export" in server.log, "the first export")
            await other.open_game()
            assert await other.guess("AAHED")
        # This waits for the device's turn, which only dropping the first export can give it.
        async with Client(server.url, "/data", greedy.secret) as again:
            download = asyncio.create_task(again.act("account.download"))
            await asyncio.to_thread(wait_until, lambda: server.log.count("export") > 1, "the next")
            (tmp_path / "hold").unlink()
            assert not (await download)["failed"]
    finally:
        (tmp_path / "hold").unlink(missing_ok=True)
    server.stop()
    assert complaints(server) == ["export", "export"]
