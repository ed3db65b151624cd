"""The ASGI application of one production worker. It runs in a build's folder."""

import gc
import multiprocessing
import os
import signal
import threading
from multiprocessing.process import BaseProcess
from pathlib import Path

from starlette.types import ASGIApp


def create() -> ASGIApp:
    # Importing the app makes some 300,000 objects that never die; collecting among them would
    # slow the start, and later pause every player.
    gc.disable()
    from wordle_app.server.site import Site
    from wordle_app.wordle_app import app

    assert app._api is not None
    app._api.mount("/", Site(Path("site").resolve(), app.router))
    application = app()
    gc.freeze()
    gc.set_threshold(10_000, 20, 100)
    gc.enable()
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_follow, args=(parent,), daemon=True).start()
    return application


def _follow(parent: BaseProcess) -> None:
    """A worker that outlived a killed supervisor would hold the port against the next one."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
