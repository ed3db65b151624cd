"""A loopback relay that can delay, drop or cut a server's traffic."""

import asyncio
import threading
from math import inf
from typing import Self


class Wire:
    """Open `url` in place of the server's own."""

    def __init__(self, port: int, round_trip: float = 0.0, bytes_per_second: float = inf) -> None:
        self.bytes_per_second = bytes_per_second
        """In each direction, shared by all connections."""
        self._busy_until = {"drops_up": 0.0, "drops_down": 0.0}
        self.round_trip = round_trip
        self.drops_up = False
        """With `drops_down`: traffic in that direction vanishes, though the sockets stay open."""
        self.drops_down = False
        self.refuses = False
        self.target = port
        self._writers: set[asyncio.StreamWriter] = set()
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_: object) -> None:
        self.cut()
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def cut(self) -> None:
        """Close every connection, and refuse new ones until `mend`."""
        self.refuses = True

        async def close() -> None:
            for writer in list(self._writers):
                writer.transport.abort()

        asyncio.run_coroutine_threadsafe(close(), self._loop).result()

    def mend(self) -> None:
        """Carry new connections. One that has lost data stays silent, as over a changed network."""
        self.refuses = self.drops_up = self.drops_down = False

    async def _run(self) -> None:
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        self._ready.set()
        await self._stop.wait()
        server.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            if not self.refuses:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
                await asyncio.gather(
                    self._carry(reader, far_writer, "drops_up"),
                    self._carry(far_reader, writer, "drops_down"),
                )
        except (OSError, asyncio.CancelledError):
            pass
        finally:
            writer.transport.abort()

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, switch: str
    ) -> None:
        self._writers.add(writer)
        queue: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, data = await queue.get()
                await asyncio.sleep(due - self._loop.time())
                if not data or writer.is_closing():
                    return
                writer.write(data)

        delivery = asyncio.create_task(deliver())
        broken = False
        try:
            while data := await reader.read(65_536):
                broken = broken or getattr(self, switch)
                if not broken:
                    begun = max(self._loop.time(), self._busy_until[switch])
                    self._busy_until[switch] = sent = begun + len(data) / self.bytes_per_second
                    queue.put_nowait((sent + self.round_trip / 2, data))
        finally:
            queue.put_nowait((0, b""))
            await delivery
            self._writers.discard(writer)
            writer.close()
