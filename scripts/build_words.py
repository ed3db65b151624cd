"""Build the bundled word lists from Debian's scowl and wordnet-base packages.

The same packages and the same lists in scripts/words/ always give the same files.
"""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
WORDNET = Path("/usr/share/wordnet")
INPUTS = Path(__file__).resolve().parent / "words"
OUTPUT = Path(__file__).resolve().parents[1] / "wordle_app" / "words" / "data" / "en"

LENGTHS = range(4, 9)
# SCOWL's levels run from 10, the commonest words, to 95, of which about a third is junk.
GUESS_LEVEL = 80
FAMILIAR_LEVEL = 20
ANSWER_LEVEL = 40
ANSWER_SPELLINGS = ("english", "american")


@dataclass(frozen=True)
class Headwords:
    """The words that WordNet spells in lower case, which leaves out names."""

    nouns: frozenset[str]
    verbs: frozenset[str]
    adjectives: frozenset[str]
    adverbs: frozenset[str]

    def __contains__(self, word: str) -> bool:
        return any(word in part for part in (self.nouns, self.verbs, self.adjectives, self.adverbs))


def read_headwords(part: str) -> frozenset[str]:
    words = set()
    for line in (WORDNET / f"data.{part}").read_text("utf-8").splitlines():
        if not line.startswith(" "):
            fields = line.split()
            spellings = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            # An adjective may carry its position in brackets, as in "galore(ip)".
            words.update(spelling.partition("(")[0] for spelling in spellings)
    return frozenset(word for word in words if word.islower())


def read_scowl(max_level: int, spellings: tuple[str, ...] = ("*",)) -> set[str]:
    """Lower-case entries up to a level, with accents folded."""
    words = set()
    for spelling in spellings:
        for path in SCOWL.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= max_level:
                text = unicodedata.normalize("NFD", path.read_text("utf-8"))
                words.update(re.sub("[\u0300-\u036f]", "", text).split())
    return {word for word in words if re.fullmatch("[a-z]+", word)}


def read_input(name: str) -> set[str]:
    """One of our own lists: words between spaces, and comments after #."""
    words = set(re.sub("#.*", "", (INPUTS / name).read_text("utf-8")).split())
    if bad := sorted(w for w in words if not re.fullmatch("[a-z]+", w) or len(w) not in LENGTHS):
        sys.exit(f"{name}: not 4 to 8 lower-case letters: {' '.join(bad)}")
    return words


def stems(word: str, suffix: str) -> Iterator[str]:
    """What the word could be without a suffix that starts with a vowel."""
    if not word.endswith(suffix):
        return
    stem = word.removesuffix(suffix)
    yield stem
    yield stem + "e"
    if stem[-2:-1] == stem[-1:]:
        yield stem[:-1]
    if stem.endswith("i"):
        yield stem[:-1] + "y"
    if stem.endswith("y") and suffix == "ing":
        yield stem[:-1] + "ie"


def is_inflected(word: str, headwords: Headwords, known: set[str]) -> bool:
    """Is it a regular -s, -ed or -ing form, a comparative or a superlative?"""
    if word.endswith("s") and not word.endswith("ss"):
        singulars = {word[:-1], *stems(word, "es")}
        if any(
            stem in known and (stem in headwords or word not in headwords) for stem in singulars
        ):
            return True
    for suffix in ("ed", "ing"):
        if any(len(stem) > 2 and stem in headwords.verbs for stem in stems(word, suffix)):
            return True
    for suffix in ("er", "est"):
        graded = any(len(stem) > 2 and stem in headwords.adjectives for stem in stems(word, suffix))
        # CLEANER and FOREST are words in their own right.
        if graded and word not in headwords.nouns and word not in headwords.verbs:
            return True
    return False


def build() -> dict[str, bytes]:
    """The content of each file in the data folder, by name."""
    headwords = Headwords(*map(read_headwords, ("noun", "verb", "adj", "adv")))
    known = read_scowl(ANSWER_LEVEL, ANSWER_SPELLINGS)
    candidates = read_scowl(FAMILIAR_LEVEL, ANSWER_SPELLINGS) | {w for w in known if w in headwords}
    answers = {word for word in candidates if not is_inflected(word, headwords, known)}

    kept, blocked = read_input("kept.txt"), read_input("blocked.txt")
    if both := sorted(kept & blocked):
        sys.exit(f"Both kept and blocked: {' '.join(both)}")
    guesses = read_scowl(GUESS_LEVEL) | read_input("additions.txt")
    if unknown := sorted(kept - guesses):
        sys.exit(f"kept.txt: neither in SCOWL nor in additions.txt: {' '.join(unknown)}")
    answers = (answers | kept) - blocked

    files = {"SCOWL-COPYRIGHT": SCOWL_COPYRIGHT.read_bytes()}
    for kind, words in (("answers", answers), ("guesses", guesses)):
        for length in LENGTHS:
            lines = sorted(f"{word}\n" for word in words if len(word) == length)
            files[f"{kind}-{length}.txt"] = "".join(lines).encode("ascii")
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=OUTPUT, help="folder to write to")
    output = parser.parse_args().output
    for path in (SCOWL, SCOWL_COPYRIGHT, WORDNET):
        if not path.exists():
            sys.exit(f"{path} is missing. Install it: apt-get install scowl wordnet-base")
    output.mkdir(parents=True, exist_ok=True)
    for name, content in build().items():
        (output / name).write_bytes(content)
        print(f"{name}: {len(content.splitlines()):,} lines")


if __name__ == "__main__":
    main()
