"""Whatever is sent on a socket, the log stays empty and nobody's game changes."""

import importlib
import inspect
import json
import pkgutil
import uuid

import aiohttp
import pytest

import wordle_app.state
from tests.hosting.helpers import FLOOD, add_challenge, complaints, stored_guesses
from tests.support.client import ROOT_STATE, Client, state_name
from tests.support.server import Server

FORM = "__reflex_form_data__"
JUNK = [
    *(None, True, -1, 10**30, 1.5, float("nan")),
    *("", "x" * 3000, "\0", "\ud800", "/c/\0", "9999-99-99", "²"),
    *([], [None], [["a"]], {}, {"a": {}}),
    *({FORM: 5}, {FORM: [1]}, {FORM: [[[], 1]]}, {FORM: [["word"]]}),
]
FRAMES = [
    *("", "x", "b!", "0", "2", "4", "5", "9", "40", "42", "42[]", "49", "4{}", "44/_event,{}"),
    *("42/_event", "42/_event,", "42/_event,[", "42/_event,[]", "42/_event,{}", "42/_event,5"),
    *("42/_event,[5]", "42/_event,[[]]", '42/_event,["event"]', '42/_event,["unknown"]'),
    *('42/_event,["event",1,2,3]', '42/_event,["ping",1]', '42/_event,["client_error",{"a":1}]'),
    *('42/_event,["connect"]', '42/_event,["connect",{}]', '42/_event,["disconnect"]'),
    *('42/other,["event",{}]', "43/_event,1[]", '451-/_event,["event",{"_placeholder":true}]'),
    *("40/_event,5", "40/_event,{", "40/other,", f'42/_event,["event",{"9" * 5000}]'),
    *(f'42/_event,["event",{"[" * depth}{"]" * depth}]' for depth in (950, 7000)),
    *(b"", b"\x00\xff"),
]
QUERY = "EIO=4&transport=websocket"


def site_handlers():
    """The parameters of every handler of the site, by the name that `Client.send` takes."""
    found = {}
    for _, name, _ in pkgutil.iter_modules(wordle_app.state.__path__):
        module = importlib.import_module(f"wordle_app.state.{name}")
        state = getattr(module, f"{name.title().replace('_', '')}State", None)
        if state and name not in ("game", "embedded"):  # neither is on a page of the site
            for event, handler in state.event_handlers.items():
                if handler.fn.__module__.startswith("wordle_app."):
                    found[f"{name}.{event}"] = list(inspect.signature(handler.fn).parameters)[1:]
    assert {"hosted.enter", "room.remove", "account.erase"} < found.keys()
    return found


HANDLERS = site_handlers()  # Reflex can't define a State inside a test's event loop


@pytest.fixture(scope="module")
def server(folder, postgres):
    # PostgreSQL, because it refuses values that SQLite would store.
    with Server(folder, WORDLE_DATABASE_URL=postgres.new_database(), **FLOOD) as server:
        yield server


@pytest.fixture
async def player(server):
    """One guess into a game, which must afterwards be as it was, and playable."""
    logged = len(complaints(server))
    async with Client(server.url, add_challenge(server, "CRANE")) as player:
        await player.open_game()
        assert await player.guess("SLATE")
        yield player
        assert await player.guess("BRINE")
        assert player.game["guesses"] == stored_guesses(server, player.path) == ["SLATE", "BRINE"]
    assert complaints(server)[logged:] == []


async def settled(client):
    """Wait for everything sent so far: a tab's events are handled in order."""
    await client.send("room.go_to", form={"code": "ZZZZZZ"})
    await client.until(lambda: any(body.get("path") == "/race/ZZZZZZ" for body in _bodies(client)))
    client.events.clear()


def _bodies(client):
    return [body for _, body in client.events if isinstance(body, dict)]


async def test_malformed_frames(player):
    for frame in FRAMES:
        await (player.socket.send_bytes if type(frame) is bytes else player.socket.send_str)(frame)


async def test_malformed_events(player):
    name = f"{state_name('hosted')}.type_letter"
    for junk in JUNK:
        await player.emit(junk)
        await player.emit({"name": junk})
        await player.emit({"name": name, "payload": junk})
        await player.emit({"name": name, "router_data": junk})
        await player.emit({"name": name, junk if type(junk) is str else "token": junk})
        for key in ("pathname", "asPath", "query", "headers", "ip"):
            await player.emit({"name": name, "router_data": {key: junk}})
        for key in ("vars", "hashes"):
            await player.emit({"name": f"{ROOT_STATE}.hydrate_and_load", "payload": {key: junk}})
    await player.emit({"name": name, "router_data": {"pathname": "//[", "asPath": "//["}})


