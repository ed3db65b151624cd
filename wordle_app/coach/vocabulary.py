"""The words that the coach is willing to say."""

from functools import cache
from pathlib import Path

from wordle_app.words import lexicon

_UNFIT = Path(__file__).parents[1] / "words" / "data" / "en" / "unfit.txt"


@cache
def unfit_words() -> frozenset[str]:
    """Accepted guesses that the coach never suggests or lists."""
    lines = _UNFIT.read_text("ascii").upper().splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


def fit_guesses(length: int) -> list[str]:
    """The bundled guesses less the unfit ones, with the answers, which are familiar, first."""
    words = lexicon(length)
    skipped = unfit_words().union(words.answers)
    return [*words.answers, *(word for word in words.guesses if word not in skipped)]
