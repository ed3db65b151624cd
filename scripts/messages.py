"""Bring the catalogues up to date with the source: `python -m scripts.messages [NEW_CODE...]`."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from babel.plural import PluralRule, to_gettext

from wordle_app.messages.catalogue import FOLDER, locales, plural_forms
from wordle_app.messages.extraction import all_sources
from wordle_app.messages.formats import conventions

Translations = Mapping[str, Sequence[str]]
"""By English text: one form, or for a plural each of the language's."""


def main() -> None:
    for locale in dict.fromkeys((*locales()[1:], *sys.argv[1:])):
        file = FOLDER / f"{locale}.po"
        missing = write_catalogue(file, _read(file) if file.exists() else {})
        print(f"{file.name}: {missing} of {len(all_sources())} messages to translate")


def write_catalogue(file: Path, translations: Translations) -> int:
    """Write every message of the source and no other. Returns how many have no translation."""
    forms = plural_forms(file.stem)
    catalogue, missing = Catalog(file.stem), 0
    rule = _plural_rule(file.stem)
    catalogue.mime_headers = [("Plural-Forms", rule)]
    for text, source in sorted(all_sources().items()):
        count = len(forms) if source.plural else 1
        strings = tuple(translations.get(text, ()))
        if len(strings) != count or not all(strings):
            strings, missing = ("",) * count, missing + 1
        message = catalogue.add(
            (text, source.plural) if source.plural else text,
            strings if source.plural else strings[0],
            auto_comments=[source.comment] if source.comment else (),
        )
        message.flags.clear()  # Babel would take "100% sure" for a format
    examples = (f"{name} ({', '.join(map(str, each[:3]))})" for name, each in forms.items())
    header = (
        f"# Plural forms, in order: {'; '.join(examples)}\n"
        f'msgid ""\nmsgstr ""\n"Language: {file.stem}\\n"\n'
        f'"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: {rule}\\n"\n\n'
    )
    file.parent.mkdir(exist_ok=True)
    with file.open("wb") as output:
        output.write(header.encode())  # Babel's own has a date, which would change at every run
        write_po(output, catalogue, width=0, no_location=True, omit_header=True)
    return missing


def _plural_rule(locale: str) -> str:
    rules = conventions(locale).plural_form.rules
    return to_gettext(PluralRule({name: rules[name] for name in list(plural_forms(locale))[:-1]}))


def _read(file: Path) -> Translations:
    with file.open("rb") as source:
        messages = [each for each in read_po(source) if each.id and each.string and not each.fuzzy]
    return {_forms(each.id)[0]: _forms(each.string or "") for each in messages}


def _forms(value: str | Sequence[str]) -> Sequence[str]:
    return [value] if isinstance(value, str) else value


if __name__ == "__main__":
    main()
