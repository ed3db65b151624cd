"""The entries on a line of a word list, and the word that each one spells."""

import re
import unicodedata
from dataclasses import dataclass

from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.rules.wording import counted
from wordle_app.words.file_text import UNREADABLE

_QUOTES = "\"'`‘’“”„«»"
# A field runs to the next separator, unless that is inside double quotes.
_FIELD = re.compile(r'( *"(?:[^"]|"")*" *|[^,;\t]*)(?:[,;\t]|$)')
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202c\u2060\ufeff]")
_LIST_MARKER = re.compile(r"^(?:\d+[.)]\s*|[-*–]\s+|•\s*)(?=\S)")
# Letters that Unicode doesn't take apart into a base and an accent.
_LETTERS = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "ẞ": "SS"})


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    column: int
    text: str
    """As it was written, less the quotes and spaces around it."""
    word: str
    """In upper case and without accents. Empty if the entry can't be played."""
    problem: str
    """Why it can't be played, or empty."""


def read_entries(line: int, text: str) -> list[Entry]:
    """The entries on one line, leaving out the empty ones."""
    # Nearly every line of a long list is blank or one plain word, and needs no parsing.
    if not text:
        return []
    if text.isascii() and text.isalpha() and len(text) in WORD_LENGTHS:
        return [Entry(line, 1, text, text.upper(), "")]
    text = _INVISIBLE.sub("", text)
    if re.match(r"\s*#(?!\s*[,;\t])", text):
        return [Entry(line, 1, text.strip(), "", "is a comment")]
    fields = _fields(text)
    if len(fields) == 1 and re.search("[,;\t]", fields[0][1]):
        # A spreadsheet puts quotes around a list that was typed into one cell.
        fields = _fields(fields[0][1].replace('"', ""))
    return [_entry(line, column, field) for column, field in fields]


def _fields(text: str) -> list[tuple[int, str]]:
    fields = (field.strip().strip(_QUOTES).strip() for field in _FIELD.findall(text))
    return [(column, field) for column, field in enumerate(fields, 1) if field]


def _entry(line: int, column: int, text: str) -> Entry:
    word = _folded(_LIST_MARKER.sub("", text))
    problem = _problem(word)
    return Entry(line, column, text, "" if problem else word, problem)


def _folded(text: str) -> str:
    if text.isascii():
        return text.upper()
    # Only letters are taken apart: otherwise ™ would become TM.
    parts = "".join(unicodedata.normalize("NFKD", c) if c.isalpha() else c for c in text)
    return "".join(c for c in parts if not unicodedata.combining(c)).upper().translate(_LETTERS)


def _problem(word: str) -> str:
    if UNREADABLE in word:
        return "has a character that can't be read; save the file as UTF-8"
    if len(word.split()) > 1:
        return "has a space; put each word on its own line, or commas between them"
    if not (word.isascii() and word.isalpha()):
        return "has characters other than the letters A to Z"
    if len(word) not in WORD_LENGTHS:
        return f"has {counted(len(word), 'letter')}, not {WORD_LENGTHS[0]} to {WORD_LENGTHS[-1]}"
    return ""
