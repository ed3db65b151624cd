"""How finely guesses split a set of words. Words that give the same clue form a group."""

import numpy as np
from numpy.typing import NDArray

from wordle_app.coach.feedback import Clues

PAIRWISE_LIMIT = 64
"""Comparing every pair is quadratic, but up to this many words nothing is quicker."""
_BLOCK = 1024
"""Guesses handled at a time, to keep the scratch arrays in the processor's cache."""


def count_groups(clues: Clues) -> NDArray[np.int16]:
    """The number of different clues in each column of a [word, guess] matrix."""
    words, guesses = clues.shape
    if words <= PAIRWISE_LIMIT:
        repeated = np.zeros(clues.shape, np.bool_)
        for row in range(1, words):
            repeated[row:] |= clues[row:] == clues[row - 1]
        return words - repeated.view(np.uint8).sum(axis=0, dtype=np.uint8).astype(np.int16)
    count = _count_by_marking if clues.dtype == np.uint8 else _count_by_sorting
    blocks = (clues[:, start : start + _BLOCK] for start in range(0, guesses, _BLOCK))
    return np.concatenate([count(block) for block in blocks])


def entropies(clues: Clues) -> NDArray[np.float64]:
    """The bits of information that each column of a [word, guess] matrix gives on average."""
    words, guesses = clues.shape
    weighted = []
    for start in range(0, guesses, _BLOCK):
        ordered = _sorted_columns(clues[:, start : start + _BLOCK])
        opens = np.ones(ordered.shape, np.bool_)
        opens[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
        starts = np.flatnonzero(opens)
        sizes = np.diff(starts, append=opens.size)
        weighted.append(np.bincount(starts // words, sizes * np.log2(sizes)))
    # Rounded, so that equal splits tie whatever order their groups were summed in.
    return np.round(np.log2(words) - np.concatenate(weighted) / words, 9)


def _count_by_marking(clues: Clues) -> NDArray[np.int16]:
    seen = np.zeros((clues.shape[1], 256), np.uint8)
    cells, offsets = seen.ravel(), np.arange(0, seen.size, 256)
    for start in range(0, len(clues), 32):
        cells[clues[start : start + 32] + offsets] = 1
    return seen.sum(axis=1, dtype=np.int16)


def _count_by_sorting(clues: Clues) -> NDArray[np.int16]:
    ordered = _sorted_columns(clues)
    return 1 + (ordered[:, 1:] != ordered[:, :-1]).sum(axis=1, dtype=np.int16)


def _sorted_columns(clues: Clues) -> NDArray[np.uint32]:
    # NumPy has a SIMD sort for 32-bit numbers on more processors than for narrower ones.
    ordered = clues.T.astype(np.uint32, order="C")
    ordered.sort(axis=1)
    return ordered
