"""The translations: one gettext file in `catalogues` for each language but English."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from wordle_app.messages.formats import conventions

FOLDER = Path(__file__).with_name("catalogues")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
PSEUDO = "en-XA"
"""English with every letter disguised, in which any text that isn't a message stands out."""

Entry = str | Mapping[str, str]
"""A text, or its plural forms by CLDR category, of which "other" is always one."""


@cache
def locales() -> tuple[str, ...]:
    """The languages that the interface can be shown in."""
    return ("en", *sorted(file.stem for file in FOLDER.glob("*.po")))


def direction(locale: str) -> str:
    return conventions(locale).text_direction


@cache
def plural_forms(locale: str) -> dict[str, list[int]]:
    """The categories that everyday whole numbers fall in, in CLDR's order, with those numbers."""
    forms: dict[str, list[int]] = {name: [] for name in ("zero", "one", "two", "few", "many")}
    for number in range(200):
        forms.setdefault(conventions(locale).plural_form(number), []).append(number)
    return {name: numbers for name, numbers in forms.items() if numbers}


@cache
def entries(locale: str) -> Mapping[str, Entry]:
    """By English text. What hasn't been translated is left out."""
    if locale not in locales()[1:]:
        return {}
    from babel.messages.pofile import read_po  # slow to import, and English has no need of it

    with (FOLDER / f"{locale}.po").open("rb") as file:
        messages = [each for each in read_po(file) if each.id and not each.fuzzy]
    # The last form also serves for fractions and millions.
    categories = [*list(plural_forms(locale))[:-1], "other"]
    found: dict[str, Entry] = {}
    for message in messages:
        if isinstance(message.id, str):
            if message.string:
                found[message.id] = str(message.string)
        elif len(forms := message.string or ()) == len(categories) and all(forms):
            found[message.id[0]] = dict(zip(categories, forms, strict=True))
    return found


def faults(text: str, plural: str, entry: Entry, locale: str) -> list[str]:
    """What is wrong with the placeholders of a translation."""
    named = set(PLACEHOLDER.findall(plural or text))
    allowed = named | set(PLACEHOLDER.findall(text)) | ({"count"} if plural else set())
    numbers = plural_forms(locale)
    found = []
    for category, form in ({"": entry} if isinstance(entry, str) else entry).items():
        used = set(PLACEHOLDER.findall(form))
        # A form that stands for a single number can say it in words, as English may for one.
        single = len(set(numbers.get(category, range(3))) - {0}) <= 1
        implied = {"count"} if single or (category == "one" and "{count}" not in text) else set()
        found += [f"{form!r} has no use for {{{name}}}" for name in sorted(used - allowed)]
        found += [f"{form!r} lacks {{{name}}}" for name in sorted(named - used - implied)]
        if {"{", "}"} & set(PLACEHOLDER.sub("", form)):
            found.append(f"{form!r} has a stray brace")
    return found


def disguised(text: str) -> str:
    """As `PSEUDO` has it."""
    letters = str.maketrans(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ",
    )
    return re.sub(r"(\{\w+\})|.", lambda found: found[1] or found[0].translate(letters), text)
