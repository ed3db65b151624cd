"""The word lists in a language's folder."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from wordle_app.rules import Language
from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.rules.language import as_language, bundled_codes
from wordle_app.words.packed import PackedWords


@dataclass(frozen=True)
class Lexicon:
    """The words of one length, as tiles and sorted. Every answer is among the guesses."""

    length: int
    answers: tuple[str, ...] = field(repr=False)
    guesses: Sequence[str] = field(repr=False)
    language: Language = field(default=as_language("en"), repr=False)
    spellings: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)
    """Of the answers that aren't simply their tiles in lower case."""

    def __contains__(self, word: object) -> bool:
        """Is it an accepted guess, in any spelling that the language folds?"""
        if not isinstance(word, str):
            return False
        tiles = self.language.normalise(word)
        index = bisect_left(self.guesses, tiles)
        return index < len(self.guesses) and self.guesses[index] == tiles

    def spelling(self, tiles: str) -> str:
        """The word as it is really written: "élire" for ELIRE."""
        return self.spellings.get(tiles) or self.language.lower(tiles)


def languages() -> tuple[Language, ...]:
    """The bundled languages, English first."""
    return tuple(map(as_language, bundled_codes()))


def lexicon(length: int = 5, language: Language | str = "en") -> Lexicon:
    """The language's words of this length, read once."""
    if not isinstance(length, int) or length not in WORD_LENGTHS:
        raise ValueError(
            f"There is no word list for length {length!r}: "
            f"length must be a whole number from {WORD_LENGTHS[0]} to {WORD_LENGTHS[-1]}"
        )
    return _load(length, as_language(language))


@cache
def answer_lengths(language: Language) -> tuple[int, ...]:
    return tuple(length for length in WORD_LENGTHS if _file(language, f"answers-{length}.txt"))


@cache
def guess_lengths(language: Language) -> tuple[int, ...]:
    names = ("guesses-{}.txt", "guesses-{}.txt.xz")
    return tuple(n for n in WORD_LENGTHS if any(_file(language, name.format(n)) for name in names))


@cache
def _load(length: int, language: Language) -> Lexicon:
    spelled = {language.normalise(word): word for word in _read(language, f"answers-{length}.txt")}
    if packed := _file(language, f"guesses-{length}.txt.xz"):
        guesses = PackedWords.read(packed, length, language.letters)
    else:
        listed = map(language.normalise, _read(language, f"guesses-{length}.txt"))
        guesses = tuple(sorted({*listed, *spelled}))
    unusual = {tiles: word for tiles, word in spelled.items() if word != language.lower(tiles)}
    return Lexicon(length, tuple(sorted(spelled)), guesses, language, unusual)


def _file(language: Language, name: str) -> Path | None:
    return file if language.folder and (file := language.folder / name).exists() else None


def _read(language: Language, name: str) -> list[str]:
    file = _file(language, name)
    return file.read_text("utf-8").split() if file else []
