"""A file as rows of cells: text, CSV, a flash-card export, JSON or a spreadsheet."""

import csv
import html
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import mode
from typing import Any

from wordle_app.rules import Language
from wordle_app.words import file_sheet
from wordle_app.words.file_text import check_size, lines_of

_COMMENT = re.compile(r"\s*#(?!\s*[,;\t])|sep=.$")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202c\u2060\ufeff]")
_MARKUP = re.compile(r"</?[a-z][^<>]{0,200}>|\[sound:[^\[\]]{0,200}\]")
_DASH = re.compile(r"(?<=\w)(?: [-–—=] |: )(?=\S)")
_QUOTES = "\"'`‘’“”„«»"


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    """Counted from 1."""
    cells: Sequence[str]
    comment: bool = False


def rows_of(data: bytes, language: Language) -> list[Row]:
    """Those that hold anything. Raises `WordFileError`."""
    check_size(data)
    if data.startswith(file_sheet.SIGNATURES):
        rows = _numbered(file_sheet.cells_of(data))
    else:
        lines = lines_of(data, language)
        rows = _numbered(_from_json("\n".join(lines))) or _from_lines(lines)
    tidied = (Row(row.line, list(map(tidy, row.cells)), row.comment) for row in rows)
    return [row for row in tidied if any(row.cells)]


def tidy(cell: str) -> str:
    if cell.isalpha():
        return cell
    text = _INVISIBLE.sub("", html.unescape(_MARKUP.sub(" ", cell))).strip()
    return text if " " in text and text[0] not in _QUOTES else text.strip(_QUOTES).strip()


def _numbered(table: Sequence[Sequence[str]]) -> list[Row]:
    return [Row(number, cells) for number, cells in enumerate(table, 1)]


def _from_json(text: str) -> list[list[str]]:
    try:
        return list(_json_rows(json.loads(text))) if text.lstrip().startswith(("[", "{")) else []
    except (ValueError, RecursionError):
        return []


def _json_rows(value: Any) -> Iterator[list[str]]:
    match value:
        case [dict() as first, *_]:
            yield list(first)
            yield from ([_json_text(item, key) for key in first] for item in value)
        case list():
            yield from (list(map(str, item if type(item) is list else [item])) for item in value)
        case dict() if lists := [item for item in value.values() if type(item) is list]:
            yield from (row for item in lists for row in _json_rows(item))
        case dict():
            yield from ([key, str(item)] for key, item in value.items())


def _json_text(item: Any, key: str) -> str:
    return str(item.get(key) or "") if type(item) is dict else ""


def _from_lines(lines: list[str]) -> list[Row]:
    comments = [Row(at, [line], True) for at, line in enumerate(lines, 1) if _COMMENT.match(line)]
    lines = ["" if _COMMENT.match(line) else line for line in lines]
    filled = [line for line in lines if line.strip()][:1000]

    def usual(pattern: str | re.Pattern[str]) -> bool:
        return 2 * sum(bool(re.search(pattern, line)) for line in filled) > len(filled)

    if not usual("\t") and usual(rf"^[^,;]*{_DASH.pattern}"):
        rows = _numbered([_DASH.split(line, 1) for line in lines])
    elif delimiter := next(filter(usual, "\t;,"), None):
        rows = _from_csv(lines, delimiter)
    else:
        rows = _numbered([[line] for line in lines])
    return sorted(comments + rows, key=lambda row: row.line)


def _from_csv(lines: list[str], delimiter: str) -> list[Row]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows, line = [], 1
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:  # a stray quote, which would swallow the lines below it
        rows = _numbered([line.split(delimiter) for line in lines])
    # A meaning that was typed without quotes may hold the delimiter too.
    widths = [len(row.cells) for row in rows if len(row.cells) > 1] or [1]
    last = min(mode(widths), widths[0]) - 1
    return [
        Row(row.line, [*row.cells[:last], f"{delimiter} ".join(filter(None, row.cells[last:]))])
        if len(row.cells) > last + 1 and " " in "".join(row.cells[last:]).strip()
        else row
        for row in rows
    ]
