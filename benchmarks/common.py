"""What the benchmarks share."""

import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.server import Server, answers_200, clean_environment, free_port, wait_until


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def spread(milliseconds: Sequence[float]) -> str:
    median, count = statistics.median(milliseconds), len(milliseconds)
    return f"median {median:.1f} ms, p95 {p95(milliseconds):.1f} ms (n={count:,})"


def report(name: str, figure: str, target: str = "") -> None:
    print(f"{name:<44}{figure}" + (f"   [target: {target}]" if target else ""), flush=True)


def cpu_seconds(pid: int) -> float:
    """Of a process and its children."""
    return sum(sum(each.cpu_times()[:2]) for each in _family(pid))


def megabytes(pid: int) -> float:
    """Resident memory of a process and its children."""
    return sum(each.memory_info().rss for each in _family(pid)) / 1e6


def _family(pid: int) -> list[psutil.Process]:
    process = psutil.Process(pid)
    return [process, *process.children(True)]


@contextmanager
def game_server(*arguments: str, **settings: str) -> Iterator[Server]:
    """Every client here has one address, so the limit on new players is lifted."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(
            Path(folder), *arguments, WORDLE_LIMIT_PLAYERS_PER_HOUR="1000000", **settings
        ) as server,
    ):
        yield server
        if "Traceback" in server.log or "ERROR" in server.log:
            report("The server logged errors", server.log)


@contextmanager
def baseline_server() -> Iterator[tuple[int, int]]:
    """The port and process id of the bare Reflex app in `baseline.py`."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w+") as log:
        command = [sys.executable, "-m", "benchmarks.baseline_host", str(port)]
        process = subprocess.Popen(
            command, cwd=folder, env=clean_environment(), stdout=log, stderr=log
        )
        try:
            url = f"http://127.0.0.1:{port}/ping"
            wait_until(lambda: process.poll() is not None or answers_200(url), "the baseline", 600)
            if process.poll() is not None:
                raise RuntimeError(Path(log.name).read_text())
            yield port, process.pid
        finally:
            process.kill()
            process.wait()
