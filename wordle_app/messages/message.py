"""A whole sentence and its arguments."""

from dataclasses import dataclass
from typing import Any

from wordle_app.messages.translators import translator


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
        return translator(locale).say(self)

    def __str__(self) -> str:
        return self.say()


class Refusal(ValueError):
    """A request that can't be met, and what to tell the player."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
