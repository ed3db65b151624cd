"""What players are told, as values that are put into the reader's language at the edge."""

from wordle_app.messages.message import Either, Message, Ordinal, Refusal, Spelled

__all__ = ["Either", "Message", "Ordinal", "Refusal", "Spelled"]
