"""Two servers on one PostgreSQL and one Redis. Only the first trusts a proxy."""

import asyncio
import json
from contextlib import ExitStack

import pytest

from tests.hosting.helpers import complaints, fetch, finish_race, start_race
from tests.support.client import Client
from tests.support.daemons import Redis
from tests.support.server import Server

TOO_MANY = "Too many new {} from your network. Try again in an hour."


@pytest.fixture(scope="module")
def servers(folder, postgres):
    with Redis() as redis, ExitStack() as stack:
        settings = {
            "WORDLE_DATABASE_URL": postgres.new_database(),
            "REFLEX_REDIS_URL": redis.url,
            "WORDLE_LIMIT_PLAYERS_PER_HOUR": "4",
            "WORDLE_LIMIT_CHALLENGES_PER_HOUR": "2",
            "WORDLE_LIMIT_ROOMS_PER_HOUR": "2",
        }
        pair = Server(folder, WORDLE_PROXY_HOPS="1", **settings), Server(folder, **settings)
        for server in pair:
            server.launch()
            stack.callback(server.stop)
        yield [server.wait() for server in pair]
    assert [complaints(server) for server in pair] == [[], []]


@pytest.fixture(autouse=True)
def fresh_allowances(servers):
    servers[0].sql("DELETE FROM allowances")


async def make_challenge(client):
    """The new challenge's path, or why there is none."""
    outcome = await client.act("challenge.create", word="crane")
    if outcome["failed"]:
        return outcome["text"]
    return client.state("challenge")["link"].removeprefix(client.url)


async def challenge_from(server, forwarded_for):
    async with Client(server.url, headers={"X-Forwarded-For": forwarded_for}) as client:
        return await make_challenge(client)


def test_starting_together_migrates_once(servers):
    assert servers[0].sql("SELECT count(*) FROM alembic_version") == [(1,)]
    assert servers[0].sql("SELECT name FROM deployment") == [("secret",)]
    for server in servers:
        assert fetch(f"{server.url}/health").json() == {"database": True, "redis": True}


async def test_they_agree_on_the_daily_word(servers):
    async with Client(servers[0].url) as one, Client(servers[1].url) as two:
        await asyncio.gather(one.open_game(), two.open_game())
        [(word,)] = servers[0].sql("SELECT word FROM dailies")
        for player in (one, two):
            assert await player.guess(word)
            assert player.game["status"] == "won"


async def test_a_challenge_and_its_player_move_between_them(servers):
    async with Client(servers[0].url) as maker:
        path = await make_challenge(maker)
    async with Client(servers[1].url, path) as first:
        await first.open_game()
        assert await first.guess("SLATE")
    async with Client(servers[0].url, path, first.secret) as second:
        assert (await second.open_game())["guesses"] == ["SLATE"]
        assert await second.guess("CRANE")
        assert second.game["status"] == "won"


async def test_a_race_across_them(servers):
    async with Client(servers[0].url) as host, Client(servers[1].url) as guest:
        await finish_race(host, guest, await start_race(servers[0], host, guest))


async def test_the_limit_on_players_is_shared(servers):
    scored = []
    for server in servers * 3:
        async with Client(server.url, "/practice") as player:
            await player.open_game()
            scored.append(await player.guess("XYLEM"))
    assert scored == [True] * 4 + [False] * 2
    assert player.game["notice"]["text"] == TOO_MANY.format("players")


async def test_the_limit_on_rooms_is_shared(servers):
    for server in servers:
        async with Client(server.url) as host:
            await host.create_room("Ada")
    async with Client(servers[0].url) as host:
        assert (await host.act("room.create", nickname="Ada"))["text"] == TOO_MANY.format("rooms")


async def test_forwarded_for_is_ignored_with_no_trusted_proxy(servers):
    made = [await challenge_from(servers[1], f"127.0.1.{number}") for number in range(3)]
    assert [path[:3] for path in made[:2]] == ["/c/", "/c/"]
    assert made[2] == TOO_MANY.format("challenges")


async def test_a_trusted_proxy_names_the_address_and_the_client_cannot(servers):
    made = [await challenge_from(servers[0], f"127.0.1.{n}, 127.0.2.1") for n in range(3)]
    assert made[2] == TOO_MANY.format("challenges")
    assert (await challenge_from(servers[0], "127.0.2.2")).startswith("/c/")


async def test_a_client_cannot_announce_an_address_of_its_own(servers):
    made = []
    async with Client(servers[1].url) as client:
        for number in range(3):
            forged = {"asgi.scope": {"client": [f"127.0.1.{number}", 1]}}
            await client.socket.send_str(f"42/_event,{json.dumps(['connect', forged])}")
            made.append(await make_challenge(client))
    assert made[2] == TOO_MANY.format("challenges")
