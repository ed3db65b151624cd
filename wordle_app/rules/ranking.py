"""Places and points in a race."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

Key = TypeVar("Key")


@dataclass(frozen=True)
class Entry:
    """How a racer did in a round."""

    guesses: int = 0
    seconds: float | None = None
    """None unless they found the word."""


@dataclass(frozen=True)
class Line:
    """One racer's line in a table. Guesses and seconds are those of the words they found."""

    place: int = 0
    points: int = 0
    solved: int = 0
    guesses: int = 0
    seconds: float = 0.0


def places(ranks: Mapping[Key, tuple[Any, ...]]) -> dict[Key, int]:
    """Each racer's place, best first. The lowest rank wins, and equal ranks share a place."""
    keys = sorted(ranks, key=ranks.__getitem__)
    ordered = [ranks[key] for key in keys]
    return {key: bisect_left(ordered, ranks[key]) + 1 for key in keys}


def table(rounds: Iterable[Mapping[Key, Entry]], shown: Collection[Key]) -> dict[Key, Line]:
    """Of one round or a whole match, best first: by points, words found, guesses, then time.

    A solver gets a point, and one more for each racer beaten who made a guess. Racers who aren't
    `shown` take no place, but still count as beaten, so that nobody's points ever change.
    """
    lines: dict[Key, Line] = {}
    for entries in rounds:
        tried = sum(entry.guesses > 0 for entry in entries.values())
        solves = {k: (e.guesses, e.seconds) for k, e in entries.items() if e.seconds is not None}
        lines |= {key: Line() for key in entries if key not in lines}
        for key, place in places(solves).items():
            line, (guesses, seconds) = lines[key], solves[key]
            lines[key] = Line(
                points=line.points + tried - place + 1,
                solved=line.solved + 1,
                guesses=line.guesses + guesses,
                seconds=line.seconds + seconds,
            )
    ranks = {
        k: (-v.points, -v.solved, v.guesses, v.seconds) for k, v in lines.items() if k in shown
    }
    return {key: replace(lines[key], place=place) for key, place in places(ranks).items()}
