"""A real `wordle-app serve` process on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from sqlalchemy import NullPool, create_engine, text

from wordle_app.settings import read_settings

ROOT = Path(__file__).parents[2]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition: Callable[[], Any], what: str, seconds: float = 30) -> Any:
    """Poll until `condition` is true, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.05)
    return value


def answers_200(url: str) -> bool:
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=5):
            return True
    except OSError:
        return False


def clean_environment(**settings: str) -> dict[str, str]:
    """This process's environment with none of the developer's own settings."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name == "WORDLE_BUILD_DIR" or not name.startswith(("WORDLE_", "REFLEX_", "PYTEST_"))
    }
    return {**inherited, "PYTHONPATH": str(ROOT), **settings}


class Server:
    """Keyword arguments are environment variables. Servers given one folder share its database."""

    def __init__(self, folder: Path, *arguments: str, **settings: str) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.program = [sys.executable, "-m", "wordle_app"]
        self.arguments = arguments
        self.env = clean_environment(WORDLE_DATA_DIR=str(folder / "data"), **settings)
        self.log_file = folder / f"server-{self.port}.log"
        self.process: subprocess.Popen[bytes]

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def log(self) -> str:
        return self.log_file.read_text()

    def launch(self) -> None:
        command = [*self.program, "serve", "--port", str(self.port)]
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *self.arguments], env=self.env, stdout=log, stderr=log
            )

    def wait(self) -> Self:
        def up() -> bool:
            if self.process.poll() is not None:
                raise RuntimeError(f"The server exited:\n{self.log}")
            return answers_200(f"{self.url}/health")

        wait_until(up, "the server", 600)  # the first start builds the front end
        return self

    def start(self) -> Self:
        self.launch()
        return self.wait()

    def stop(self) -> int:
        self.process.terminate()
        try:
            return self.process.wait(20)
        finally:
            self.process.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def command(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run `wordle-app` with this server's settings."""
        command = [sys.executable, "-m", "wordle_app", *arguments]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=300)

    def challenge(self, word: str) -> str:
        """The path of a new challenge."""
        return self.command("challenge", word).stdout.splitlines()[-1]

    def sql(self, statement: str, **values: Any) -> list[tuple[Any, ...]]:
        engine = create_engine(read_settings(self.env).database_url, poolclass=NullPool)
        with engine.begin() as connection:
            result = connection.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else []
