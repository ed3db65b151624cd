"""Faults with games in play: what was shown is stored, once, and play goes on."""

import asyncio
import hashlib
import resource
import secrets
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.hosting.helpers import (
    FLOOD,
    NEVER_ANSWERS,
    add_challenge,
    complaints,
    fetch,
    finish_race,
    start_race,
    stored_guesses,
)
from tests.support.client import Client
from tests.support.daemons import Postgres, Redis
from tests.support.server import Server, wait_until
from tests.support.wire import Wire

NOT_SAVED = "Couldn't save that guess, so no turn was used. Try again"


class Player:
    """Plays practice games without a pause, trying again whatever goes wrong."""

    def __init__(self, url):
        self.url, self.secret = url, secrets.token_hex(32)
        self.shown = {}
        """The guesses whose colours it has seen, by puzzle."""
        self.setbacks = []
        self.stopping = False

    @property
    def count(self):
        return sum(map(len, list(self.shown.values())))

    async def run(self):
        while not self.stopping:
            try:
                async with Client(self.url, "/practice", self.secret) as client:
                    await self._play(client)
            except (OSError, aiohttp.ClientError):
                self.setbacks.append("no game")
                await asyncio.sleep(0.05)

    async def _play(self, client):
        while not self.stopping:
            game = await asyncio.wait_for(client.open_game(new=True), 2)
            while self._look(game) and not self.stopping:
                if not await client.guess(NEVER_ANSWERS[len(game["guesses"])]):
                    self.setbacks.append(game["notice"]["text"])
                    await asyncio.sleep(0.05)

    def _look(self, game):
        earlier = self.shown.get(game["puzzle"], [])
        assert game["guesses"][: len(earlier)] == earlier
        if game["guesses"]:
            self.shown[game["puzzle"]] = game["guesses"]
        return game["status"] == "playing"


async def until(condition, what):
    await asyncio.to_thread(wait_until, condition, what)


async def progress(players):
    goals = [(player, player.count + 6) for player in players]
    await until(lambda: all(player.count >= goal for player, goal in goals), "more guesses")


@asynccontextmanager
async def games_in_play(server):
    players = [Player(server.url) for _ in range(4)]
    async with asyncio.TaskGroup() as tasks:
        for player in players:
            tasks.create_task(player.run())
        await progress(players)
        yield players
        await progress(players)
        for player in players:
            player.stopping = True
    for player in players:
        check_stored(server, player)
    private = {answer for (answer,) in server.sql("SELECT answer FROM games")} - {"ERROR"}
    private |= {*NEVER_ANSWERS, *(player.secret for player in players)}
    assert [text for text in (*private, "Traceback") if text in server.log.split()] == []


def check_stored(server, player):
    stored = {}
    for puzzle, word, guess_count in server.sql(
        "SELECT puzzle, word, guess_count FROM devices JOIN games USING (player_id)"
        " JOIN guesses ON game_id = games.id WHERE secret_hash = :device ORDER BY game_id, turn",
        device=hashlib.sha256(player.secret.encode()).hexdigest(),
    ):
        stored.setdefault(puzzle, (guess_count, []))[1].append(word)
    for count, words in stored.values():
        assert words == list(NEVER_ANSWERS[:count])
    for puzzle, words in player.shown.items():
        assert stored[puzzle][1][: len(words)] == words


@pytest.fixture(scope="module")
def on_sqlite(folder):
    with Server(folder, **FLOOD) as server:
        yield server


@pytest.fixture(scope="module")
def services():
    with Postgres() as postgres, Redis() as redis:
        yield postgres, redis


@pytest.fixture(scope="module")
def on_postgres(folder, services):
    postgres, redis = services
    settings = {"WORDLE_DATABASE_URL": postgres.new_database(), "REFLEX_REDIS_URL": redis.url}
    with Server(folder, **settings, **FLOOD) as one, Server(folder, **settings) as two:
        yield one, two


async def test_killing_the_server(on_sqlite):
    async with games_in_play(on_sqlite) as players:
        on_sqlite.kill()
        await asyncio.to_thread(on_sqlite.start)
    assert all(player.setbacks for player in players)


