"""Getting words out of a Hunspell dictionary."""

import os
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/hunspell")


@dataclass(frozen=True)
class Suffix:
    strip: str
    add: str
    flags: str
    condition: re.Pattern[str]


class Dictionary:
    """An installed dictionary, by a name such as es_ES."""

    def __init__(self, name: str) -> None:
        self._name = name
        affixes = (FOLDER / f"{name}.aff").read_bytes()
        declared = re.search(rb"SET\s+(\S+)", affixes)
        self._encoding = declared[1].decode() if declared else "latin-1"
        self._options: dict[str, str] = {}
        self._suffixes: dict[str, list[Suffix]] = defaultdict(list)
        for line in affixes.decode(self._encoding, "replace").splitlines():
            match line.split():
                case ["SFX", flag, strip, affix, condition, *_] if strip not in ("Y", "N"):
                    add, _, flags = affix.partition("/")
                    ending = re.compile(condition.replace("-", r"\-") + "$")
                    self._suffixes[flag].append(
                        Suffix(strip.strip("0"), add.strip("0"), flags, ending)
                    )
                case [option, value, *_]:
                    self._options.setdefault(option, value)

    def accepted(self, words: Iterable[str]) -> set[str]:
        """Those of the words that Hunspell finds rightly spelled."""
        asked = set(words)
        checked = subprocess.run(
            ["hunspell", "-i", "utf-8", "-G", "-d", FOLDER / self._name],
            input="\n".join(asked),
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
        return asked.intersection(checked.stdout.split())

    def forms(self, longest: int) -> set[str]:
        """The headwords and their forms with one suffix, up to a length."""
        words, forbidden = set(), set()
        partial = {self._options.get(option) for option in ("NEEDAFFIX", "CIRCUMFIX")}
        for stem, flags in self._entries():
            if self._options.get("FORBIDDENWORD") in flags:
                forbidden.add(stem)
            elif self._options.get("ONLYINCOMPOUND") not in flags:
                if partial.isdisjoint(flags):
                    words.add(stem)
                # Few suffixes shorten a word by more than two letters.
                if len(stem) <= longest + 2:
                    words.update(self._suffixed(stem, flags, longest))
        return {word for word in words - forbidden if len(word) <= longest}

    def _suffixed(self, stem: str, flags: list[str], longest: int) -> Iterator[str]:
        partial = {self._options.get(o) for o in ("NEEDAFFIX", "CIRCUMFIX", "ONLYINCOMPOUND")}
        for flag in flags:
            for suffix in self._suffixes.get(flag, ()):
                if stem.endswith(suffix.strip):
                    word = stem.removesuffix(suffix.strip) + suffix.add
                    fits = len(word) <= longest and suffix.condition.search(stem)
                    if fits and partial.isdisjoint(self._flags(suffix.flags)):
                        yield word

    def _entries(self) -> Iterator[tuple[str, list[str]]]:
        for line in (FOLDER / f"{self._name}.dic").read_text(self._encoding).splitlines()[1:]:
            # A space before the flags makes a phrase, whose first word may not stand alone.
            stem, _, flags = re.split(r"\t| +\w\w:| +#", line)[0].strip().partition("/")
            yield stem, self._flags(flags.partition(" ")[0])

    def _flags(self, text: str) -> list[str]:
        if "AF" in self._options:
            # Numbered sets of flags are not followed: the headword stands for itself alone.
            return []
        if self._options.get("FLAG") == "num":
            return text.split(",")
        return re.findall(".." if self._options.get("FLAG") == "long" else ".", text)
