"""The ASGI application of one production worker. It runs in a build's folder."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.process import BaseProcess
from pathlib import Path

from starlette.types import ASGIApp

from wordle_app.services import database
from wordle_app.settings import SettingError

logger = logging.getLogger(__name__)


def create() -> ASGIApp:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_follow, args=(parent,), daemon=True).start()
    try:
        database()
    except SettingError as error:
        # The supervisor replaces a worker that exits here. A failure later in the start-up would
        # make it stop the healthy workers too.
        logger.error("%s", error)
        sys.exit(1)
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
    # A database thread gives up the GIL at each call into the driver. Waiting the default 5 ms
    # to get it back from a busy event loop would cap a worker at a few dozen guesses a second.
    sys.setswitchinterval(0.0005)
    return application


def _follow(parent: BaseProcess) -> None:
    """A worker that outlived a killed supervisor would hold the port against the next one."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
