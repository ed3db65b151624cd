"""`python -m benchmarks [NAME ...]`: every benchmark, or those named."""

import argparse
import importlib
import os
import platform
import shutil

NAMES = (
    "page",
    "start",
    "languages",
    "build",
    "boards",
    "coach",
    "board_coach",
    "coach_load",
    "race",
    "groups",
    "storage",
    "letters",
    "load",
    "load_short",
    "load_postgres",
)

parser = argparse.ArgumentParser(prog="make bench ARGS=")
parser.add_argument("names", nargs="*", metavar="|".join(NAMES))
chosen = parser.parse_args().names or NAMES
if unknown := set(chosen) - set(NAMES):
    parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")

# The whole browser draws its own toolbars for each page, on the cores that are being measured.
if shell := shutil.which("chromium-headless-shell"):
    os.environ.setdefault("CHROMIUM", shell)

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for name in chosen:
    print(f"\n== {name}", flush=True)
    importlib.import_module(f"benchmarks.{name}").main()
