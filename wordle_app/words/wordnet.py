"""Look-ups in WordNet 3's database files, by seeking, so that nothing stays in memory.

A missing file raises OSError, and a damaged one ValueError or IndexError.
"""

import os
from dataclasses import dataclass
from pathlib import Path

# The digit that stands for a kind of synset in a sense key. "s" is a satellite adjective.
_KIND_DIGITS = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}


@dataclass(frozen=True)
class Synset:
    """One meaning, and the words that share it."""

    sense_keys: dict[str, str]
    """The start of each word's sense key, by the word as it is spelled, capitals included."""
    usage_offsets: tuple[int, ...]
    """The noun synsets that label its use, such as slang or obscenity."""
    gloss: str


def synsets(folder: Path, part: str, word: str) -> list[Synset]:
    """A word's meanings as one part of speech ("noun", "verb", "adj", "adv"), commonest first."""
    found = []
    for line in _lines_starting(folder / f"index.{part}", f"{word} "):
        fields = line.split()
        found += [synset_at(folder, part, int(offset)) for offset in fields[-int(fields[2]) :]]
    return found


def synset_at(folder: Path, part: str, offset: int) -> Synset:
    with (folder / f"data.{part}").open("rb") as file:
        file.seek(offset)
        line = file.readline().decode()
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    if int(fields[0]) != offset or fields[2] not in _KIND_DIGITS or not line.endswith("\n"):
        raise ValueError(f"data.{part} has no synset at offset {offset}")
    end = 4 + 2 * int(fields[3], 16)
    keys = {}
    for index in range(4, end, 2):
        # An adjective may carry its position in brackets, as in "galore(ip)".
        word = fields[index].partition("(")[0]
        number = int(fields[index + 1], 16)
        keys[word] = f"{word.lower()}%{_KIND_DIGITS[fields[2]]}:{fields[1]}:{number:02}:"
    usages = (int(fields[i + 1]) for i in range(end, len(fields)) if fields[i] == ";u")
    return Synset(keys, tuple(usages), gloss.strip())


def tag_count(folder: Path, sense_key: str) -> int:
    """How often the senses whose keys start like this occur in WordNet's sample texts."""
    lines = _optional_lines(folder / "cntlist.rev", sense_key)
    return sum(int(line.split()[2]) for line in lines)


def irregular_bases(folder: Path, part: str, word: str) -> list[str]:
    """The base forms of an irregular word: "goose" for "geese"."""
    lines = _optional_lines(folder / f"{part}.exc", f"{word} ")
    return [base for line in lines for base in line.split()[1:]]


def _optional_lines(path: Path, prefix: str) -> list[str]:
    """For the files that some distributions of WordNet leave out."""
    return _lines_starting(path, prefix) if path.exists() else []


def _lines_starting(path: Path, prefix: str) -> list[str]:
    """A binary search of a sorted file."""
    wanted = prefix.encode()
    with path.open("rb") as file:

        def first_line_from(position: int) -> bytes:
            file.seek(max(position - 1, 0))
            if position:
                file.readline()
            return file.readline()

        low, high = 0, file.seek(0, os.SEEK_END)
        while low < high:
            middle = (low + high) // 2
            line = first_line_from(middle)
            if line and line < wanted:
                low = middle + 1
            else:
                high = middle
        lines = []
        line = first_line_from(low)
        while line.startswith(wanted):
            lines.append(line.decode())
            line = file.readline()
        return lines
