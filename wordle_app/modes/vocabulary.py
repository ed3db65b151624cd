"""The words that this server deals and accepts: the bundled ones, or its host's own."""

from functools import cache

from wordle_app.rules.game import DEFAULT_LENGTH, WORD_LENGTHS
from wordle_app.settings import SettingError, settings
from wordle_app.store.games import Attempt, Mode
from wordle_app.words import lexicon
from wordle_app.words.word_file import WordFileError, read_word_file


@cache
def host_words() -> frozenset[str]:
    path = settings().answers_file
    try:
        return frozenset(read_word_file(path).words if path else ())
    except WordFileError as error:
        raise SettingError(f"WORDLE_ANSWERS_FILE: {error}") from None


@cache
def answers(length: int | None = None) -> tuple[str, ...]:
    """The words to deal. With a host's list that has none of this length, the whole list."""
    if own := sorted(host_words()):
        return tuple([word for word in own if len(word) == length] or own)
    return lexicon(length or DEFAULT_LENGTH).answers


@cache
def lengths() -> tuple[int, ...]:
    return tuple(sorted({len(word) for word in host_words()} or WORD_LENGTHS))


def own_answers(play: Attempt) -> tuple[str, ...] | None:
    """The host's words that this game was dealt from, for the coach to reason about."""
    length = len(play.game.answer)
    if host_words() and play.mode in (Mode.DAILY, Mode.PRACTICE) and length in lengths():
        return answers(length)
    return None


def is_word(word: str) -> bool:
    return word in host_words() or word in lexicon(len(word))
