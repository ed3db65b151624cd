"""What a browser says about itself, checked. Anything unusable becomes a default."""

import hashlib
import re
from dataclasses import dataclass
from datetime import UTC, date, datetime

from wordle_app.messages import Message
from wordle_app.rules import Difficulty
from wordle_app.rules.days import parse_day
from wordle_app.rules.game import DEFAULT_GUESSES, GUESS_LIMITS, WORD_LENGTHS
from wordle_app.rules.sent import difficulty_in, matching, number_in

_SECRET = re.compile(r"[0-9a-f]{64}")
_PATH = re.compile(r"/[!-~]{0,99}")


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

    def say(self, message: Message) -> str:
        return message.say(self.locale)

    @property
    def section(self) -> str:
        """The "c" of "/c/abc"."""
        return self.path.strip("/").partition("/")[0]

    @property
    def subject(self) -> str:
        """The "abc" of "/c/abc"."""
        return self.path.strip("/").partition("/")[2]


def read_visit(sent: object, *, tab: str, address: str, now: float) -> Visit:
    """A browser without a proper secret is a new player, who lasts as long as its `tab`."""
    fields = sent if isinstance(sent, dict) else {}
    secret = matching(fields.get("secret"), _SECRET) or f"tab {tab}"
    return Visit(
        device=hashlib.sha256(secret.encode(errors="replace")).hexdigest(),
        address=address,
        today=parse_day(fields.get("today")) or datetime.fromtimestamp(now, UTC).date(),
        path=matching(fields.get("path"), _PATH) or "/unknown",
        max_guesses=number_in(fields.get("guesses"), (5, 6)) or DEFAULT_GUESSES,
        difficulty=difficulty_in(fields.get("difficulty")),
        practice_length=number_in(fields.get("practiceLength"), WORD_LENGTHS),
        practice_guesses=number_in(fields.get("practiceGuesses"), GUESS_LIMITS),
        colour_blind=fields.get("palette") == "colour-blind",
        dark=fields.get("dark") is not False,
    )
