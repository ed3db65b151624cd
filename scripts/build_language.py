"""Build the word lists of languages other than English. See docs/languages.md.

Only words in scripts/words/CODE/kept.txt become answers, so newer sources add none unread.
"""

import argparse
import importlib
import importlib.metadata
import lzma
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from hunspell_words import Dictionary

from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.rules.language import BUNDLED, Language, as_language

INPUTS = Path(__file__).resolve().parent / "words"
ANSWER_LENGTH = 5
# Further down wordfreq's lists, most of what Hunspell accepts is a typo that parses as a compound.
COMMON_WORDS = 200_000


@dataclass(frozen=True)
class Source:
    """A line of sources.toml."""

    package: str
    dictionary: str
    licences: Sequence[str]
    capitalised_nouns: bool = False
    unchecked: int = 0
    """How many of the commonest words to accept anyway, where the dictionary lacks many."""


def spellings(language: Language, source: Source) -> set[str]:
    """The dictionary's own forms, and the common words that it accepts by its other rules."""
    dictionary = Dictionary(source.dictionary)
    # One more than the tiles, for a character that takes none.
    longest = WORD_LENGTHS[-1] + 1
    words = dictionary.forms(longest)
    listed = importlib.import_module("wordfreq").top_n_list(language.code, COMMON_WORDS)
    words.update(listed[: source.unchecked])
    common = {word for word in listed if len(word) <= longest}
    if source.capitalised_nouns:
        common |= {word.capitalize() for word in common}
    words |= dictionary.accepted(common - words)
    # Any other capital marks a name or an abbreviation.
    start = 1 if source.capitalised_nouns else 0
    return {word for word in words if word[start:] == word[start:].lower()}


def reviewed(language: Language, name: str) -> set[str]:
    """One of our own lists: words between spaces, and comments after #."""
    path = INPUTS / language.code / name
    return set(re.sub("#.*", "", path.read_text("utf-8")).split()) if path.exists() else set()


def unread(language: Language, source: Source) -> Iterator[str]:
    """Base forms that are neither kept nor blocked yet, commonest first."""
    simplemma, code = importlib.import_module("simplemma"), language.code
    frequencies = importlib.import_module("wordfreq").get_frequency_dict(code)
    read = reviewed(language, "kept.txt") | reviewed(language, "blocked.txt")
    seen = set(map(language.normalise, read))
    known = (word for word in spellings(language, source) if word.casefold() in frequencies)
    for word in sorted(known, key=lambda w: (-frequencies[w.casefold()], not w.islower(), w)):
        tiles = language.normalise(word)
        fits = len(tiles) == ANSWER_LENGTH and language.spells(tiles) and tiles not in seen
        if fits and simplemma.is_known(word, code) and simplemma.lemmatize(word, code) == word:
            seen.add(tiles)
            yield word


def answers(language: Language, guesses: set[str]) -> list[str]:
    """The kept words less the blocked ones, as they are spelled, in the order of their tiles."""
    blocked = set(map(language.normalise, reviewed(language, "blocked.txt")))
    chosen: dict[str, str] = {}
    for word in sorted(reviewed(language, "kept.txt")):
        tiles = language.normalise(word)
        if tiles in chosen:
            sys.exit(f"{language.code}: {chosen[tiles]} and {word} have the same tiles")
        if tiles not in guesses or len(tiles) != ANSWER_LENGTH:
            sys.exit(f"{language.code}: {word} is not a guess of {ANSWER_LENGTH} letters")
        chosen[tiles] = word
    return [chosen[tiles] for tiles in sorted(chosen.keys() - blocked)]


def copyright_notice(source: Source) -> str:
    """Debian's copyright file, less the paragraphs on other languages' dictionaries."""
    text = Path("/usr/share/doc", source.package, "copyright").read_text("utf-8")
    if "\nFiles: dictionaries/" not in text:
        return text
    header, *paragraphs = text.split("\n\n")
    folders = f"{source.dictionary}|{source.dictionary.partition('_')[0]}"
    own = [each for each in paragraphs if re.match(f"Files: dictionaries/({folders})/", each)]
    return "\n\n".join([header, own[0]]) + "\n"


def credit(source: Source) -> str:
    query = ["dpkg-query", "--show", "--showformat=${Version}", source.package]
    template = (INPUTS / "credits.txt").read_text("utf-8")
    return template.format(
        dictionary=source.dictionary,
        package=source.package,
        version=subprocess.check_output(query, text=True),
        licences=", ".join(f"LICENSE-{name}" for name in source.licences) or "none needed",
        wordfreq=importlib.metadata.version("wordfreq"),
    )


def lines(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()


def build(language: Language, source: Source) -> dict[str, bytes]:
    """The content of each file that is made for the language's folder, by name."""
    guesses = set(filter(language.spells, map(language.normalise, spellings(language, source))))
    files = {
        f"answers-{ANSWER_LENGTH}.txt": lines(answers(language, guesses)),
        "CREDITS": credit(source).encode(),
        "DICTIONARY-COPYRIGHT": copyright_notice(source).encode(),
    }
    for name in source.licences:
        files[f"LICENSE-{name}"] = Path("/usr/share/common-licenses", name).read_bytes()
    for length in WORD_LENGTHS:
        words = sorted(word for word in guesses if len(word) == length)
        files[f"guesses-{length}.txt.xz"] = lzma.compress(lines(words))
    return files


def main() -> None:
    described = tomllib.loads((INPUTS / "sources.toml").read_text("utf-8"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: every language")
    parser.add_argument("--unread", type=int, metavar="N", help="only print N words to review")
    arguments = parser.parse_args()
    for code in arguments.codes or described:
        if code not in described:
            parser.error(f"{code} is not in {INPUTS / 'sources.toml'}")
        language, source = as_language(code), Source(**described[code])
        if not Path("/usr/share/doc", source.package).exists():
            sys.exit(f"Install the dictionary: apt-get install hunspell {source.package}")
        if arguments.unread is not None:
            print(*islice(unread(language, source), arguments.unread))
            continue
        for name, content in build(language, source).items():
            (BUNDLED / code / name).write_bytes(content)
        print(f"Built {code}", flush=True)


if __name__ == "__main__":
    main()