async def test_events_that_the_page_never_sends(player):
    play = state_name("play")
    for name, payload in {
        f"{play}.setvar": {"var_name": "status", "value": "won"},
        f"{play}.set_status": {"value": "won"},
        f"{play}._submit": {"word": "CRANE", "keystroke": ""},
        f"{play}.reset": {},
        f"{ROOT_STATE}.set_is_hydrated": {"value": []},
        f"{ROOT_STATE}.reflex___state____update_vars_internal_state.update_vars_internal": {
            "vars": {f"{play}.status": "won"}
        },
    }.items():
        await player.emit({"name": name, "payload": payload})
    await settled(player)
    assert (player.game["status"], player.game["answer"]) == ("playing", "")


async def test_junk_for_every_argument_of_every_handler(server, player):
    tables = ("games", "guesses", "challenges", "rooms")
    before = [server.sql(f"SELECT * FROM {table}") for table in tables]
    for handler, parameters in HANDLERS.items():
        await player.send(handler)
        await player.send(handler, unknown=1)
        for junk in JUNK if parameters else ():
            await player.send(handler, **dict.fromkeys(parameters, junk))
        await settled(player)
    assert [server.sql(f"SELECT * FROM {table}") for table in tables] == before


@pytest.mark.parametrize("place", ["challenge", "room"])
async def test_junk_in_one_field_of_a_good_event(server, player, place):
    async with Client(server.url, player.path) as other:
        if place == "room":
            await other.create_room("Ada")
        page = {"stream": "0" * 16, "acked": 0, "puzzle": "", "row": "", "guesses": []}
        page |= {"typedAhead": True, "newGame": False, "browser": other.browser}
        settings = ("guesses", "difficulty", "practiceLength", "practiceGuesses", "palette", "dark")
        options = ("length", "max_guesses", "difficulty", "round_count", "seconds")
        form = {"nickname": "Bo", "word": "CRANE", "code": "ABC234"}
        good = {"browser": other.browser, "page": page, "form": form, "mode": "daily"}
        good |= {"number": 1, "letter": "A", "seen": "", "puzzle": "daily/2026-01-31"}
        fields = {"page": list(page), "form": [*form, *options]}
        for handler, parameters in HANDLERS.items():
            if handler.startswith("room.") != (place == "room"):
                continue
            arguments = {name: good.get(name) for name in parameters}
            # Every handler reads `browser` with the same function.
            whole = handler in ("archive.load", "room.watch")
            fields["browser"] = [*other.browser, *settings] if whole else []
            for name in parameters:
                for junk in JUNK:
                    await other.send(handler, **{**arguments, name: junk})
                    for field in fields.get(name, ()):
                        await other.send(
                            handler, **{**arguments, name: {**good[name], field: junk}}
                        )
                    await settled(other)


@pytest.mark.parametrize(
    "address",
    [
        f"/_event/?{QUERY}",
        f"/_event/?{QUERY}&token=a_b",
        f"/_event/?{QUERY}&token=%00%ff",
        f"/_event/?{QUERY}&token={'a' * 5000}",
        f"/_event/?{QUERY}&token={'a' * 36}&sid=other",
        f"/_event/?{QUERY}&token={'a' * 36}&j=x",
        f"/_event/?EIO=3&transport=websocket&token={'a' * 36}",
        f"/_event/?EIO=4&transport=polling&token={'a' * 36}",
        f"/practice?{QUERY}&token={'a' * 36}",
    ],
    ids=range(9),
)
async def test_malformed_handshake_is_refused(server, player, address):
    async with aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(server.url + address)


async def test_junk_on_connecting(server, player):
    async with aiohttp.ClientSession() as session:
        for junk in JUNK:
            address = f"{server.url}/_event/?{QUERY}&token={uuid.uuid4()}"
            async with session.ws_connect(address, protocols=["0.0.1"]) as socket:
                await socket.send_str('42/_event,["event",{}]')
                await socket.send_str(
                    f"40/_event,{json.dumps({'event': junk, 'state_schema': junk})}"
                )
                while not (await socket.receive_str(timeout=20)).startswith("40/_event,"):
                    pass
