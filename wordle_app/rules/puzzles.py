"""A puzzle's identity, which says nothing of its word."""

import re
from dataclasses import dataclass, replace
from typing import Self

_WRITTEN = re.compile(
    r"(?:(?P<language>[a-z][a-z-]{1,7}):)?(?P<mode>[a-z]{1,12})(?:-(?P<boards>[1-9]\d?))?"
    r"/(?P<subject>[0-9a-z-]{1,40})(?:/(?P<aside>[0-9/]{1,24}))?",
    re.ASCII,
)


@dataclass(frozen=True)
class PuzzleId:
    """Written "daily/2026-01-31", or in Spanish on four boards "es:daily-4/2026-01-31"."""

    mode: str
    subject: str = ""
    """Tells it from the mode's other puzzles. Without one, this names the whole series."""
    language: str = "en"
    boards: int = 1
    aside: str = ""
    """Keeps apart a second game of the puzzle, which linking two devices has set aside."""

    @classmethod
    def read(cls, written: object) -> Self | None:
        """None if `written`, which a browser may have sent, names no puzzle."""
        found = _WRITTEN.fullmatch(written) if isinstance(written, str) else None
        if not found:
            return None
        language, mode, boards, subject, aside = found.groups("")
        return cls(mode, subject, language or "en", int(boards or 1), aside)

    @classmethod
    def stored(cls, written: str) -> Self:
        if puzzle := cls.read(written):
            return puzzle
        raise ValueError(f"{written!r} names no puzzle")

    @property
    def kind(self) -> str:
        """The mode with its number of boards, as the `mode` column has it: "daily", "daily-4"."""
        return self.mode if self.boards == 1 else f"{self.mode}-{self.boards}"

    @property
    def series(self) -> Self:
        """The puzzles that share statistics and a streak with this one."""
        return self.about("")

    @property
    def dealt_as(self) -> Self:
        return replace(self, aside="")

    def about(self, subject: object) -> Self:
        """The puzzle of the same series with that subject."""
        return replace(self, subject=str(subject), aside="")

    def __str__(self) -> str:
        prefix = "" if self.language == "en" else f"{self.language}:"
        return "/".join(filter(None, (prefix + self.kind, self.subject, self.aside)))
