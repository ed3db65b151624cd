"""What a browser says about itself, checked. Anything unusable becomes a default."""

import hashlib
import re
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property

from wordle_app.messages import Message
from wordle_app.messages.catalogue import PSEUDO, locales
from wordle_app.players.agents import label_of
from wordle_app.rules import Difficulty, PuzzleId
from wordle_app.rules.boards import BOARD_COUNTS
from wordle_app.rules.days import parse_day
from wordle_app.rules.game import DEFAULT_GUESSES, GUESS_LIMITS
from wordle_app.rules.sent import difficulty_in, matching, number_in
from wordle_app.settings import settings
from wordle_app.words.file_entries import LIST_LENGTHS

SECRET = re.compile(r"[0-9a-f]{64}")
_PATH = re.compile(r"/[!-~]*")
PATH_KEPT = 100
"""A longer address is cut to this many characters."""


@dataclass(frozen=True)
class Visit:
    device: str
    """The hash of the browser's secret."""
    address: str
    today: date
    """By the browser's clock, which may be wrong."""
    path: str = "/"
    max_guesses: int = DEFAULT_GUESSES
    difficulty: Difficulty = Difficulty.NORMAL
    practice_length: int | None = None
    practice_guesses: int | None = None
    colour_blind: bool = False
    dark: bool = True
    locale: str = "en"
    """The interface's language, which needn't be the words'."""
    agent: str = ""
    """As "iPhone · Safari"."""

    def say(self, message: Message) -> str:
        return message.say(self.locale)

    @cached_property
    def _place(self) -> tuple[str, int, str, str]:
        parts = self.path.strip("/").split("/")
        offered = settings().languages
        if parts[0] in offered:
            language = parts.pop(0)
        else:
            # A dated address without a language was English before there were others.
            language = "en" if parts[0] == "daily" and "en" in offered else offered[0]
        boards = number_in(parts[1], BOARD_COUNTS) if parts[:1] == ["boards"] and parts[1:] else 0
        section, _, subject = "/".join(parts[2:] if boards else parts).partition("/")
        return language, boards or 1, section, subject

    @property
    def language(self) -> str:
        """Of the words: the "es" of "/es/boards/4/daily/2026-01-31"."""
        return self._place[0]

    @property
    def route(self) -> str:
        """The path less its language, as the page's router has it."""
        first, _, rest = self.path[1:].partition("/")
        return f"/{rest}" if first in settings().languages else self.path

    @property
    def boards(self) -> int:
        """The 4 of that address."""
        return self._place[1]

    @property
    def section(self) -> str:
        """Its "daily"."""
        return self._place[2]

    @property
    def subject(self) -> str:
        """Its "2026-01-31"."""
        return self._place[3]

    def series(self, mode: str) -> PuzzleId:
        """The mode's puzzles in this address's language and number of boards."""
        return PuzzleId(mode, language=self.language, boards=self.boards)


def address(language: str, path: str, boards: int = 1) -> str:
    """Where `path` is in that language, on that many boards."""
    prefix = "" if language == "en" == settings().languages[0] else f"/{language}"
    size = f"/boards/{boards}" if boards > 1 else ""
    return f"{prefix}{size}{path}".rstrip("/") or "/"


def device_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def read_visit(sent: object, *, tab: str, address: str, now: float, agent: str = "") -> Visit:
    """A browser without a proper secret is a new player, who lasts as long as its `tab`."""
    fields = sent if isinstance(sent, dict) else {}
    secret = matching(fields.get("secret"), SECRET) or f"tab {tab}"
    return Visit(
        device=device_of(secret),
        address=address,
        agent=label_of(agent),
        today=parse_day(fields.get("today")) or datetime.fromtimestamp(now, UTC).date(),
        path=(matching(fields.get("path"), _PATH) or "/unknown")[:PATH_KEPT],
        max_guesses=number_in(fields.get("guesses"), (5, 6)) or settings().guesses,
        difficulty=difficulty_in(fields.get("difficulty")),
        practice_length=number_in(fields.get("practiceLength"), LIST_LENGTHS),
        practice_guesses=number_in(fields.get("practiceGuesses"), GUESS_LIMITS),
        colour_blind=fields.get("palette") == "colour-blind",
        dark=fields.get("dark") is not False,
        locale=next((each for each in (*locales(), PSEUDO) if each == fields.get("locale")), "en"),
    )
