"""A host's own word list."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from wordle_app.rules import Language
from wordle_app.rules.language import as_language
from wordle_app.words.file_errors import WordFileError, excerpt, printable
from wordle_app.words.file_reading import read_rows
from wordle_app.words.file_rows import rows_of
from wordle_app.words.file_text import read_bytes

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
    doubts: tuple[Skipped, ...] = ()
    """Entries that may or may not be meant as words. Those left out are among the skipped."""
    meanings: Mapping[str, str] = field(default_factory=dict)


def read_word_file(path: Path, language: Language | str = "en", column: int = 0) -> WordFile:
    """Read a list of 3 to 12 letter words, or raise a WordFileError that says what to fix."""
    try:
        return _parse(read_bytes(path), as_language(language), column)
    except WordFileError as error:
        raise WordFileError(f"{printable(str(path))}: {error}") from None


def _parse(data: bytes, language: Language, column: int) -> WordFile:
    rows = rows_of(data, language)
    reading = read_rows(rows, language)
    if column > len(reading.labels):
        raise WordFileError(f"there is no column {column}. It has {len(reading.labels)}.")
    if column not in (0, reading.columns.words):
        reading = read_rows(rows, language, replace(reading.columns, words=column, meanings=0))
    played = [entry for entry in reading.entries if entry.word and entry.wanted]
    skipped = tuple(
        Skipped(entry.line, entry.text, str(entry.problem or entry.doubt))
        for entry in reading.entries
        if not (entry.word and entry.wanted)
    )
    if not played:
        why = "".join(f" On line {s.line}, {excerpt(s.text)} {s.reason}." for s in skipped[:1])
        raise WordFileError(f"the list has no words to play.{why}")
    return WordFile(
        tuple(entry.word for entry in played),
        skipped,
        tuple(Skipped(e.line, e.text, str(e.doubt)) for e in reading.entries if e.doubt),
        {entry.word: entry.meaning for entry in played if entry.meaning},
    )
