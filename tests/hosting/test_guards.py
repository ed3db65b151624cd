"""Origins, sizes and rates, and keeping players apart."""

import json
import uuid

import aiohttp
import pytest
import reflex as rx
from reflex.istate.manager.memory import StateManagerMemory

from tests.hosting.helpers import add_challenge, complaints, stored_guesses
from tests.support.client import Client, state_name
from tests.support.server import Server
from wordle_app.server.logs import DiscreetFormatter, log_handler_error
from wordle_app.server.tabs import ClosedTabs

PUBLIC_URL = "https://words.invalid"


@pytest.fixture(scope="module")
def server(folder):
    limits = {"WORDLE_LIMIT_MESSAGE_BYTES": "5000", "WORDLE_LIMIT_EVENTS_PER_SECOND": "10"}
    with Server(folder, WORDLE_PUBLIC_URL=PUBLIC_URL, **limits) as server:
        yield server
    assert complaints(server) == []


@pytest.mark.parametrize("origin", [PUBLIC_URL, "http://127.0.0.1:{port}"])
async def test_own_origin_may_connect(server, origin):
    async with Client(server.url, headers={"Origin": origin.format(port=server.port)}) as player:
        assert (await player.open_game())["status"] == "playing"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.invalid"},
        {"Origin": "https://words.invalid.elsewhere.invalid"},
        {"Origin": "http://words.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": ""},
        {"Origin": "http://[", "Host": "["},
    ],
    ids=lambda headers: headers["Origin"],
)
async def test_other_origins_may_not(server, headers):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await Client(server.url, headers=headers).connect()


async def test_a_message_over_the_limit_ends_the_connection(server):
    async with Client(server.url) as player:
        await player.send("hosted.type_letter", letter="x" * 4500)
        await player.open_game()
        await player.send("hosted.type_letter", letter="x" * 5000)
        await player.until(lambda: player.closed)
        assert player.socket.close_code == 1009


async def test_a_flood_is_refused_and_slows_nobody_else(server):
    async with Client(server.url) as flooder, Client(server.url) as bystander:
        await flooder.open_game()
        for _ in range(400):
            await flooder.press("BACKSPACE")
        await flooder.until(lambda: flooder.events and flooder.game["acked"] >= 98)
        assert flooder.events[0] == ("refused", "Too many requests. Slow down a little")
        await bystander.open_game()
        assert await bystander.guess("XYLEM")
        assert flooder.game["acked"] < 150
        assert len(flooder.events) < 5


async def test_joining_again_on_one_socket_earns_no_new_allowance(server):
    async with Client(server.url) as flooder:
        for _ in range(10):
            for frame in ('42/_event,["disconnect"]', "41/_event,", "40/_event,"):
                await flooder.socket.send_str(frame)
            for _ in range(30):
                await flooder.socket.send_str('42/_event,["ping"]')
        await flooder.until(lambda: "refused" in dict(flooder.events))


async def test_ids_give_no_way_into_another_players_game(server):
    path = add_challenge(server, "CRANE")
    async with Client(server.url, path) as owner, Client(server.url, "/practice") as practiser:
        await owner.open_game()
        assert await owner.guess("FJORD") and await owner.guess("CRANE")
        await practiser.open_game()
        assert await practiser.guess("XYLEM")
        before = server.sql("SELECT * FROM games")
        device, player_id = server.sql(
            "SELECT secret_hash, player_id FROM devices ORDER BY 2 DESC"
        )[0]
        for victim in (owner, practiser):
            puzzle, token = victim.game["puzzle"], _token(victim)
            async with Client(server.url, victim.path, secret=device) as thief:
                assert (await thief.open_game(puzzle=puzzle))["guesses"] == []
                browser = {**thief.browser, "device": device, "player": player_id}
                await thief.send("result.load", browser=browser, puzzle=puzzle)
                await thief.send("analysis.analyse", browser=browser, puzzle=puzzle)
                await thief.send("account.erase", browser=browser)
                give_up = {"name": f"{state_name('hosted')}.give_up", "token": token}
                await thief.emit({**give_up, "router_data": {"token": token}})
                for state in ("result", "analysis"):
                    await thief.until(lambda state=state: thief.state(state)["problem"])
                    assert thief.state(state)["problem"] == "Finish the game first."
                await thief.open_game()
                assert not any(word in "".join(thief.frames) for word in ("FJORD", "XYLEM"))
        assert server.sql("SELECT * FROM games") == before
        assert await practiser.guess("ABACI")
        assert stored_guesses(server, path) == ["FJORD", "CRANE"]


async def test_the_token_of_an_open_tab_gives_a_blank_one(server):
    async with Client(server.url) as owner, aiohttp.ClientSession() as session:
        address = f"{server.url}/_event/?token={_token(owner)}&EIO=4&transport=websocket"
        async with session.ws_connect(address) as socket:
            await socket.receive_str()
            await socket.send_str("40/_event,")
            kind, token = json.loads((await socket.receive_str()).partition(",")[2])
    assert kind == "new_token"
    assert uuid.UUID(token) != uuid.UUID(_token(owner))


def _token(client):
    return client.socket._response.url.query["token"]


async def test_visitors_who_never_guess_leave_no_rows(server):
    tables = ("players", "devices", "games", "allowances")
    before = [server.sql(f"SELECT * FROM {table}") for table in tables]
    for path in ("/", "/practice", add_challenge(server, "CRANE")):
        async with Client(server.url, path) as visitor:
            await visitor.send("statistics.load", browser=visitor.browser, mode="daily")
            await visitor.open_game()
            assert not await visitor.guess("QQQQQ")
    assert [server.sql(f"SELECT * FROM {table}") for table in tables] == before


async def test_only_the_latest_closed_tabs_keep_their_state():
    states = StateManagerMemory()
    tabs = ClosedTabs(states, most=2)
    for name in "abcde":
        await states.get_state(rx.BaseStateToken(ident=name, cls=rx.State))
    tabs.close("a")
    tabs.reopen("a")
    for name in "bcd":
        tabs.close(name)
    assert sorted(states.states) == ["a", "c", "d", "e"]
    await states.close()


def test_an_error_is_logged_without_its_message(caplog):
    word = "crane".upper()
    try:
        raise KeyError(word)
    except KeyError as error:
        log_handler_error(error)
        formatted = DiscreetFormatter().formatException((KeyError, error, error.__traceback__))
    for text in (caplog.text, formatted):
        assert "raise KeyError(word)" in text
        assert word not in text