async def test_a_guess_resent_after_its_server_died_counts_once(on_postgres):
    one, two = on_postgres
    path = add_challenge(one, "CRANE")
    async with Client(one.url, path) as before:
        game = await before.open_game()
        assert await before.guess("SLATE")
    # As if no reply had come: the page reports the board as it was, and resends every key.
    page = {
        "stream": game["stream"],
        "acked": 0,
        "puzzle": game["puzzle"],
        "row": "",
        "guesses": [],
    }
    async with Client(two.url, path, before.secret) as after:
        await after.send("hosted.resume", page={**page, "browser": after.browser})
        await after.until(lambda: after.game["stream"])
        await after.guess("SLATE")
        assert (after.game["guesses"], after.game["row"]) == (["SLATE"], "")
    assert stored_guesses(one, path) == ["SLATE"]


@pytest.mark.parametrize("fault", ["full", "unwritable"])
async def test_sqlite_file_takes_no_more(on_sqlite, folder, fault):
    # A limit on file size binds root too. One page leaves room for the log, but for no commit.
    usual = resource.prlimit(on_sqlite.process.pid, resource.RLIMIT_FSIZE)
    async with games_in_play(on_sqlite) as players:
        size = (folder / "data" / "wordle.db").stat().st_size if fault == "full" else 4096
        resource.prlimit(on_sqlite.process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
        try:
            await until(lambda: all(player.setbacks for player in players), "refusals")
        finally:
            resource.prlimit(on_sqlite.process.pid, resource.RLIMIT_FSIZE, usual)
    assert NOT_SAVED in {text for player in players for text in player.setbacks}
    assert "The database failed: disk I/O error" in on_sqlite.log
    assert on_sqlite.sql("PRAGMA integrity_check") == [("ok",)]


async def test_a_guest_stands_in_while_the_hosts_link_is_silent(tmp_path):
    # Socket.IO's own pings are given too long to be what notices.
    with Server(tmp_path, REFLEX_SOCKET_TIMEOUT="600") as server, Wire(server.port) as wire:
        async with Client(wire.url) as host, Client(server.url) as guest:
            guest.path = await host.create_room("Ada")
            await guest.watch_room()
            await guest.join_room("Bo")
            assert not guest.state("room")["is_host"]
            wire.drops_up = wire.drops_down = True
            await guest.until(lambda: guest.state("room")["is_host"], 60)
            wire.cut()


async def test_restarting_postgresql(on_postgres, services):
    server, postgres = on_postgres[0], services[0]
    async with games_in_play(server) as players:
        await asyncio.to_thread(postgres.stop)
        try:
            await until(lambda: all(player.setbacks for player in players), "refusals")
            health = await asyncio.to_thread(fetch, f"{server.url}/health")
        finally:
            await asyncio.to_thread(postgres.start)
    assert (health.status_code, health.json()["database"]) == (503, False)
    assert fetch(f"{server.url}/health").status_code == 200
    assert NOT_SAVED in {text for player in players for text in player.setbacks}
    assert 0 < len(complaints(server)) < 20


async def test_restarting_redis(on_postgres, services):
    (one, two), redis = on_postgres, services[1]

    def reported(connected):
        report = {"database": True, "redis": connected}
        return all(fetch(f"{server.url}/health").json() == report for server in on_postgres)

    async with Client(one.url) as host, Client(two.url) as guest:
        answer = await start_race(one, host, guest)
        async with games_in_play(one) as players:
            await asyncio.to_thread(redis.stop)
            try:
                await until(lambda: reported(False), "the outage")
                assert await guest.guess("ABACI")
                colours = guest.game["marks"][0]
                await host.until(lambda: host.state("room")["rivals"][0]["cells"][:5] == colours)
            finally:
                await asyncio.to_thread(redis.start)
            await until(lambda: reported(True), "Redis")
        assert [player.setbacks for player in players] == [[]] * 4
        await finish_race(host, guest, answer)


async def test_a_race_outlives_a_restart_of_postgresql(on_postgres, services):
    (one, two), postgres = on_postgres, services[0]
    async with Client(one.url) as host, Client(two.url) as guest:
        answer = await start_race(one, host, guest)
        await asyncio.to_thread(postgres.stop)
        try:
            assert not await host.guess("XYLEM")
        finally:
            await asyncio.to_thread(postgres.start)
        await finish_race(host, guest, answer)
