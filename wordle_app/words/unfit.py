"""Telling slurs and obscenities, by each language's `unfit.txt`.

Words are matched whole, so Cassandra and Scunthorpe pass, and only against the language in play,
so a name that is rude in another one passes too.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import regex

from wordle_app.rules import Language
from wordle_app.rules.language import BUNDLED, as_language

# English that is known everywhere. The stems are part of no innocent word.
_EVERYWHERE = frozenset({"SHIT", "SHITS", "CUNT", "CUNTS", "WANKER", "NIGGA", "WHORE"})
_STEMS = regex.compile("FUCK|NIGGER|FAGGOT|ASSHOLE|ARSEHOLE|BULLSHIT|SHITHEAD|DICKHEAD|^BITCH")

_LOOK_ALIKES = (
    {},
    str.maketrans("0134578@$!|*", "oieastbasiiu"),
    str.maketrans("0134579@$!|*", "oleastgasili"),
    str.maketrans("аеорсухіАВЕКМНОРСТХІ", "aeopcyxiABEKMHOPCTXI"),
    str.maketrans("aeopcyxABEKMHOPCTX0346", "аеорсухАВЕКМНОРСТХозчб"),
)
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_HAS_LETTER = regex.compile(r"\S*\p{L}\S*")
_WORD = regex.compile(r"[\p{L}\p{M}]+(?:['\u2019]\p{L}+)*")
_POSSESSIVE = regex.compile(r"['\u2019]s\b")
_HUMP = regex.compile(r"(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll}{2})")
_NAME_AND_INITIAL = regex.compile(r"\p{Lu}\p{Ll}+ \p{Lu}|\p{Lu} \p{Lu}\p{Ll}+")
_DRAWN_OUT = regex.compile(r"(.)\1{2,}")
_LONGEST_RUN = 14


@cache
def unfit_words(language: Language) -> frozenset[str]:
    """The language's list, as tiles."""
    return _tiles(language, language.folder and language.folder / "unfit.txt")


def is_unfit_word(tiles: str, language: Language) -> bool:
    """Of a guess or a challenge's word. No answer is unfit, nor is a common name."""
    if tiles in unfit_words(language) or _known_everywhere(tiles):
        return tiles not in _exempt(language)
    return False


@lru_cache(maxsize=8192)
def is_unfit_text(text: str, language: Language) -> bool:
    """Of a name or a clue, even if it is spaced out or has digits for letters."""
    english = as_language("en")
    return any(
        is_unfit_word(language.normalise(word), language)
        or _known_everywhere(english.normalise(word))
        for reading in _readings(text)
        for word in _words(reading)
    )


def _known_everywhere(tiles: str) -> bool:
    return tiles in _EVERYWHERE or _STEMS.search(tiles) is not None


def _readings(text: str) -> set[str]:
    plain = _POSSESSIVE.sub("", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
    # A number that stands alone, as in "Room 455", is left a number, unless all is spelt out.
    spelt_out = all(len(part) == 1 for part in plain.split())
    readings = {
        plain.translate(table)
        if spelt_out and any(map(str.isalpha, plain))
        else _HAS_LETTER.sub(lambda part, table=table: part[0].translate(table), plain)
        for table in _LOOK_ALIKES
    }
    readings |= {_HUMP.sub(" ", reading) for reading in readings}
    return {
        _DRAWN_OUT.sub(shorter, reading)
        for reading, shorter in product(readings, (r"\1", r"\1\1", r"\g<0>"))
    }


def _words(text: str) -> Iterator[str]:
    """Each word, and what its pieces may spell: "b u t t", but not "the pen is blue"."""
    pieces: list[str] = _WORD.findall(text)
    yield from pieces
    if len(pieces) < _LONGEST_RUN and not _NAME_AND_INITIAL.fullmatch(" ".join(pieces)):
        yield "".join(pieces)
    for start in range(len(pieces)):
        for end in range(start + 2, min(start + _LONGEST_RUN, len(pieces)) + 1):
            joined = "".join(pieces[start:end])
            spaced_out = end - start > 2 and len(joined) <= end - start + 1
            if spaced_out or joined.upper() in _EVERYWHERE or _STEMS.fullmatch(joined.upper()):
                yield joined


@cache
def _exempt(language: Language) -> frozenset[str]:
    answers = language.folder.glob("answers-*.txt") if language.folder else ()
    files = BUNDLED / "names.txt", *answers
    return frozenset[str]().union(*(_tiles(language, file) for file in files))


def _tiles(language: Language, file: Path | None) -> frozenset[str]:
    lines = file.read_text("utf-8").splitlines() if file and file.exists() else ()
    words = (word for line in lines if not line.startswith("#") for word in line.split())
    # Case folding adds the spelling with ss for ß.
    return frozenset(language.normalise(form) for word in words for form in (word, word.casefold()))
