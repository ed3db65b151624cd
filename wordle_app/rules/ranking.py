"""Places and points in a race."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

Key = TypeVar("Key")


@dataclass(frozen=True)
class Solve:
    """How a racer found a round's word."""

    guesses: int
    seconds: float


def places(ranks: Mapping[Key, tuple[Any, ...]]) -> dict[Key, int]:
    """Each racer's place, best first. The lowest rank wins, and equal ranks share a place."""
    keys = sorted(ranks, key=ranks.__getitem__)
    ordered = [ranks[key] for key in keys]
    return {key: bisect_left(ordered, ranks[key]) + 1 for key in keys}


def round_places(solves: Mapping[Key, Solve | None]) -> dict[Key, int]:
    """By solved, then fewer guesses, then time."""
    return places(
        {key: (0, solve.guesses, solve.seconds) if solve else (1,) for key, solve in solves.items()}
    )


def round_points(solves: Mapping[Key, Solve | None]) -> dict[Key, int]:
    """A point for solving, and one more for each racer beaten."""
    return {
        key: len(solves) - place + 1 if solves[key] else 0
        for key, place in round_places(solves).items()
    }
