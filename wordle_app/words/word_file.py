"""A host's own word list."""

from dataclasses import dataclass
from pathlib import Path

from wordle_app.words.file_entries import read_entries
from wordle_app.words.file_errors import WordFileError, excerpt, printable
from wordle_app.words.file_layout import check_layout
from wordle_app.words.file_text import read_lines

__all__ = ["Skipped", "WordFile", "WordFileError", "read_word_file"]


@dataclass(frozen=True)
class Skipped:
    """An entry that was left out."""

    line: int
    """Counted from 1."""
    text: str
    """As it was written, so it may hold control characters."""
    reason: str
    """Completes a sentence that starts with the text, as in "has 3 letters, not 4 to 8"."""


@dataclass(frozen=True)
class WordFile:
    words: tuple[str, ...]
    """Upper-case and distinct, in the file's order. Never empty."""
    skipped: tuple[Skipped, ...]


def read_word_file(path: Path) -> WordFile:
    """Read a list of 4 to 8 letter words, or raise a WordFileError that says what to fix."""
    try:
        return _parse(read_lines(path))
    except WordFileError as error:
        raise WordFileError(f"{printable(str(path))}: {error}") from error.__cause__


def _parse(lines: list[str]) -> WordFile:
    rows = [row for number, text in enumerate(lines, 1) if (row := read_entries(number, text))]
    if not rows:
        raise WordFileError("the list is empty. Write one word on each line.")
    check_layout(rows)

    first_lines: dict[str, int] = {}
    skipped = []
    for entry in (entry for row in rows for entry in row):
        if entry.problem:
            skipped.append(Skipped(entry.line, entry.text, entry.problem))
        elif entry.word in first_lines:
            reason = f"is a duplicate of {entry.word} on line {first_lines[entry.word]}"
            skipped.append(Skipped(entry.line, entry.text, reason))
        else:
            first_lines[entry.word] = entry.line
    if not first_lines:
        first = skipped[0]
        raise WordFileError(
            f"the list has no words to play. On line {first.line}, "
            f"{excerpt(first.text)} {first.reason}."
        )
    return WordFile(tuple(first_lines), tuple(skipped))
