"""Imports point one way."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "wordle_app"
LAYERS = ["messages", "rules", "words", "coach", "store", "players", "live", "modes", "race"]
LAYERS += ["groups", "state", "components", "pages", "server"]


def imported_by(layer):
    for file in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((file.name, start + each.name) for each in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_package_imports_only_those_before_it(layer):
    at = LAYERS.index(layer)
    barred = [f"wordle_app.{later}." for later in LAYERS[at + 1 :]]
    barred += ["reflex."] if at < LAYERS.index("state") else []
    assert [each for each in imported_by(layer) if f"{each[1]}.".startswith(tuple(barred))] == []
