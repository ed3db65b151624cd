"""Builds the baseline in the working folder, and serves it on the stack that the game uses."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import uvicorn

from tests.support.server import ROOT

RXCONFIG = """
import reflex as rx
from wordle_app.server.config import SameOrigin
from wordle_app.server.runtime import find_bun

config = rx.Config(
    app_name="baseline", app_module_import="benchmarks.baseline", bun_path=find_bun(),
    state_manager_mode=rx.constants.StateManagerMode.MEMORY,
    frontend_compression_formats=["brotli"],
    plugins=[SameOrigin()], telemetry_enabled=False, show_built_with_reflex=False,
)
"""


def main(port: int) -> None:
    Path("rxconfig.py").write_text(RXCONFIG)
    shutil.copytree(ROOT / "reflex.lock", "reflex.lock")
    os.environ.update(REFLEX_CHECK_LATEST_VERSION="0", REFLEX_ENV_MODE="prod")
    subprocess.run(
        [sys.executable, "-m", "reflex", "export", "--frontend-only", "--no-zip"], check=True
    )

    from reflex_base.environment import environment

    environment.REFLEX_SKIP_COMPILE.set(True)
    environment.REFLEX_MOUNT_FRONTEND_COMPILED_APP.set(True)
    uvicorn.run(
        "benchmarks.baseline:app",
        factory=True,
        port=port,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_ping_interval=None,
        access_log=False,
    )


if __name__ == "__main__":
    main(int(sys.argv[1]))
