"""The words that the coach is willing to say."""

from wordle_app.rules import Language
from wordle_app.words import lexicon
from wordle_app.words.unfit import unfit_words


def fit_guesses(length: int, language: Language | str = "en") -> list[str]:
    """The guesses less the unfit ones, with the answers, which are familiar, first."""
    words = lexicon(length, language)
    skipped = unfit_words(words.language).union(words.answers)
    return [*words.answers, *(word for word in words.guesses if word not in skipped)]
