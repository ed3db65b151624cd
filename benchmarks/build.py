"""From `wordle-app serve` to a healthy server: with nothing built, and again."""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.common import report
from tests.support.server import Server

RESTARTS = 5


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), WORDLE_BUILD_DIR=str(Path(folder, "build")))
        report("First start, with its build", f"{_start(server):.0f} s", "120 s")
        times = [_start(server) for _ in range(RESTARTS)]
    report("Restart", f"median {statistics.median(times):.1f} s, worst {max(times):.1f} s", "5 s")


def _start(server: Server) -> float:
    started = time.perf_counter()
    with server:
        return time.perf_counter() - started
