"""A list as its editor shows it, before it is published. Nothing is kept between requests."""

from dataclasses import astuple, replace
from typing import Any, TypedDict, cast

from wordle_app.groups import access, lists
from wordle_app.groups.joining import Form
from wordle_app.messages import Message, Refusal
from wordle_app.modes import vocabulary
from wordle_app.players import safety
from wordle_app.players.visit import Visit
from wordle_app.rules import Language
from wordle_app.rules.nicknames import plain
from wordle_app.rules.sent import number_in
from wordle_app.store import lists as stored
from wordle_app.store.database import Database
from wordle_app.words import WordList
from wordle_app.words.file_entries import Entry
from wordle_app.words.file_errors import WordFileError
from wordle_app.words.file_layout import Columns
from wordle_app.words.file_reading import read_rows
from wordle_app.words.file_rows import rows_of

MOST_ENTRIES = 2 * lists.MOST_WORDS
"""Leaves room for headings, repeats and words to untick."""
MOST_COLUMNS = 50
MOST_CELLS = MOST_ENTRIES * MOST_COLUMNS
LABEL_LENGTH = 30
TOO_LONG = Message(
    "A list holds at most {most} words. Split it into several.", most=lists.MOST_WORDS
)


class Line(TypedDict):
    tiles: str
    """Empty if it can't be played."""
    text: str
    meaning: str
    clue: str
    remark: str
    """Why it can't be played, or is in doubt."""
    wanted: bool


def of_list(database: Database, visit: Visit) -> dict[str, Any]:
    """The published list at the visitor's address."""
    with database.reading() as connection:
        group, _ = access.owner(connection, visit)
        listing = lists.addressed(connection, visit, group)
        words = stored.words_of(connection, listing).values()
    lines = [
        Line(tiles=tiles, text=text, meaning=meaning, clue=clue, remark="", wanted=True)
        for tiles, text, meaning, clue, _ in words
    ]
    dictionary = not any(word.any_letters for word in words)
    return {
        "name": listing.name,
        "rows": listing.max_guesses,
        "dictionary": dictionary,
        "kept": lines,
    }


def of_file(database: Database, visit: Visit, form: Form, data: bytes) -> dict[str, Any]:
    """What was pasted or uploaded, in the columns that the form picks or else the likely ones."""
    with database.reading() as connection:
        group, _ = access.owner(connection, visit)
        masked = safety.applies(connection, visit.device)
    language = vocabulary.language(group.language)
    try:
        rows = rows_of(data, language)
        if len(rows) > MOST_ENTRIES or sum(len(row.cells) for row in rows) > MOST_CELLS:
            raise Refusal(TOO_LONG)
        reading = read_rows(rows, language, _columns(form.get("columns")))
    except WordFileError as error:
        raise Refusal(cast(Message, error.message)) from None
    if len(reading.entries) > MOST_ENTRIES:
        raise Refusal(TOO_LONG)
    return {
        "read": [_line(visit, entry, language, masked) for entry in reading.entries],
        "columns": astuple(reading.columns),
        "labels": [plain(label[:LABEL_LENGTH]) for label in reading.labels[:MOST_COLUMNS]],
    }


def _columns(sent: object) -> Columns | None:
    if not isinstance(sent, list):
        return None
    return Columns(*(number_in(each, range(MOST_COLUMNS + 1)) or 0 for each in sent[:3]))


def _line(visit: Visit, entry: Entry, language: Language, masked: bool) -> Line:
    meaning, clue = (_shortened(text) for text in (entry.meaning, entry.clue))
    problem = lists.objection(replace(entry, meaning="", clue=""), language, masked)
    remark = problem or entry.doubt
    if not remark and not WordList(language).accepts(entry.word):
        # Translators: follows a word of a list
        remark = Message("isn't in the dictionary; check its spelling")
    text = plain(entry.spelling[: lists.SPELLING_LENGTH])
    return Line(
        tiles="" if problem else entry.word,
        text=text,
        meaning=meaning,
        clue=clue,
        remark=visit.say(lists.about(text, remark)) if remark else "",
        wanted=entry.wanted and not problem,
    )


def _shortened(text: str) -> str:
    text = plain(text[: 2 * lists.TEXT_LENGTH])
    return text if len(text) <= lists.TEXT_LENGTH else f"{text[: lists.TEXT_LENGTH - 1]}…"
