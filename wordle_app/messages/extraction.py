"""Finding the messages in the package's Python and JavaScript."""

import ast
import base64
import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_JS_CALL = re.compile(rf"(?<![\w.$])t\(\s*({_STRING})(?:\s*,\s*({_STRING}))?")
_COMMENT = re.compile(r"(?:#|//|/\*) Translators: (.*?)\s*(?:\*/.*)?$")

_Call = tuple[int, int, str, list[str]]
"""Its line, its place in the line, the function and the texts."""


@dataclass(frozen=True)
class Source:
    text: str
    plural: str = ""
    comment: str = ""
    """From a line above the message that says "Translators: ..."."""
    in_browser: bool = False


def short_id(text: str) -> str:
    """Stands for a message in the browser, which needn't then carry the English."""
    return base64.b64encode(hashlib.sha256(text.encode()).digest(), b"__").decode()[:5]


def source_files() -> list[Path]:
    patterns = ("*.py", "*.js", "*.jsx")
    files = (file for pattern in patterns for file in PACKAGE.rglob(pattern))
    return sorted(file for file in files if file.relative_to(PACKAGE).parts[0] != "project")


@cache
def all_sources() -> Mapping[str, Source]:
    """Every message, by its English text."""
    merged: dict[str, Source] = {}
    for file in source_files():
        for new in sources_in(file):
            old = merged.get(new.text, new)
            comments = dict.fromkeys(filter(None, (*old.comment.split(" / "), new.comment)))
            merged[new.text] = Source(
                new.text,
                old.plural or new.plural,
                " / ".join(comments),
                old.in_browser or new.in_browser,
            )
    return merged


@cache
def sources_in(file: Path) -> tuple[Source, ...]:
    code = file.read_text("utf-8")
    calls = _python_calls(code) if file.suffix == ".py" else _script_calls(code)
    lines = ["", *code.split("\n")]
    found = []
    for line, _, name, texts in sorted(calls):
        comment, lines[line - 1] = _COMMENT.search(lines[line - 1]), ""  # for the line's first
        text, plural = (*texts, "")[:2]
        found.append(Source(text, plural, comment[1] if comment else "", name != "Message"))
    return tuple(found)


def with_short_ids(script: str) -> str:
    """JavaScript whose messages are named by their ids."""
    return _JS_CALL.sub(lambda call: f't("{short_id(json.loads(call[1]))}"', script)


def _python_calls(code: str) -> Iterator[_Call]:
    if not re.search(r"\b(Message|t|sentence)\(", code):
        return
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(ast.Name("Message" | "t" | "sentence" as name), [ast.Constant(), *_]):
                texts = [str(each.value) for each in node.args if isinstance(each, ast.Constant)]
                yield node.lineno, node.col_offset, name, texts


def _script_calls(code: str) -> Iterator[_Call]:
    for call in _JS_CALL.finditer(code):
        if not code[code.rfind("\n", 0, call.start()) + 1 :].lstrip().startswith(("//", "/*", "*")):
            texts = [json.loads(text) for text in call.groups() if text]
            yield code.count("\n", 0, call.start()) + 1, call.start(), "t", texts
