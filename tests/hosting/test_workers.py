"""`--workers 2`, and how a server ends."""

import asyncio
import signal
from contextlib import suppress

import psutil
import pytest

from tests.hosting.helpers import complaints, finish_race, running, start_race, workers_of
from tests.support.client import Client
from tests.support.daemons import Redis
from tests.support.server import Server, wait_until


@pytest.fixture(scope="module")
def redis():
    with Redis() as redis:
        yield redis


async def connect_to(worker, server):
    """A client of this worker: the others are paused while it connects."""
    others = [other for other in workers_of(server) if other != worker]
    for other in others:
        other.suspend()
    try:
        return await Client(server.url, "/practice").connect()
    finally:
        for other in others:
            other.resume()


def _newcomer(server, old, folder):
    """A new worker that has opened the database."""
    for worker in set(workers_of(server)) - set(old):
        with suppress(psutil.Error):
            if str(folder / "data" / "wordle.db") in (file.path for file in worker.open_files()):
                return worker
    return None


async def with_coach(player):
    """Play far enough that the server has started the coach's process."""
    await player.open_game()
    assert await player.guess("XYLEM")
    await player.send("hosted.ask_hint")
    await player.until(lambda: "left" in player.game["hint"], 60)


async def test_a_race_across_workers_then_sigterm(tmp_path, redis):
    with Server(tmp_path, "--workers", "2", REFLEX_REDIS_URL=redis.url) as server:
        host, guest = [await connect_to(worker, server) for worker in workers_of(server)]
        await finish_race(host, guest, await start_race(server, host, guest))
        family = psutil.Process(server.process.pid).children(recursive=True)
        assert await asyncio.to_thread(server.stop) == 0
        for player in (host, guest):
            await player.close()
    wait_until(lambda: not any(map(running, family)), "the workers to end")
    assert complaints(server) == []


async def test_a_dead_worker_is_replaced_and_a_killed_server_leaves_no_orphan(tmp_path, redis):
    with Server(tmp_path, "--workers", "2", REFLEX_REDIS_URL=redis.url) as server:
        first = workers_of(server)
        for worker in first:
            await (await connect_to(worker, server)).close()
        # The first replacement can't open the database, which must not stop the other worker.
        data = (tmp_path / "data").rename(tmp_path / "away")
        (tmp_path / "data").touch()
        first[0].kill()
        wait_until(lambda: "the database can't be used" in server.log, "a failed start")
        (tmp_path / "data").unlink()
        data.rename(tmp_path / "data")
        new = wait_until(lambda: _newcomer(server, first, tmp_path), "a new worker")
        assert running(first[1])
        assert "Traceback" not in server.log
        player = await connect_to(new, server)
        await with_coach(player)
        family = psutil.Process(server.process.pid).children(recursive=True)
        assert len(new.children()) == 1
        server.kill()
        await player.until(lambda: player.closed)
        await player.close()
        wait_until(lambda: not any(map(running, family)), "the workers to end")


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_one_worker_stops_cleanly_with_a_game_in_play(tmp_path, stop):
    with Server(tmp_path) as server:
        async with Client(server.url, "/practice") as player:
            await with_coach(player)
            [coach] = psutil.Process(server.process.pid).children()
            server.process.send_signal(stop)
            await player.until(lambda: player.closed)
        assert server.process.wait(20) == 0
    assert not running(coach)
    assert complaints(server) == []
    # Closed properly, SQLite folds its log into the one file.
    assert [file.name for file in (tmp_path / "data").iterdir()] == ["wordle.db"]


def test_sigterm_while_starting(tmp_path):
    server = Server(tmp_path)
    server.launch()
    try:
        wait_until((tmp_path / "data" / "wordle.db").exists, "the database")
    finally:
        status = server.stop()
    assert (status, complaints(server)) == (0, [])
