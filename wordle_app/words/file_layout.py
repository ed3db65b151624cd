"""Refuses a word list whose headings or columns might be mistaken for words to play."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from wordle_app.words.file_entries import Entry
from wordle_app.words.file_errors import WordFileError, excerpt
from wordle_app.words.lexicons import lexicon

Entries = Sequence[Entry]

_HEADING = re.compile(
    r"(?:(?:key|target|secret|spelling|vocabulary)[ _]?)?words?(?:[ _]?list)?"
    r"|(?:answer|clue|column|definition|example|header|heading|hint|item|list|meaning|name|note"
    r"|solution|spelling|term|title|translation)s?"
    r"|category|description|english|french|german|glossary|id|spanish|vocab|vocabulary|wordle",
    re.IGNORECASE,
)
# Fewer words than this are too often in order, or alike, by chance.
_ENOUGH = 3


def check_layout(rows: Sequence[Entries]) -> None:
    """Raise WordFileError if the rows are ambiguous. No row is empty."""
    for index, row in enumerate(rows):
        _check_heading(rows, index)
        # A title may stand above the heading, but below the first word nothing is a heading.
        if any(entry.word for entry in row):
            break
    _check_columns([row for row in rows if len(row) > 1])


def _check_heading(rows: Sequence[Entries], index: int) -> None:
    row = rows[index]
    first = row[0]
    if len(row) > 1:
        if _is_header(row, alone=index == len(rows) - 1) and not _sorts_first(row, rows):
            raise WordFileError(
                f"line {first.line} looks like a table's header, "
                f"{excerpt(', '.join(entry.text for entry in row))}. Delete that line and keep "
                "only the column of words; if these are words to play, move them further down."
            )
    elif first.word and (
        (_is_heading(first) and not _sorts_first(row, rows)) or _is_title(first, rows[index + 1 :])
    ):
        raise WordFileError(
            f"line {first.line}, {excerpt(first.text)}, may be a heading. "
            "Delete it; if it is a word to play, move it further down the list."
        )


def _is_heading(entry: Entry) -> bool:
    return _HEADING.fullmatch(entry.text.rstrip(" :0123456789")) is not None


def _is_header(row: Entries, *, alone: bool) -> bool:
    headings = sum(map(_is_heading, row))
    if alone:
        return headings == len(row)
    first_word = next((entry for entry in row if entry.word), None)
    if first_word and not _is_heading(first_word):
        return False
    return 2 * headings >= len(row) or (first_word is not None and first_word.word == "WORD")


def _sorts_first(row: Entries, rows: Sequence[Entries]) -> bool:
    """Does the row merely start a sorted list of words that look like it?"""
    words = [entry for line in rows for entry in line if entry.word]
    rest = words[len(row) :]
    if not all(entry.word for entry in row) or len(rest) < _ENOUGH - 1:
        return False
    # ANSWER sorts before APPLE, but among five-letter words it is still a heading.
    lengths = {len(entry.word) for entry in rest}
    return (
        all(a.word <= b.word for a, b in pairwise(words))
        and _letter_case(row[0]) in map(_letter_case, rest)
        and (len(lengths) > 1 or len(row[0].word) in lengths)
    )


def _is_title(first: Entry, below: Sequence[Entries]) -> bool:
    """Is it set apart from the words below, both by its place and by its capitals?"""
    words = [entry for row in below for entry in row if entry.word]
    if len(words) < _ENOUGH or first.text.islower():
        return False
    gap_below_it_alone = words[0].line > first.line + 1 and words[1].line <= words[0].line + 1
    above_a_grid = all(len(row) > 1 for row in below)
    cases = set(map(_letter_case, words))
    return (gap_below_it_alone or above_a_grid) and _letter_case(first) not in cases


def _letter_case(entry: Entry) -> tuple[bool, bool]:
    return entry.text.islower(), entry.text.isupper()


def _check_columns(rows: Sequence[Entries]) -> None:
    """In a grid of words the columns are alike. In a table they are not."""
    by_number: defaultdict[int, list[Entry]] = defaultdict(list)
    for row in rows:
        for entry in row:
            # Row numbers, dates and scores can't be mistaken for words, so they are only skipped.
            if any(map(str.isalpha, entry.text)):
                by_number[entry.column].append(entry)
    columns = [column for _, column in sorted(by_number.items()) if len(column) > 1]
    if len(columns) < 2:
        return
    for column in columns:
        if 2 * sum(" " in entry.text and not entry.word for entry in column) > len(column):
            raise _table_error(next(entry for entry in column if not entry.word), "definitions")
    _compare(columns, lambda entry: bool(entry.word), "notes")
    _compare(columns, _is_english, "translations")
    if any(len({entry.text for entry in column}) == len(column) for column in columns):
        for column in columns:
            if len(column) >= _ENOUGH and 3 * len({e.text for e in column}) <= 2 * len(column):
                raise _table_error(column[0], "categories")


def _compare(columns: Sequence[Entries], fits: Callable[[Entry], bool], kind: str) -> None:
    """Refuse a column that mostly fails a test which another column mostly passes."""
    shares = [sum(map(fits, column)) / len(column) for column in columns]
    if max(shares) <= 0.5:
        return
    for column, share in zip(columns, shares, strict=True):
        # A tie is settled by looking for everyday words: the guess lists hold many loan words.
        if share < 0.5 or (share == 0.5 and not _has_answer(column)):
            raise _table_error(next(entry for entry in column if not fits(entry)), kind)


def _is_english(entry: Entry) -> bool:
    return bool(entry.word) and entry.word in lexicon(len(entry.word))


def _has_answer(column: Entries) -> bool:
    return any(e.word and e.word in lexicon(len(e.word)).answers for e in column)


def _table_error(entry: Entry, kind: str) -> WordFileError:
    return WordFileError(
        f"line {entry.line} has several columns, and column {entry.column} "
        f"({excerpt(entry.text)}) may hold {kind}. Keep only the column of words; "
        "if they are all words to play, put one on each line."
    )
