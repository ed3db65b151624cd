"""What players are told, as values that are put into the reader's language at the edge."""

from wordle_app.messages.formats import Either, Ordinal, Spelled
from wordle_app.messages.message import Message, Refusal
from wordle_app.messages.translators import Translator, translator

__all__ = ["Either", "Message", "Ordinal", "Refusal", "Spelled", "Translator", "translator"]
