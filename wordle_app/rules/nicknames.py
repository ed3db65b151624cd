"""The names that racers, groups and their members go by."""

import unicodedata
from collections.abc import Iterable

import regex

from wordle_app.messages import Message, Refusal

MAX_LENGTH = 20
MAX_CODE_POINTS = 200
MAX_CODE_POINTS_A_CHARACTER = 12
"""A character may be many code points, as in Devanagari or emoji, but not a tower of accents."""

# Controls, lone surrogates, and the overrides that would reorder the text around a name.
_UNSAFE = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")


def checked_nickname(typed: object, most: int = MAX_LENGTH) -> str:
    """The name, tidied, or a Refusal that says what is wrong with it."""
    text = typed if isinstance(typed, str) else ""
    too_long = Refusal(
        Message(
            "A nickname can have at most {count} character",
            "A nickname can have at most {count} characters",
            count=most,
        )
    )
    if len(text) > MAX_CODE_POINTS:
        raise too_long
    name = plain(text)
    if not _likeness(name):
        raise Refusal(Message("Enter a nickname"))
    characters = _characters(name)
    if len(characters) > most or len(name) > MAX_CODE_POINTS:
        raise too_long
    if max(map(len, characters)) > MAX_CODE_POINTS_A_CHARACTER:
        raise Refusal(Message("That nickname has too many accents on one letter"))
    return name


def plain(typed: object) -> str:
    """One line of text that is safe to store and to show."""
    text = typed if isinstance(typed, str) else ""
    return unicodedata.normalize("NFC", " ".join(_UNSAFE.sub(" ", text).split()))


def distinct_nickname(name: str, taken: Iterable[str], most: int = MAX_LENGTH) -> str:
    """`name`, numbered if it looks like one that is taken."""
    likenesses = {_likeness(other) for other in taken}
    candidate, number = name, 1
    while _likeness(candidate) in likenesses:
        number += 1
        suffix = f" {number}"
        candidate = "".join(_characters(name)[: most - len(suffix)]).rstrip() + suffix
    return candidate


def _characters(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def _likeness(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold().split())
