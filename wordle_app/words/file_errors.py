"""The error for a word list, and how it quotes what was written."""

from wordle_app.messages import Message

_EXCERPT_LENGTH = 40


class WordFileError(ValueError):
    """A word list can't be used. The message is one line, and safe to print."""

    def __init__(self, message: Message | str) -> None:
        super().__init__(message)
        self.message = message
        """A `Message` wherever a teacher may read it. Only the commands' errors are plain text."""


def printable(text: str) -> str:
    """The text with control characters escaped, so that it can't drive a terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def excerpt(text: str) -> str:
    """The start of the text, in quotes and safe to print."""
    more = "..." if len(text) > _EXCERPT_LENGTH else ""
    return f'"{printable(text[:_EXCERPT_LENGTH])}{more}"'
