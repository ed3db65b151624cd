"""Word lists, and the dictionaries that check guesses."""

from wordle_app.words.dictionaries import Dictionary, DictionaryError, LexiconDictionary
from wordle_app.words.http_dictionary import HttpDictionary
from wordle_app.words.lexicons import Lexicon, languages, lexicon
from wordle_app.words.word_list import WordList

__all__ = [
    "Dictionary",
    "DictionaryError",
    "HttpDictionary",
    "Lexicon",
    "LexiconDictionary",
    "WordList",
    "languages",
    "lexicon",
]
