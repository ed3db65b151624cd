"""A whole sentence and its arguments."""

from dataclasses import dataclass
from datetime import date
from typing import Any

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Ordinal(int):
    """A place. English writes 2 as "2nd"; other languages word the sentence around the digit."""


class Spelled(int):
    """A count that English writes as a word, up to ten."""


class Either(tuple[Any, ...]):
    """A list of alternatives: "A, B or C"."""


@dataclass(frozen=True, init=False)
class Message:
    """`Message("{count} word left", "{count} words left", count=3)`. The texts are literals.

    An argument may be text, a number, a date, another message, or a tuple of those for a list.
    """

    text: str
    plural: str
    arguments: tuple[tuple[str, Any], ...]

    def __init__(self, text: str, plural: str = "", /, **arguments: Any) -> None:
        self.__dict__.update(text=text, plural=plural, arguments=tuple(arguments.items()))

    def say(self, locale: str = "en") -> str:
        values = dict(self.arguments)
        text = self.plural if self.plural and values["count"] != 1 else self.text
        return text.format_map({name: _worded(value, locale) for name, value in values.items()})

    def __str__(self) -> str:
        return self.say()


class Refusal(ValueError):
    """A request that can't be met, and what to tell the player."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def _worded(value: Any, locale: str) -> str:
    match value:
        case Message():
            return value.say(locale)
        case Ordinal() if value % 100 not in (11, 12, 13):
            return f"{value}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(value % 10, 'th') }"
        case Ordinal():
            return f"{value}th"
        case Spelled() if 0 <= value < len(_NUMBERS):
            return _NUMBERS[value]
        case int():
            return f"{value:,}"
        case date():
            return f"{value.day} {value:%B} {value.year}"
        case tuple() | list():
            items = [_worded(item, locale) for item in value]
            last = " or " if isinstance(value, Either) else " and "
            return last.join(filter(None, (", ".join(items[:-1]), *items[-1:])))
    return str(value)
