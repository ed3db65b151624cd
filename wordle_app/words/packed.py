"""A long list of words in little memory."""

import lzma
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self, overload


class PackedWords(Sequence[str]):
    """Sorted words of one length, end to end in one string: a sixth of the size of a tuple."""

    def __init__(self, letters: str, length: int) -> None:
        self._letters = letters
        self._length = length
        self._starts = range(0, len(letters), length)

    @classmethod
    def read(cls, path: Path, length: int) -> Self:
        """From an xz file of sorted tiles, a word to a line."""
        return cls(lzma.decompress(path.read_bytes()).decode().replace("\n", ""), length)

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
        return self._letters[start : start + self._length]
