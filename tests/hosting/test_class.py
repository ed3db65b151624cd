"""A teacher's server: open to the room, with its own words, set up with relative paths."""

from contextlib import chdir

import pytest

from tests.hosting.helpers import complaints, fetch
from tests.support.client import Client
from tests.support.daemons import Redis
from tests.support.server import Server

WORDS = {"ZORBLE", "QUAXIL"}


@pytest.fixture(scope="module")
def server(folder):
    (folder / "words.csv").write_bytes("zorblé;Quaxil\r\n".encode("utf-16"))
    # With workers, which read the settings again from another folder.
    with Redis() as redis:
        server = Server(folder, "--host", "0.0.0.0", "--workers", "2", REFLEX_REDIS_URL=redis.url)
        server.env |= {"WORDLE_DATA_DIR": "year 5?/100%", "WORDLE_ANSWERS_FILE": "words.csv"}
        with chdir(folder), server:
            yield server
    assert complaints(server) == []


async def solve(player):
    for word in WORDS:
        if player.game["status"] == "playing":
            assert await player.guess(word)
    assert player.game["status"] == "won"
    return player.game["answer"]


def test_data_is_kept_privately_where_the_host_said(server, folder):
    assert (folder / "year 5?/100%/wordle.db").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("path", ["/", "/practice"])
async def test_another_address_reaches_it_and_is_dealt_the_hosts_words(server, path):
    url = f"http://127.0.0.2:{server.port}"
    assert f"ws://127.0.0.2:{server.port}" in fetch(url + path).headers["content-security-policy"]
    async with Client(url, path) as player:
        assert (await player.open_game())["length"] == 6
        assert await player.guess("PLANET")
        assert await solve(player) in WORDS


async def test_a_new_list_leaves_puzzles_already_dealt(server, folder):
    async with Client(server.url, "/daily/2026-01-05") as player:
        await player.open_game()
        word = await solve(player)
    (folder / "new.txt").write_text("blip\n")
    later = Server(folder, WORDLE_ANSWERS_FILE="new.txt")
    later.env["WORDLE_DATA_DIR"] = server.env["WORDLE_DATA_DIR"]
    with later:
        for day, answer in (("05", word), ("06", "BLIP")):
            async with Client(later.url, f"/daily/2026-01-{day}") as player:
                await player.open_game()
                assert await player.guess(answer)
                assert player.game["status"] == "won"
        with pytest.raises(OSError, match="Cannot connect"):  # this one was given no --host
            await Client(f"http://127.0.0.2:{later.port}").connect()
