"""Keeping unfit words from a class, or from a whole family-safe server."""

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.players.visit import Visit
from wordle_app.rules import Language
from wordle_app.settings import settings
from wordle_app.store import groups
from wordle_app.words.unfit import is_unfit_text, is_unfit_word

NOT_ALLOWED = Message("That word isn't allowed here")
HIDDEN = "•••"
"""Stands for an unfit name."""


def applies(connection: Connection, device: str | None) -> bool:
    """Whether this player may neither use unfit words nor be shown them."""
    return settings().family_safe or (device is not None and groups.in_a_class(connection, device))


def check_word(connection: Connection, visit: Visit | None, tiles: str, language: Language) -> None:
    """Refuse an unfit guess or challenge word. A fit one costs no query."""
    if is_unfit_word(tiles, language) and applies(connection, visit.device if visit else None):
        raise Refusal(NOT_ALLOWED)


def check_text(connection: Connection, visit: Visit, text: str, language: Language) -> None:
    """Refuse an unfit name or clue."""
    if is_unfit_text(text, language) and applies(connection, visit.device):
        raise Refusal(NOT_ALLOWED)


def masked_word(tiles: str, language: Language) -> str:
    """For a player to whom this applies. An unfit word keeps its length, so its colours show."""
    return "•" * len(tiles) if is_unfit_word(tiles, language) else tiles


def masked_text(text: str, language: Language) -> str:
    return HIDDEN if is_unfit_text(text, language) else text
