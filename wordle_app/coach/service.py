"""The coach for a server: the work is done in another process, so play never waits for it."""

import asyncio
import contextlib
import hashlib
import os
import pickle
import subprocess
import sys
import threading
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from wordle_app.coach.report import Hint, Report
from wordle_app.rules.boards import AnyGame
from wordle_app.words import WordList

IDLE_POLL_SECONDS = 0.25

Answers = WordList | tuple[str, ...] | None

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class CoachError(Exception):
    """The coach couldn't answer. Asking again may work."""


class CoachBusy(CoachError):
    """Too many requests are waiting."""


class Coach:
    """Answers requests in turn from one worker process, which starts with the first of them.

    Any event loop may call it. A game that can't be analysed raises ValueError.
    """

    def __init__(self, max_waiting: int = 32, cache_size: int = 256, timeout: float = 60) -> None:
        self._max_waiting = max_waiting
        self._requests = 0
        self._cache_size = cache_size
        self._timeout = timeout
        self._cache: OrderedDict[bytes, Report | Hint] = OrderedDict()
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        # One thread does all the talking and reads every reply, whether or not its caller is
        # still waiting, so a cancelled caller can't leave its reply for the next one.
        self._courier = ThreadPoolExecutor(max_workers=1, thread_name_prefix="coach")

    @property
    def pid(self) -> int | None:
        """The worker's process id, once there is one."""
        process = self._process
        return process.pid if process else None

    async def idle(self) -> None:
        """Wait until nobody else is asking. Work that nobody asked for goes after this."""
        while self._requests:
            await asyncio.sleep(IDLE_POLL_SECONDS)

    async def analyse(self, game: AnyGame, answers: Answers = None) -> Report:
        """The report on `game`. `answers` is the list that it was dealt from."""
        return await self._ask("analyse", game, answers)

    async def hint(self, game: AnyGame, answers: Answers = None) -> Hint:
        """Help with the next guess in `game`."""
        return await self._ask("hint", game, answers)

    def close(self) -> None:
        """Stop the worker for good. Callers that are still waiting get a CoachError."""
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._courier.shutdown()
        self._discard_worker()

    async def _ask(self, task: str, game: AnyGame, answers: Answers) -> Any:
        language = "en"
        if isinstance(answers, WordList):
            length = len(game.answer.partition(" ")[0])
            language, answers = answers.language, answers.own_answers(length)
        # A digest, so that the cache doesn't keep hosts' word lists alive.
        key = hashlib.sha256(f"{task} {game} {answers} {language}".encode()).digest()
        if cached := self._cached(key):
            return cached
        request = pickle.dumps((task, game, answers, language))
        with self._lock:
            self._check_open()
            if self._requests > self._max_waiting:
                raise CoachBusy("The coach is busy. Try again in a moment")
            self._requests += 1
            future = self._courier.submit(self._fetch, key, request)
        future.add_done_callback(lambda _: self._leave())
        return await asyncio.wrap_future(future)

    def _leave(self) -> None:
        with self._lock:
            self._requests -= 1

    def _cached(self, key: bytes) -> Report | Hint | None:
        with self._lock:
            if key in self._cache:
                self._cache.move_to_end(key)
            return self._cache.get(key)

    def _fetch(self, key: bytes, request: bytes) -> Report | Hint:
        # The same request may have been ahead of this one in the queue.
        reply = self._cached(key) or self._exchange(request)
        if isinstance(reply, ValueError):
            raise reply
        if isinstance(reply, Exception):
            raise CoachError("The coach couldn't work that out") from reply
        with self._lock:
            self._cache[key] = reply
            while len(self._cache) > self._cache_size:
                self._cache.popitem(last=False)
        return reply

    def _exchange(self, request: bytes) -> Report | Hint | Exception:
        process = self._worker()
        assert process.stdin and process.stdout
        watchdog = threading.Timer(self._timeout, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            process.stdin.write(request)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._discard_worker()
            raise CoachError("The coach stopped before it could answer") from error
        finally:
            watchdog.cancel()

    def _worker(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is not None:
            self._discard_worker()
        with self._lock:
            self._check_open()
            if self._process is None:
                self._process = _start_worker()
            return self._process

    def _discard_worker(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes, which fails if a request was left half sent.
            with contextlib.suppress(OSError), process:
                process.kill()

    def _check_open(self) -> None:
        if self._closed:
            raise CoachError("The coach has been closed")


def _start_worker() -> subprocess.Popen[bytes]:
    # Not multiprocessing: a server's worker may be a daemon, which can't have such children, and
    # its __main__ may be unsafe to import again.
    path = os.pathsep.join([*filter(None, sys.path), str(Path(__file__).parents[2])])
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "wordle_app.coach.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **_ONE_THREAD, "PYTHONPATH": path},
        )
    except OSError as error:
        raise CoachError("The coach couldn't start") from error
