"""A word list as it would be played, with what was left out and what is in doubt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wordle_app.messages import Message
from wordle_app.rules import Language
from wordle_app.words.file_entries import Entry, entry_of
from wordle_app.words.file_errors import WordFileError
from wordle_app.words.file_layout import Columns, header_of, headings_among, likely_columns
from wordle_app.words.file_rows import Row, tidy

HEADING = Message("may be a heading")


@dataclass(frozen=True)
class Reading:
    entries: tuple[Entry, ...]
    """In the file's order."""
    columns: Columns
    labels: tuple[str, ...]
    """For each column, its heading or its first cell."""


def read_rows(rows: Sequence[Row], language: Language, columns: Columns | None = None) -> Reading:
    """Without `columns`, the likely ones are read. Raises `WordFileError` if there is nothing."""
    comments = [Entry(r.line, r.cells[0], "", Message("is a comment")) for r in rows if r.comment]
    body = [row for row in rows if not row.comment]
    if not body:
        raise WordFileError(Message("The list is empty. Write one word on each line."))
    header = header_of(body, language)
    columns = columns or likely_columns(body, header, language)
    if columns.words:
        entries = [_from_table(row, columns, language) for row in body]
        entries = [entry for entry in entries if entry.text]
        headings = {entry for entry in entries if header and entry.line <= header.line}
    else:
        entries = [entry for row in body for entry in _from_grid(row, language)]
        headings = headings_among(entries)
    checked = _distinct(_doubted(entries, headings))
    labels = (header or max(body, key=lambda row: len(row.cells))).cells
    return Reading(
        tuple(sorted([*comments, *checked], key=lambda e: e.line)), columns, tuple(labels)
    )


def _from_table(row: Row, columns: Columns, language: Language) -> Entry:
    def cell(number: int) -> str:
        return " ".join(row.cells[number - 1].split()) if 0 < number <= len(row.cells) else ""

    entry = entry_of(row.line, cell(columns.words), language)
    return replace(entry, meaning=cell(columns.meanings), clue=cell(columns.clues))


def _from_grid(row: Row, language: Language) -> Iterator[Entry]:
    for cell in row.cells:
        # A list may have been typed into one cell.
        for text in filter(None, map(tidy, re.split("[,;،؛\t\n]", cell))):
            yield entry_of(row.line, text, language)


def _doubted(entries: Sequence[Entry], headings: set[Entry]) -> Iterator[Entry]:
    numbered = sum(entry.text != entry.spelling for entry in entries if entry.word) > 1
    for entry in entries:
        if entry.word and entry in headings:
            yield replace(entry, doubt=HEADING, wanted=False)
        elif entry.word and numbered and entry.text == entry.spelling:
            yield replace(entry, doubt=Message("isn't numbered like the others"))
        else:
            yield entry


def _distinct(entries: Iterator[Entry]) -> Iterator[Entry]:
    first_lines: dict[str, int] = {}
    for entry in entries:
        if line := first_lines.get(entry.word):
            problem = Message("is a duplicate of {word} on line {line}", word=entry.word, line=line)
            yield replace(entry, word="", problem=problem, doubt=None)
            continue
        if entry.word and entry.wanted:
            first_lines[entry.word] = entry.line
        yield entry
