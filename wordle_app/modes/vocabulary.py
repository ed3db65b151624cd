"""The languages that this server offers, and the words that it deals in each."""

from dataclasses import replace
from functools import cache

from wordle_app.rules import Language, PuzzleId
from wordle_app.rules.game import DEFAULT_LENGTH
from wordle_app.rules.language import as_language
from wordle_app.settings import SettingError, settings
from wordle_app.words import WordList
from wordle_app.words.word_file import WordFileError, read_word_file


def offered() -> list[Language]:
    """The default comes first."""
    return [language(code) for code in settings().languages]


@cache
def language(code: str) -> Language:
    """The host's own language of that code, or else the bundled one."""
    own = settings().languages_dir
    if own is None or not (own / code).is_dir():
        return as_language(code)
    try:
        return Language.from_folder(own / code)
    except (OSError, TypeError, ValueError) as error:
        raise SettingError(f"WORDLE_LANGUAGES_DIR: {code}/language.toml: {error}") from None


@cache
def dictionary_of(code: str) -> WordList:
    """The language's own lists, whatever the host deals."""
    return WordList(language(code))


@cache
def dealt_in(code: str) -> WordList:
    """A host's file replaces the answers of the default language."""
    path = settings().answers_file
    if path is None or code != settings().languages[0]:
        return dictionary_of(code)
    try:
        file = read_word_file(path, language(code))
    except WordFileError as error:
        raise SettingError(f"WORDLE_ANSWERS_FILE: {error}") from None
    return WordList(language(code), tuple(sorted(file.words)), file.meanings)


def for_series(series: PuzzleId) -> WordList:
    """Several boards have five letters each, from the host's file only if it has enough."""
    words = dealt_in(series.language)
    if series.boards == 1:
        return words
    own = words.own_answers(DEFAULT_LENGTH) or ()
    return replace(words, own=own) if len(own) > series.boards else dictionary_of(series.language)
