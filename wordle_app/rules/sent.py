"""Checking values that a browser sent."""

import re

from wordle_app.rules.hard_mode import Difficulty


def matching(sent: object, pattern: re.Pattern[str]) -> str:
    """`sent` if it is text of that pattern, else ""."""
    return sent if isinstance(sent, str) and pattern.fullmatch(sent) else ""


def number_in(sent: object, allowed: range | tuple[int, ...]) -> int | None:
    """The allowed number that a form control's value spells, or None."""
    return next((number for number in allowed if sent == str(number)), None)


def difficulty_in(sent: object) -> Difficulty:
    """The difficulty that `sent` names, else normal."""
    return next((each for each in Difficulty if each == sent), Difficulty.NORMAL)
