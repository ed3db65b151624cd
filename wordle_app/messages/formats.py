"""Numbers, dates and lists as each language writes them, from CLDR.

Digits are always 0 to 9 and the calendar Gregorian, like those on the rest of the page.
"""

from datetime import date
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SUFFIXES = {"one": "st", "two": "nd", "few": "rd", "other": "th"}


class Ordinal(int):
    """A place. English writes 2 as "2nd"; other languages word the sentence around the digit."""


class Spelled(int):
    """A count that English writes as a word, up to ten."""


class Either(tuple[Any, ...]):
    """A list of alternatives: "A, B or C"."""


@cache
def conventions(locale: str) -> Locale:
    """British ones for English, and for a language that CLDR doesn't know."""
    try:
        found = Locale.parse(locale, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale("en", "GB")
    return Locale("en", "GB") if found.language == "en" else found


def formatted(value: Any, locale: str) -> str:
    # Babel is slow, and every guess is described with the same few numbers.
    return (_remembered if isinstance(value, int) else _formatted)(value, locale)


def _formatted(value: Any, locale: str) -> str:
    match value:
        case Ordinal() if locale == "en":
            return f"{value}{_SUFFIXES[conventions(locale).ordinal_form(value)]}"
        case Spelled() if locale == "en" and 0 <= value < len(_NUMBERS):
            return _NUMBERS[value]
        case int() | float() | Decimal():
            places = len(f"{Decimal(str(+value)):f}".partition(".")[2])  # 3.0 keeps its zero
            return format_decimal(value, f"#,##0.{'0' * places}".rstrip("."), conventions(locale))
        case date():
            return format_date(value, "long", conventions(locale))
        case tuple() | list():
            style = "or" if isinstance(value, Either) else "standard"
            return format_list(value, style, conventions(locale))
    return str(value)


_remembered = lru_cache(maxsize=1024, typed=True)(_formatted)
