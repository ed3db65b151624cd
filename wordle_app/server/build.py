"""Building the front end once for each version of the source, and finding it again."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from wordle_app.server.runtime import find_bun
from wordle_app.settings import SettingError, settings

PACKAGE = Path(__file__).parents[1]
# A wheel carries `assets` and `reflex.lock` inside the package; a checkout has them beside it.
PROJECT = PACKAGE / "project" if (PACKAGE / "project").is_dir() else PACKAGE.parent

TITLE_MARK = "__WORDLE_TITLE__"
ORIGIN_MARK = "http://origin.invalid"
"""With `TITLE_MARK`: what a build holds in place of the host's settings."""

BUILDS_KEPT = 5

_RXCONFIG = (
    "from wordle_app.server.config import site_config\n\nconfig = site_config(same_origin=True)\n"
)


def front_end() -> Path:
    """A Reflex project folder whose `site` holds the built pages."""
    root = settings().build_dir
    build = root / "builds" / _fingerprint()
    if build.is_dir():
        return build
    try:
        build.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(root / "build.lock"):
            if not build.is_dir():
                _build(root / "workspace", build)
    except OSError as error:
        raise SettingError(f"WORDLE_BUILD_DIR: can't build in {root}: {error}") from None
    return build


def _build(workspace: Path, build: Path) -> None:
    print("Building the front end. This happens once, and takes a minute.", file=sys.stderr)
    find_bun()  # here, where the host can see it say so
    # The workspace keeps its node_modules from one build to the next.
    for name in ("assets", "reflex.lock", ".web/public"):
        shutil.rmtree(workspace / name, ignore_errors=True)
    for name in ("assets", "reflex.lock"):
        shutil.copytree(PROJECT / name, workspace / name, ignore=shutil.ignore_patterns("external"))
    (workspace / "rxconfig.py").write_text(_RXCONFIG)
    (workspace / "pyproject.toml").touch()
    environment = {
        **{k: v for k, v in os.environ.items() if not k.startswith(("WORDLE_", "REFLEX_"))},
        "WORDLE_TITLE": TITLE_MARK,
        "WORDLE_PUBLIC_URL": ORIGIN_MARK,
        "PYTHONPATH": os.pathsep.join(filter(None, (str(PACKAGE.parent), os.getenv("PYTHONPATH")))),
    }
    log = workspace / "build.log"
    with log.open("w") as output:
        command = [sys.executable, "-m", "reflex", "export", "--frontend-only", "--no-zip"]
        done = subprocess.run(command, cwd=workspace, env=environment, stdout=output, stderr=output)
    if done.returncode:
        raise SettingError(f"The front end didn't build. The reason is in {log}")
    staging = build.with_suffix(".partial")
    shutil.rmtree(staging, ignore_errors=True)
    ignore = shutil.ignore_patterns("external", "styles", ".vite")
    shutil.copytree(workspace / ".web/build/client", staging / "site", ignore=ignore)
    shutil.copytree(workspace / ".web/backend", staging / ".web/backend")
    (staging / "rxconfig.py").write_text(_RXCONFIG)
    staging.rename(build)
    for old in sorted(build.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-BUILDS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)


def _fingerprint() -> str:
    digest = hashlib.sha256(version("reflex").encode())
    folders = (PACKAGE, PROJECT / "assets", PROJECT / "reflex.lock")
    for folder in folders:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder)
            if file.is_file() and not {"__pycache__", "external", "data"} & set(name.parts):
                digest.update(name.as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:16]
