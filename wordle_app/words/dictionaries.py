"""What the game asks of a dictionary, and the one that needs no network."""

from typing import Protocol, runtime_checkable

from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.words.lexicons import lexicon


class DictionaryError(Exception):
    """A look-up got no answer, so the word is neither accepted nor refused."""


@runtime_checkable
class Dictionary(Protocol):
    """Decides which guesses are words."""

    async def contains(self, word: str) -> bool:
        """Is this upper-case word a word? Raise DictionaryError if there is no telling."""
        ...


class LexiconDictionary:
    """Accepts the bundled guesses, of any length that has a list."""

    async def contains(self, word: str) -> bool:
        return len(word) in WORD_LENGTHS and word in lexicon(len(word))
