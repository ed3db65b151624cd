"""What an English word means: the bundled meaning, or else an installed WordNet's."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from wordle_app.words import wordnet
from wordle_app.words.meanings import Definition, bundled_meaning

DEFAULT_FOLDER = Path("/usr/share/wordnet")

# WordNet's name for each part of speech, and ours. The earlier one wins a tie.
_PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
# Regular inflections as pairs of a pattern and what replaces it, the likelier first.
_INFLECTIONS = {
    "noun": (("(?<!s)s$", ""), ("(?<=[sxzho])es$", ""), ("ies$", "y"), ("men$", "man")),
    "verb": (
        ("(?<!s)s$", ""),
        ("(?<=[sxzho])es$", ""),
        ("ie[sd]$", "y"),
        ("(ed|ing)$", "e"),
        ("(ed|ing)$", ""),
    ),
    "adj": (("(er|est)$", "e"), ("(er|est)$", ""), ("i(er|est)$", "y")),
    "adv": (),
}
_RUDE_USAGES = frozenset({"obscenity", "ethnic_slur", "disparagement"})
# These go last: WordNet puts them first for innocent words such as ABLAZE, BRAVO and HUFF.
_UNFIT = re.compile(r"\b(?:sexual|prostitut|murderer|killer|recreational drug|stupid|derogatory)")
# Examples follow the definition in quotes. A quote in mid-sentence belongs to the definition.
_EXAMPLES = re.compile(r'(?:[;:,]\s*(?:e\.g\.,?\s*)?|(?<=\))\s*)".*')


def define(word: str, folder: Path | None = None) -> Definition | None:
    """The word's bundled meaning, or else WordNet's from the folder. None if neither has one."""
    if not (word.isascii() and word.isalpha()):
        return None
    return bundled_meaning(word.lower(), "en") or wordnet_meaning(word, folder or DEFAULT_FOLDER)


def wordnet_meaning(word: str, folder: Path = DEFAULT_FOLDER) -> Definition | None:
    """The word's most familiar meaning, or that of its base form.

    None if the word is unknown, or if the folder holds no readable WordNet.
    """
    word = word.lower()
    try:
        return _most_familiar(folder, [(part, word) for part in _PARTS]) or _most_familiar(
            folder, list(_base_forms(folder, word))
        )
    except (OSError, ValueError, IndexError):
        return None


def wiktionary_url(word: str, language: str = "en") -> str:
    """The word's page in that language's Wiktionary. In English it keeps capitals for names."""
    if language == "en":
        return f"https://en.wiktionary.org/wiki/{quote(word.lower(), safe='')}#English"
    return f"https://{language.partition('-')[0]}.wiktionary.org/wiki/{quote(word, safe='')}"


def _base_forms(folder: Path, word: str) -> Iterator[tuple[str, str]]:
    """For each part of speech, the words that this one may be a form of."""
    for part, inflections in _INFLECTIONS.items():
        bases = wordnet.irregular_bases(folder, part, word)
        if not bases:
            guesses = (re.sub(pattern, ending, word) for pattern, ending in inflections)
            # Only the first that exists: HOPING is a form of "hope", and not of "hop" as well.
            real = (g for g in guesses if g and g != word and wordnet.synsets(folder, part, g))
            bases = list(real)[:1]
        yield from ((part, base) for base in bases)


def _most_familiar(folder: Path, readings: list[tuple[str, str]]) -> Definition | None:
    """The first meaning of the commonest (part of speech, word) pair."""
    best, best_score = None, (-1, 0)
    for part, word in readings:
        senses = [
            sense
            for sense in wordnet.synsets(folder, part, word)
            # A sense that spells the word with a capital is a name.
            if word in sense.sense_keys and not _is_rude(folder, sense)
        ]
        senses.sort(key=lambda sense: _UNFIT.search(_definition_text(sense)) is not None)
        keys = {sense.sense_keys[word] for sense in senses}
        score = (sum(wordnet.tag_count(folder, key) for key in keys), len(senses))
        if senses and score > best_score:
            best, best_score = Definition(_PARTS[part], _definition_text(senses[0])), score
    return best if best and best.text else None


def _definition_text(sense: wordnet.Synset) -> str:
    return _EXAMPLES.sub("", sense.gloss).strip(" ;:")


def _is_rude(folder: Path, sense: wordnet.Synset) -> bool:
    labels = (wordnet.synset_at(folder, "noun", offset) for offset in sense.usage_offsets)
    return any(not _RUDE_USAGES.isdisjoint(label.sense_keys) for label in labels)
