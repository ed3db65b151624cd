"""The clues in words, for those who don't see the colours."""

from collections.abc import Sequence

from wordle_app.rules.scoring import Mark, Marks, letter_marks
from wordle_app.rules.wording import listed, ordinal


def describe_row(word: str, marks: Marks) -> str:
    """A scored row, letter by letter: "C correct, R absent, ..."."""
    return ", ".join(f"{letter} {mark}" for letter, mark in zip(word, marks, strict=True))


def summarise(history: Sequence[tuple[str, Marks]]) -> str:
    """All that the rows so far have shown."""
    placed: dict[int, str] = {}
    misplaced: dict[str, set[int]] = {}
    for word, marks in history:
        for place, (letter, mark) in enumerate(zip(word, marks, strict=True), start=1):
            if mark is Mark.CORRECT:
                placed[place] = letter
            elif mark is Mark.PRESENT:
                misplaced.setdefault(letter, set()).add(place)
    sentences = [f"{ordinal(place)} letter is {placed[place]}." for place in sorted(placed)]
    sentences += [
        f"{letter} is in the word, but not {' or '.join(map(ordinal, sorted(places)))}."
        for letter, places in sorted(misplaced.items())
    ]
    if absent := sorted(key for key, mark in letter_marks(history).items() if mark is Mark.ABSENT):
        sentences.append(f"Not in the word: {listed(absent)}.")
    return " ".join(sentences) or "No clues yet."
