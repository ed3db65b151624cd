"""A list of answers or guesses for the solver."""

import re
from pathlib import Path

from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.rules.language import Language, as_language
from wordle_app.words.file_entries import entry_of
from wordle_app.words.file_errors import WordFileError, excerpt, printable
from wordle_app.words.file_rows import tidy
from wordle_app.words.file_text import lines_of, read_bytes


def read_word_list(path: Path, language: Language | str = "en") -> list[str]:
    """Every word in the file, sorted, or a WordFileError that says what to fix.

    Unlike a host's list, nothing is skipped or taken for a heading: totals are only comparable
    over the whole list.
    """
    try:
        language = as_language(language)
        return _parse(lines_of(read_bytes(path), language), language)
    except WordFileError as error:
        raise WordFileError(f"{printable(str(path))}: {error}") from error.__cause__


def _parse(lines: list[str], language: Language) -> list[str]:
    words: list[str] = []
    for number, line in enumerate(lines, 1):
        for text in filter(None, map(tidy, re.split(r"[\s\[\],;]+", line.partition("#")[0]))):
            entry = entry_of(number, text, language, WORD_LENGTHS)
            place = f"on line {number}, {excerpt(entry.text)}"
            if entry.problem:
                raise WordFileError(f"{place} {entry.problem}.")
            if words and len(entry.word) != len(words[0]):
                raise WordFileError(
                    f"{place} has {len(entry.word)} letters, but {words[0]} has {len(words[0])}. "
                    "The words must all be the same length."
                )
            words.append(entry.word)
    if not words:
        raise WordFileError("the list is empty. Write one word on each line.")
    return sorted(set(words))
