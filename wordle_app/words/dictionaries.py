"""What the game asks of a dictionary, and the one that needs no network."""

from typing import Protocol, runtime_checkable

from wordle_app.rules import Language
from wordle_app.rules.language import as_language
from wordle_app.words.lexicons import guess_lengths, lexicon


class DictionaryError(Exception):
    """A look-up got no answer, so the word is neither accepted nor refused."""


@runtime_checkable
class Dictionary(Protocol):
    """Decides which guesses are words."""

    async def contains(self, word: str) -> bool:
        """Is this upper-case word a word? Raise DictionaryError if there is no telling."""
        ...


class LexiconDictionary:
    """Accepts a language's guesses. With none given, `wordle_game` gives it the game's."""

    def __init__(self, language: Language | str | None = None) -> None:
        self.language = None if language is None else as_language(language)

    @property
    def lengths(self) -> tuple[int, ...]:
        """Those that it has words of."""
        return guess_lengths(as_language(self.language or "en"))

    async def contains(self, word: str) -> bool:
        return len(word) in self.lengths and word in lexicon(len(word), self.language or "en")
