"""A database that is hung, locked or behind a pooler, as players of a real server meet it."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing

from tests.hosting.helpers import FLOOD, NEVER_ANSWERS, complaints, fetch
from tests.hosting.test_faults import NOT_SAVED
from tests.support.client import Client
from tests.support.daemons import PgBouncer
from tests.support.server import Server


@asynccontextmanager
async def playing(server, count):
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(Client(server.url)) for _ in range(count)]
        for player in players:
            await player.open_game()
        yield players


async def all_guess(players, word):
    """Whether it was scored, for each."""
    return set(await asyncio.gather(*(player.guess(word) for player in players)))


async def test_while_postgresql_hangs_enter_is_answered_and_the_server_can_stop(postgres, tmp_path):
    with Server(tmp_path, WORDLE_DATABASE_URL=postgres.new_database()) as server:
        async with playing(server, 12) as players:
            assert await all_guess(players, "AAHED") == {True}
            with postgres.hung():
                health = asyncio.to_thread(fetch, f"{server.url}/health")
                scored, health = await asyncio.gather(all_guess(players, "ABACI"), health)
                assert (scored, health.status_code) == ({False}, 503)
                assert {(p.game["notice"]["text"], p.game["row"]) for p in players} == {
                    (NOT_SAVED, "ABACI")
                }
            assert await all_guess(players, "ZONED") == {True}
            with postgres.hung():
                for key in (*"YOKED", "ENTER"):
                    await players[0].press(key)
                await players[0].until(lambda: players[0].game["row"] == "YOKED")
                assert await asyncio.to_thread(server.stop) == 0
    assert set(server.sql("SELECT word FROM guesses")) == {("AAHED",), ("ZONED",)}
    assert "Traceback" not in server.log


async def test_while_sqlite_is_locked_every_enter_is_refused_and_pages_load(tmp_path):
    with Server(tmp_path) as server:
        async with playing(server, 31) as (reader, *players):
            with closing(sqlite3.connect(tmp_path / "data" / "wordle.db")) as other:
                other.execute("BEGIN IMMEDIATE")
                guessing = asyncio.create_task(all_guess(players, "AAHED"))
                await players[-1].until(lambda: players[-1].game["row"] == "AAHED")
                assert (await reader.open_game())["status"] == "playing"
                assert await guessing == {False}
                assert {player.game["notice"]["text"] for player in players} == {NOT_SAVED}
            assert await all_guess(players, "ABACI") == {True}
    assert server.sql("SELECT word, count(*) FROM guesses GROUP BY word") == [("ABACI", 30)]


async def test_pgbouncer_in_transaction_mode_loses_no_guess(postgres, tmp_path):
    with PgBouncer(postgres) as pooler:
        with Server(tmp_path, WORDLE_DATABASE_URL=pooler.new_database(), **FLOOD) as server:
            async with playing(server, 48) as players:
                for word in NEVER_ANSWERS:
                    assert await all_guess(players, word) == {True}
            assert server.command("backup", str(tmp_path / "backup")).returncode == 0
            assert server.command("restore", str(tmp_path / "backup"), "--replace").returncode == 0
        assert server.sql("SELECT count(*) FROM guesses") == [(240,)]
    assert complaints(server) == []
