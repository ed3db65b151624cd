"""One cell of a word list, and the word that it spells."""

import re
from dataclasses import dataclass

from wordle_app.messages import Message
from wordle_app.rules import Language
from wordle_app.words.file_text import UNREADABLE

LIST_LENGTHS = range(3, 13)
"""Of the words in a host's or a teacher's list."""

_LIST_MARKER = re.compile(r"^(?:\d+[.)]\s*|\d+\s+|[-*–]\s+|•\s*)(?=[^\W\d])")


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    text: str
    """As it was written, less the quotes and spaces around it."""
    word: str
    """As tiles. Empty if the entry can't be played."""
    problem: Message | None = None
    """Why it can't be played. It completes a sentence that starts with the text."""
    meaning: str = ""
    clue: str = ""
    doubt: Message | None = None
    """Why it may not be meant as a word."""
    wanted: bool = True
    """Whether to play a doubtful one, unless somebody says otherwise."""

    @property
    def spelling(self) -> str:
        return unnumbered(self.text)


def unnumbered(text: str) -> str:
    """A line of a list without its number or bullet."""
    return _LIST_MARKER.sub("", text)


def entry_of(line: int, text: str, language: Language, lengths: range = LIST_LENGTHS) -> Entry:
    bare = text if text.isalpha() else unnumbered(text)
    word = language.normalise(bare)
    if not language.spells(word):
        word = language.normalise(bare.upper())  # where ß is no letter, it is SS
    problem = _problem(word, language, lengths)
    return Entry(line, text, "" if problem else word, problem)


def _problem(word: str, language: Language, lengths: range) -> Message | None:
    if UNREADABLE in word:
        return Message("has a character that can't be read; save the file as UTF-8")
    if len(word.split()) > 1:
        return Message("has a space; put each word on its own line, or commas between them")
    if not language.spells(word):
        first, last = language.letters[0], language.letters[-1]
        return Message(
            "has characters other than the letters {first} to {last}", first=first, last=last
        )
    if len(word) not in lengths:
        return Message(
            "has {count} letter, not {least} to {most}",
            "has {count} letters, not {least} to {most}",
            count=len(word),
            least=lengths[0],
            most=lengths[-1],
        )
    return None
