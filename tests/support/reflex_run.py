"""`reflex run` in a folder, as a developer starts it."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from tests.support.server import ROOT, answers_200, free_port, wait_until


@contextmanager
def reflex_run(folder, environment, log, options, urls, python=sys.executable):
    """Yields the process once all the URLs answer."""
    with log.open("w") as output:
        process = subprocess.Popen(
            [python, "-m", "reflex", "run", "--backend-host", "127.0.0.1", *map(str, options)],
            cwd=folder,
            env=environment | {"REFLEX_CHECK_LATEST_VERSION": "0"},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )

    def up():
        assert process.poll() is None, log.read_text()
        return all(map(answers_200, urls))

    try:
        wait_until(up, "reflex run", 600)
        yield process
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def host_app(source, folder, environment, python=sys.executable):
    """Yields the URL of a copy of somebody else's app, in production mode. Its log is `log`."""
    shutil.copytree(source, folder)
    shutil.copytree(ROOT / "reflex.lock", folder / "reflex.lock", dirs_exist_ok=True)
    port = free_port()
    url, options = f"http://127.0.0.1:{port}", ("--env", "prod", "--backend-port", port)
    with reflex_run(folder, environment, folder / "log", options, [f"{url}/ping"], python):
        yield url
