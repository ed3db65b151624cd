"""First guesses at a list's headings and columns, for somebody to confirm in a preview."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from wordle_app.messages import Message
from wordle_app.rules import Language
from wordle_app.words.file_entries import Entry, entry_of
from wordle_app.words.file_rows import Row
from wordle_app.words.word_list import WordList

_WORDS = r"(?:(?:key|target|secret|spelling|vocabulary)[ _]?)?words?(?:[ _]?list)?|terms?|front"
_WORDS += "|answers?|solutions?|spellings?|vocab(?:ulary)?|palabras?|mots?|wort|parola|palavra"
_MEANINGS = "definitions?|meanings?|translations?|description|back"
_CLUES = "clues?|hints?"
_OTHERS = "(?:column|example|header|heading|item|list|name|note|title)s?"
_OTHERS += "|category|english|french|german|glossary|id|spanish|wordle"
_LABELS = (
    # Translators: as a teacher would head a column of a vocabulary table
    Message("Word"),
    # Translators: as a teacher would head a column of a vocabulary table
    Message("Definition"),
    Message("Words"),
    Message("Meaning"),
    Message("Meanings"),
    Message("Clue"),
    Message("Clues"),
)
_SAMPLE = 300
# Fewer words than this are too often in order, or alike, by chance.
_ENOUGH = 3


@dataclass(frozen=True)
class Columns:
    """Counted from 1. With 0 for the words, every cell is one."""

    words: int = 0
    meanings: int = 0
    clues: int = 0


def header_of(rows: Sequence[Row], language: Language) -> Row | None:
    """The row that names the columns, if the first with several seems to."""
    row = next((row for row in rows if sum(map(bool, row.cells)) > 1), None)
    if row is None:
        return None
    cells = list(filter(None, _in_english(row, language)))
    headings = sum(map(_is_heading, cells))
    if row is rows[-1]:
        return row if headings == len(cells) else None
    named = any(re.fullmatch("words?|term", cell, re.IGNORECASE) for cell in cells[:2])
    first = next((cell for cell in cells if cell.isalpha()), "")
    likely = (named and len(cells) < 10) or (_is_heading(first) and 2 * headings >= len(cells))
    return row if likely else None


def likely_columns(rows: Sequence[Row], header: Row | None, language: Language) -> Columns:
    """In a grid of words the columns are alike. In a table, one plainly holds the words."""
    body = [row for row in rows if not header or row.line > header.line][:_SAMPLE]
    found: dict[int, list[str]] = {}
    for row in body:
        for number, cell in enumerate(row.cells, 1):
            # Row numbers, dates and scores can't be mistaken for words.
            if any(map(str.isalpha, cell)) and len(row.cells) > 1:
                found.setdefault(number, []).append(cell)
    fits = {number: _fit(cells, language) for number, cells in found.items()}
    labels = _in_english(header, language) if header else []
    words = _named(labels, _WORDS) or max(fits, key=fits.__getitem__, default=0)
    prose = [n for n, cells in found.items() if 2 * sum(" " in c for c in cells) > len(cells)]
    unlike = [n for n, fit in fits.items() if len(found[n]) > 1 and fit <= 0.5 < fits.get(words, 0)]
    if not (header or unlike or (prose and len(fits) == 2 and words not in prose)):
        return Columns()
    clues = _named(labels, _CLUES)
    others = [
        n for n in found if n not in (words, clues) and len(set(found[n])) * 2 > len(found[n])
    ]
    longest = max(others, key=lambda number: fmean(map(len, found[number])), default=0)
    return Columns(words, _named(labels, _MEANINGS) or longest, clues)


def headings_among(entries: Sequence[Entry]) -> set[Entry]:
    """The playable entries that stand like a title over those below them."""
    words = [entry for entry in entries if entry.word]
    if len(words) < 2:
        return set()
    first, rest = words[0], words[1:]
    alone = rest[0].line > first.line
    if alone and _is_heading(first.text) and not _sorts_first(first, rest):
        return {first, *headings_among(rest)}
    # After a blank line, and directly above more words.
    titles = {
        entry
        for before, entry, after in zip(entries, entries[1:], entries[2:], strict=False)
        if entry.word and before.line + 1 < entry.line == after.line - 1
    }
    if alone and len(rest) >= _ENOUGH:
        gap_below_it_alone = rest[0].line > first.line + 1 and rest[1].line <= rest[0].line + 1
        if titles or gap_below_it_alone or rest[0].line == rest[1].line:
            titles.add(first)
    usual = {_letter_case(entry) for entry in rest if entry not in titles}
    return {each for each in titles if not each.text.islower() and _letter_case(each) not in usual}


def _in_english(row: Row, language: Language) -> list[str]:
    english = {label.say(language.code).casefold(): label.text for label in _LABELS}
    return [english.get(cell.casefold(), cell) for cell in row.cells]


def _named(labels: Sequence[str], pattern: str) -> int:
    return next((number for number, cell in enumerate(labels, 1) if _matches(pattern, cell)), 0)


def _is_heading(text: str) -> bool:
    return _matches(f"{_WORDS}|{_MEANINGS}|{_CLUES}|{_OTHERS}", text)


def _matches(pattern: str, text: str) -> bool:
    return re.fullmatch(pattern, text.rstrip(" :0123456789"), re.IGNORECASE) is not None


def _fit(cells: Sequence[str], language: Language) -> float:
    """The share of a column that is words of the language, each counted once."""
    words = {entry_of(0, cell, language).word for cell in cells} - {""}
    return sum(map(WordList(language).accepts, words)) / len(cells)


def _sorts_first(first: Entry, rest: Sequence[Entry]) -> bool:
    """Does it merely start a sorted list of words that look like it?"""
    # ANSWER sorts before APPLE, but among five-letter words it is still a heading.
    lengths = {len(entry.word) for entry in rest}
    return (
        len(rest) >= _ENOUGH - 1
        and all(a.word <= b.word for a, b in pairwise([first, *rest]))
        and _letter_case(first) in map(_letter_case, rest)
        and (len(lengths) > 1 or len(first.word) in lengths)
    )


def _letter_case(entry: Entry) -> tuple[bool, bool]:
    return entry.text.islower(), entry.text.isupper()
