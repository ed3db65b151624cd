"""The words of a game: which may be dealt, which may be guessed, and what they mean."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from wordle_app.rules import Language
from wordle_app.rules.game import DEFAULT_LENGTH, WORD_LENGTHS
from wordle_app.words.lexicons import answer_lengths, lexicon


@dataclass(frozen=True)
class WordList:
    language: Language
    own: tuple[str, ...] = ()
    """A host's or a teacher's answers, as tiles. Without them, the language's are dealt."""
    meanings: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Of its own answers."""
    any_letters: bool = False
    """A guess needn't be a dictionary word."""
    spellings: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Of its own answers, as they were written."""

    @cached_property
    def lengths(self) -> tuple[int, ...]:
        """Those that it has answers of."""
        return tuple(sorted(self._by_length)) or answer_lengths(self.language)

    def answers(self, length: int | None = None) -> tuple[str, ...]:
        """The words to deal. If it has none of this length, the usual ones."""
        if self.own:
            return self.own_answers(length) or self.own
        if length is None or length not in self.lengths:
            length = DEFAULT_LENGTH
        return lexicon(length, self.language).answers

    def own_answers(self, length: int | None) -> tuple[str, ...] | None:
        return self._by_length.get(length or 0)

    def load(self, length: int) -> None:
        """Read the dictionary of that length now, so that the first guess needn't."""
        if length in WORD_LENGTHS:
            lexicon(length, self.language)

    def accepts(self, word: str) -> bool:
        """Is this normalised word a guess? Any is, at a length that has no dictionary."""
        if self.any_letters or len(word) not in WORD_LENGTHS or word in self._own:
            return True
        return word in lexicon(len(word), self.language)

    @cached_property
    def _own(self) -> frozenset[str]:
        return frozenset(self.own)

    @cached_property
    def _by_length(self) -> dict[int, tuple[str, ...]]:
        lengths = {len(word) for word in self.own}
        return {n: tuple(word for word in self.own if len(word) == n) for n in lengths}
