"""The meanings in a language's folder: lines of `word|part|meaning`, in alphabetical order."""

from dataclasses import dataclass

from wordle_app.rules import Language
from wordle_app.rules.language import as_language

_PARTS = {
    "n": "noun",
    "v": "verb",
    "adj": "adjective",
    "adv": "adverb",
    "conj": "conjunction",
    "det": "determiner",
    "interj": "interjection",
    "prep": "preposition",
    "pron": "pronoun",
}


@dataclass(frozen=True)
class Definition:
    part_of_speech: str
    """Such as "noun", "verb", "adjective" or "adverb"."""
    text: str


def bundled_meaning(spelling: str, language: Language | str) -> Definition | None:
    """Read afresh each time: a file is small, and a game needs one line of it."""
    language = as_language(language)
    length = len(language.normalise(spelling))
    file = language.folder / f"meanings-{length}.txt" if language.folder else None
    if file is None or not file.is_file():
        return None
    _, found, rest = f"\n{file.read_text('utf-8')}".partition(f"\n{spelling}|")
    part, _, text = rest.partition("\n")[0].partition("|")
    return Definition(_PARTS.get(part, part), text) if found else None
