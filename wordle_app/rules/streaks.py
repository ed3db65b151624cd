"""Runs of wins."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from wordle_app.rules.days import ONE_DAY


@dataclass(frozen=True)
class Streak:
    current: int = 0
    best: int = 0


def game_streak(wins: Iterable[bool]) -> Streak:
    """The streak over games in the order played."""
    current = best = 0
    for won in wins:
        current = current + 1 if won else 0
        best = max(best, current)
    return Streak(current, best)


def daily_streak(results: Mapping[date, bool], today: date) -> Streak:
    """The streak over on-time dailies. A missed day ends it; today isn't missed until it ends."""
    wins: list[bool] = []
    for day in sorted(results):
        if day - ONE_DAY not in results:
            wins.append(False)
        wins.append(results[day])
    if results and max(results) < today - ONE_DAY:
        wins.append(False)
    return game_streak(wins)
