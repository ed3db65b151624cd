"""A player with no browser: it speaks to the server's socket as the page does."""

import asyncio
import json
import secrets
import uuid
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, Self

import aiohttp

ROOT_STATE = "reflex___state____state"


def state_name(module: str) -> str:
    """Reflex's name for the State in `wordle_app/state/<module>.py`."""
    return f"{ROOT_STATE}.wordle_app___state___{module}____{module}_state"


class Client:
    """Use as `async with Client(url, "/practice") as player`. Keywords are browser settings."""

    def __init__(
        self,
        url: str,
        path: str = "/",
        secret: str | None = None,
        headers: dict[str, str] | None = None,
        **preferences: str,
    ) -> None:
        self.url, self.path = url, path
        self.secret = secret or secrets.token_hex(32)
        self.headers = {"Origin": url, **(headers or {})}
        self.preferences = preferences
        self.vars: dict[str, dict[str, Any]] = defaultdict(dict)
        """What the server has sent, by State. Vars still at their defaults may be missing."""
        self.frames: list[str] | None = []
        """Every frame received. Set it to None to keep none."""
        self.events: list[tuple[str, Any]] = []
        """What came besides state: redirects, downloads and refusals."""
        self.closed = False
        self._changed = asyncio.Event()
        self._stream, self._keys = "", 0

    async def __aenter__(self) -> Self:
        return await self.connect()

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @property
    def browser(self) -> dict[str, str]:
        today = str(datetime.now(UTC).date())
        return {"secret": self.secret, "today": today, "path": self.path, **self.preferences}

    @property
    def game(self) -> dict[str, Any]:
        return self.state("hosted")

    def state(self, module: str) -> dict[str, Any]:
        return self.vars[state_name(module)]

    async def connect(self) -> Self:
        self._session = aiohttp.ClientSession()
        address = f"{self.url}/_event/?token={uuid.uuid4()}&EIO=4&transport=websocket"
        try:
            self.socket = await self._session.ws_connect(
                address, headers=self.headers, max_msg_size=0
            )
            await self.socket.receive()
        except BaseException:
            await self._session.close()
            raise
        self.closed = False
        self.vars.clear()
        boot = self.event(f"{ROOT_STATE}.hydrate_and_load", {})
        await self.socket.send_str(f"40/_event,{json.dumps({'event': boot})}")
        self._reader = asyncio.create_task(self._read())
        await self.until(lambda: self.vars[ROOT_STATE].get("is_hydrated"))
        return self

    async def close(self) -> None:
        await self.socket.close()
        await self._reader
        await self._session.close()

    async def send(self, handler: str, **payload: Any) -> None:
        """Send an event such as "room.start"."""
        module, _, name = handler.partition(".")
        await self.emit(self.event(f"{state_name(module)}.{name}", payload))

    async def act(self, handler: str, **form: Any) -> dict[str, Any]:
        """Send an action such as "hosted.give_up", and return its outcome's `text` and `failed`."""
        ticket = secrets.randbits(31)
        await self.send(handler, browser=self.browser, form=form, ticket=ticket)

        def outcome() -> dict[str, Any] | None:
            outcomes = (body for name, body in self.events if name == "_outcome")
            return next((each for each in outcomes if each["ticket"] == ticket), None)

        return await self.until(outcome)

    async def emit(self, event: Any) -> None:
        await self.socket.send_str(f"42/_event,{json.dumps(['event', event])}")

    async def until(self, condition: Callable[[], Any], seconds: float = 20) -> Any:
        async with asyncio.timeout(seconds):
            while not (value := condition()):
                if self.closed:
                    raise ConnectionError("The server closed the connection")
                self._changed.clear()
                await self._changed.wait()
        return value

    async def open_game(self, *, new: bool = False, puzzle: str = "") -> dict[str, Any]:
        """Load the game at `path`, as a page does. `new` is Play again."""
        self._stream, self._keys = secrets.token_hex(8), 0
        page = {"stream": self._stream, "acked": 0, "puzzle": puzzle, "row": "", "guesses": []}
        page |= {"typedAhead": True, "newGame": new, "browser": self.browser}
        await self.send("hosted.resume", page=page)
        await self.until(lambda: self.game.get("stream") == self._stream)
        return self.game

    async def press(self, key: str, seen: str = "") -> None:
        """Send a letter, "BACKSPACE" or "ENTER" without waiting."""
        self._keys += 1
        if key == "ENTER":
            await self.send(
                "hosted.enter", number=self._keys, seen=seen, puzzle=self.game["puzzle"]
            )
        elif key == "BACKSPACE":
            await self.send("hosted.backspace", number=self._keys)
        else:
            await self.send("hosted.type_letter", number=self._keys, letter=key)

    async def acknowledged(self) -> None:
        await self.until(lambda: self.game["acked"] == self._keys)

    async def guess(self, word: str) -> bool:
        """Type the word in place of whatever is in the row, and press Enter. True if it scored."""
        before = len(self.game["guesses"])
        for key in ["BACKSPACE"] * len(self.game["row"]) + list(word):
            await self.press(key)
        await self.press("ENTER", word)
        await self.acknowledged()
        return word in self.game["guesses"][before:]

    async def create_room(self, nickname: str, **options: str) -> str:
        """Make a room and go to it. Returns its path."""
        self.events.clear()
        outcome = await self.act("room.create", nickname=nickname, **options)
        assert not outcome["failed"], outcome["text"]
        self.path = self.events[-1][1]["path"]
        await self.watch_room()
        return self.path

    async def watch_room(self) -> str:
        """Open the room at `path`, and return its phase."""
        await self.send("room.watch", browser=self.browser)
        room = self.state("room")
        await self.until(lambda: room["path"] == self.path and room["phase"] != "loading")
        return room["phase"]

    async def join_room(self, nickname: str) -> None:
        await self.send("room.join", browser=self.browser, form={"nickname": nickname})
        await self.until(lambda: self.state("room")["seat"])

    async def phase(self, *wanted: str, seconds: float = 20) -> None:
        await self.until(lambda: self.state("room")["phase"] in wanted, seconds)

    def event(self, name: str, payload: dict[str, Any]) -> dict[str, Any]:
        route = {"pathname": self.path, "asPath": self.path}
        return {"name": name, "payload": payload, "router_data": route}

    async def _read(self) -> None:
        try:
            async for message in self.socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    await self._take(message.data)
        except (ConnectionError, aiohttp.ClientError):
            pass
        finally:
            self.closed = True
            self._changed.set()

    async def _take(self, frame: str) -> None:
        if frame == "2":
            await self.socket.send_str("3")
            return
        if self.frames is not None:
            self.frames.append(frame)
        if frame.startswith("42"):
            kind, body = json.loads(frame.partition(",")[2])
            if kind != "event":
                self.events.append((kind, body))
            else:
                for name, values in body.get("delta", {}).items():
                    self.vars[name] |= {k.removesuffix("_rx_state_"): v for k, v in values.items()}
                self.events += [(e["name"], e["payload"]) for e in body.get("events", [])]
        self._changed.set()
