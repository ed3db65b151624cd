"""Putting messages into one language."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from wordle_app.messages.catalogue import PLACEHOLDER, PSEUDO, Entry, disguised, entries, locales
from wordle_app.messages.extraction import all_sources
from wordle_app.messages.formats import conventions, formatted

if TYPE_CHECKING:
    from wordle_app.messages.message import Message


@dataclass(frozen=True)
class Translator:
    locale: str = "en"
    replacements: Mapping[str, Entry] = field(default_factory=dict, hash=False)
    """By English text. They come before the catalogue."""

    def say(self, message: "Message") -> str:
        return self.fill(self.entry(message.text, message.plural), dict(message.arguments))

    def entry(self, text: str, plural: str = "") -> Entry:
        if text in self.replacements:
            return self.replacements[text]
        if found := entries(self.locale).get(text):
            return found
        if self.locale == PSEUDO:
            text, plural = disguised(text), disguised(plural)
        return {"one": text, "other": plural} if plural else text

    def fill(self, entry: Entry, values: Mapping[str, Any]) -> str:
        if not isinstance(entry, str):
            category = conventions(self.locale).plural_form(values["count"])
            entry = entry.get(category, entry["other"])
        return PLACEHOLDER.sub(lambda name: self._worded(values[name[1]]), entry)

    def _worded(self, value: Any) -> str:
        if type(value) is str:
            return value
        if hasattr(value, "plural"):
            return self.say(value)
        if isinstance(value, tuple | list):
            value = type(value)(map(self._worded, value))
        return formatted(value, self.locale)


def translator(locale: str = "en", replacements: Mapping[str, Entry] | None = None) -> Translator:
    """For a language with neither a catalogue nor `replacements`, English.

    Raises:
        ValueError: If a replacement can't be used. The message names it.
    """
    if replacements is None or replacements == {}:
        return Translator(locale if locale == PSEUDO or locale in locales() else "en")
    if not isinstance(replacements, Mapping):
        raise ValueError("messages must be a dict from English texts to their replacements")
    for text, entry in replacements.items():
        _check(text, entry)
    return Translator(locale, dict(replacements))


def _check(text: str, entry: Entry) -> None:
    if (source := all_sources().get(text)) is None:
        near = difflib.get_close_matches(str(text), all_sources(), n=1)
        advice = f". Did you mean {near[0]!r}?" if near else ""
        raise ValueError(f"messages: the game has no message {text!r}{advice}")
    counted = source.plural and isinstance(entry, Mapping) and "other" in entry
    known = PLACEHOLDER.findall(text + source.plural) + (["count"] if source.plural else [])
    for form in entry.values() if counted and isinstance(entry, Mapping) else [entry]:
        if not isinstance(form, str):
            forms = ', or a dict of plural forms that has "other"' if source.plural else ""
            raise ValueError(f"messages: {text!r} must be replaced by text{forms}")
        if unknown := [name for name in PLACEHOLDER.findall(form) if name not in known]:
            raise ValueError(f"messages: {text!r} has no {{{unknown[0]}}} to fill in")
