"""Finding a JavaScript runtime that Reflex can build with."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import platformdirs
from filelock import FileLock
from packaging.version import InvalidVersion, Version
from reflex_base.constants import Bun

from wordle_app.settings import APP_NAME


@cache
def find_bun() -> Path:
    """A path for `rx.Config(bun_path=...)`. If there is no usable Bun, npm fetches one, once.

    Without npm, this is the place that Reflex downloads Bun to by itself.
    """
    folder = platformdirs.user_cache_path(APP_NAME, False) / f"bun-{Bun.VERSION}"
    ours = folder / "node_modules" / "bun" / "bin" / "bun.exe"  # so named on every system
    _use_npm_registry()
    for candidate in (ours, Path(Bun.DEFAULT_PATH), shutil.which("bun")):
        if candidate and _usable(Path(candidate)):
            return Path(candidate)
    if (npm := shutil.which("npm")) is None:
        return Path(Bun.DEFAULT_PATH)
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "install.lock"):
        if not _usable(ours):
            print(
                f"Reflex needs Bun. Getting Bun {Bun.VERSION} through npm, once.", file=sys.stderr
            )
            # From version 12, npm runs a package's install script only if it is named here.
            (folder / "package.json").write_text('{"allowScripts": {"bun": true}}')
            options = ("--prefix", folder, "--no-audit", "--no-fund", "--loglevel=error")
            subprocess.run([npm, "install", *options, f"bun@{Bun.VERSION}"], stdout=sys.stderr)
    return ours if _usable(ours) else Path(Bun.DEFAULT_PATH)


def _use_npm_registry() -> None:
    """Otherwise Reflex would probe public registries, and ignore a mirror that npm is set to."""
    npm = None if "NPM_CONFIG_REGISTRY" in os.environ else shutil.which("npm")
    if npm and (registry := _output(npm, "config", "get", "registry")):
        os.environ["NPM_CONFIG_REGISTRY"] = registry


def _usable(bun: Path) -> bool:
    try:
        return Version(_output(bun, "--version")) >= Version(Bun.MIN_VERSION)
    except InvalidVersion:
        return False


def _output(*command: str | Path) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return ""
