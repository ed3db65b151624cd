"""A long list of words in little memory."""

import lzma
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self, overload

_PIECE = 16_384


class PackedWords(Sequence[str]):
    """Sorted words of one length, end to end, at one byte a letter in any alphabet."""

    def __init__(self, length: int, letters: bytes, alphabet: str) -> None:
        self._length = length
        self._letters = letters
        self._alphabet = alphabet
        self._starts = range(0, len(letters), length)

    @classmethod
    def read(cls, path: Path, length: int, alphabet: str) -> Self:
        """From an xz file of sorted tiles, a word to a line."""
        places = {ord(letter): place for place, letter in enumerate(alphabet)}
        letters = bytearray()
        # In pieces, since the process would keep the memory that the whole text once took.
        with lzma.open(path, "rt", encoding="utf-8") as file:
            while piece := file.read(_PIECE):
                letters += piece.replace("\n", "").translate(places).encode("latin-1")
        return cls(length, bytes(letters), alphabet)

    def __len__(self) -> int:
        return len(self._starts)

    def __iter__(self) -> Iterator[str]:
        return map(self._word_at, self._starts)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[str, ...]: ...
    def __getitem__(self, index: int | slice) -> str | tuple[str, ...]:
        if isinstance(index, slice):
            return tuple(map(self._word_at, self._starts[index]))
        return self._word_at(self._starts[index])

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        index = bisect_left(self, word)
        return self[index : index + 1] == (word,)

    def _word_at(self, start: int) -> str:
        places = self._letters[start : start + self._length]
        return places.decode("latin-1").translate(self._alphabet)
