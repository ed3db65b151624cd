"""A group whose members are on two servers."""

from contextlib import AsyncExitStack, ExitStack

import pytest

from tests.hosting.helpers import complaints
from tests.support.client import Client
from tests.support.daemons import Redis
from tests.support.server import Server


@pytest.fixture
def servers(tmp_path):
    with Redis() as redis, ExitStack() as stack:
        pair = [Server(tmp_path, REFLEX_REDIS_URL=redis.url) for _ in range(2)]
        for server in pair:
            server.launch()
            stack.callback(server.stop)
        yield [server.wait() for server in pair]
    assert [complaints(server) for server in pair] == [[], []]


async def open_group(client, path):
    client.path = path
    await client.send("group.watch", browser=client.browser, look={"tab": "day"})
    await client.until(lambda: client.state("group").get("order"))
    return client.state("group")


def table(group):
    lines = group["lines"] | group["newer"]
    return {lines[str(id_)]["name"]: lines[str(id_)] for id_ in group["order"]}


async def test_guesses_and_removals_cross_servers_and_letters_wait(servers):
    here, there = (server.url for server in servers)
    async with AsyncExitStack() as stack:
        ann, bo = [await stack.enter_async_context(Client(url)) for url in (here, there)]
        await ann.act("groups.create", **{"group-name": "Us", "nickname": "Ann"})
        path = f"/g/{servers[0].sql('SELECT id FROM groups')[0][0]}"
        anns = await open_group(ann, path)
        bo.path = f"/g/{anns['invitation']}"
        await bo.act("groups.join", nickname="Bo")
        bos = await open_group(bo, path)
        await ann.until(lambda: anns["revision"] and "Bo" in table(anns))

        game = await stack.enter_async_context(Client(there, secret=bo.secret))
        await game.open_game()
        await game.guess("WORDS")
        await ann.until(lambda: table(anns)["Bo"]["marks"])
        assert list(anns["newer"]) == [str(bos["member"])]
        await game.guess(answer := servers[0].sql("SELECT answer FROM games")[0][0])
        await ann.until(lambda: table(anns)["Bo"]["status"] == "won")
        await bo.until(lambda: table(bos)["Bo"]["words"] == ["WORDS", answer])
        assert not any(f'"{word}"' in "".join(ann.frames) for word in ("WORDS", answer))

        await ann.act("members.remove", member=bos["member"])
        await bo.until(lambda: (bos["phase"], bos["name"], bos["lines"]) == ("closed", "", {}))
