"""An alphabet, and how whatever is typed or pasted becomes its tiles."""

import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, Self

BUNDLED = Path(__file__).parents[1] / "words" / "data"
"""Holds a folder for each language."""


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    """In the language itself."""
    letters: str
    """The alphabet, each letter as its tile shows it."""
    keyboards: Mapping[str, Sequence[str]] = field(default_factory=dict, hash=False)
    """Rows of keys, by the layout's name. The first is the customary one."""
    folds: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Characters that are played as other tiles. Accents that make no letter fold by themselves."""
    cases: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Lower to upper case, where Unicode's pairs are wrong for the language."""
    direction: Literal["ltr", "rtl"] = "ltr"
    folder: Path | None = None
    """Holds its word lists, if it has any."""

    def __post_init__(self) -> None:
        if not self.letters or self.normalise(self.letters) != self.letters:
            raise ValueError(f"{self.code}: the letters must be written as their tiles show them")
        if not self.keyboards:
            width = -(-(len(self.letters) + 2) // 3)  # the last row also has Enter and Backspace
            rows = [self.letters[at * width : (at + 1) * width] for at in range(3)]
            object.__setattr__(self, "keyboards", {"alphabetical": rows})
        for name, rows in self.keyboards.items():
            if sorted("".join(rows)) != sorted(self.letters):
                raise ValueError(f"{self.code}: the keyboard {name} must have each letter once")

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        """As the folder's `language.toml` describes it. The folder's name is its code."""
        described = tomllib.loads((folder / "language.toml").read_text("utf-8"))
        return cls(code=folder.name, folder=folder, **described)

    def normalise(self, text: str) -> str:
        """`text` as tiles. A character that the language can't play stays: see `spells`."""
        if text.isascii() and not self.cases and not any(map(str.isascii, self.folds)):
            return text.upper()
        tiles = "".join(map(self._tiles, unicodedata.normalize("NFC", text)))
        return unicodedata.normalize("NFC", tiles)  # a dropped mark may have kept two parts apart

    def spells(self, tiles: str) -> bool:
        """Whether every character is one of the letters."""
        return not tiles.strip(self.letters)

    def lower(self, tiles: str) -> str:
        return tiles.translate({ord(up): low for low, up in self.cases.items()}).lower()

    def _tiles(self, character: str) -> str:
        upper = self.cases.get(character) or capitals(character)
        for form in (character, upper, character.lower()):
            if form in self.folds:
                return self.folds[form]
        for form in (upper, character.lower()):
            if len(form) == 1 and form in self.letters:
                return form
        if unicodedata.category(character) in ("Mn", "Cf"):
            return ""
        # Only letters are taken apart: otherwise ™ would become TM.
        parts = unicodedata.normalize("NFKD", character) if character.isalpha() else character
        if parts != character:
            # Not through `normalise`, which would put a Hangul syllable together again, for ever.
            folded = "".join(map(self._tiles, _unmarked(parts)))
            if self.spells(folded):
                return folded
        return upper


def capitals(text: str) -> str:
    """Upper case, one character for one: `str.upper` would make two tiles of ß."""
    upper = text.upper()
    if len(upper) == len(text):
        return upper
    return "".join(each.upper() if len(each.upper()) == 1 else each for each in text)


def as_language(language: Language | str) -> Language:
    """The language itself, or the bundled one of that code."""
    if isinstance(language, Language):
        return language
    if not isinstance(language, str) or language not in bundled_codes():
        raise ValueError(f"There is no language {language!r}. Use {', '.join(bundled_codes())}")
    return _bundled(language)


@cache
def bundled_codes() -> tuple[str, ...]:
    """English first."""
    codes = (file.parent.name for file in BUNDLED.glob("*/language.toml"))
    return tuple(sorted(codes, key=lambda code: (code != "en", code)))


@cache
def _bundled(code: str) -> Language:
    return Language.from_folder(BUNDLED / code)


def _unmarked(text: str) -> str:
    return "".join(each for each in text if not unicodedata.combining(each))
