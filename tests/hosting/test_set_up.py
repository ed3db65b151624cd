"""Machines unlike the developer's: other versions, and Windows."""

import os
import re
import sqlite3
import subprocess
import sys

import pytest
from packaging.requirements import Requirement
from reflex_base.constants import Bun

from tests.support.server import ROOT, clean_environment
from wordle_app.server import runtime
from wordle_app.services import database
from wordle_app.settings import SettingError

# Like npm 12, it runs Bun's install script only if package.json allows that.
NPM = f"""#!{sys.executable}
import json, pathlib, sys
folder = pathlib.Path(sys.argv[sys.argv.index("--prefix") + 1])
manifest = folder / "package.json"
if manifest.exists() and json.loads(manifest.read_text())["allowScripts"]["bun"]:
    bun = folder / "node_modules/bun/bin/bun.exe"
    bun.parent.mkdir(parents=True)
    bun.write_text("#!/bin/sh\\necho {Bun.VERSION}")
    bun.chmod(0o755)
"""


def python(code, folder):
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, cwd=folder, env=clean_environment(), capture_output=True, text=True
    )


def requirements():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    return {each.name: each for each in map(Requirement, lines)}


def test_an_npm_that_blocks_install_scripts_still_fetches_bun(tmp_path, monkeypatch):
    (tmp_path / "npm").write_text(NPM)
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "unused")
    monkeypatch.setattr(runtime.platformdirs, "user_cache_path", lambda *_: tmp_path / "cache")
    monkeypatch.setattr(Bun, "DEFAULT_PATH", tmp_path / "no bun")
    assert os.access(runtime.find_bun.__wrapped__(), os.X_OK)


def test_an_old_sqlite_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SettingError, match=r"needs SQLite 3\.35 or later, .* has 3\.34\.1$"):
        database.__wrapped__()


def test_an_old_python_is_named_before_make_installs_anything(tmp_path):
    script = "scripts/check_python.py"
    run = f"import runpy; runpy.run_path({str(ROOT / script)!r})"
    assert python(run, tmp_path).returncode == 0
    done = python(f"import sys; sys.version_info = (3, 10, 9); {run}", tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("wordle-app needs Python 3.11 or later")
    recipe = (ROOT / "Makefile").read_text()
    assert recipe.index(script) < recipe.index("-m venv")


def test_where_symbolic_links_are_forbidden_the_scripts_are_copied(tmp_path):
    show = "from wordle_app.components.web import MODULES; print(*MODULES.values())"
    forbid = """
import pathlib
def forbidden(*_):
    raise OSError(22, "A required privilege is not held by the client")
pathlib.Path.symlink_to = forbidden
"""
    for name in ("linked", "copied"):
        (tmp_path / name).mkdir()
    paths = python(forbid + show, tmp_path / "copied").stdout.split()
    assert paths == python(show, tmp_path / "linked").stdout.split() != []
    for path in paths:
        copy, link = (
            tmp_path / n / path.replace("$/public", "assets") for n in ("copied", "linked")
        )
        assert (copy.is_symlink(), copy.read_bytes()) == (False, link.read_bytes())


def test_the_scripts_are_shared_without_inspecting_the_stack(tmp_path):
    """That would add seconds to every start."""
    done = python("import inspect; del inspect.stack; import wordle_app.components.web", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


def test_every_package_whose_internals_are_used_has_a_ceiling():
    source = "".join(file.read_text() for file in (ROOT / "wordle_app").rglob("*.py"))
    components = set(re.findall(r"(?:from|import) (reflex_components_[a-z]+)", source))
    for name in ("reflex", "python-socketio", "python-engineio", "uvicorn", *components):
        limits = requirements()[name.replace("_", "-")].specifier
        assert {"<", "=="} & {limit.operator for limit in limits}, name
