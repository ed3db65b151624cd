import gettext

import pytest
from babel.messages.pofile import read_po

from wordle_app.messages.catalogue import entries, faults, locales, plural_forms
from wordle_app.messages.extraction import (
    all_sources,
    short_id,
    source_files,
    sources_in,
    with_short_ids,
)
from wordle_app.rules.language import as_language, bundled_codes


def complaints():
    for locale in locales()[1:]:
        for text, source in all_sources().items():
            if entry := entries(locale).get(text):
                yield from (
                    f"{locale}: {each}" for each in faults(text, source.plural, entry, locale)
                )
            else:
                yield f"{locale}: no translation of {text!r}"


def test_every_catalogue_has_every_message_with_its_placeholders():
    assert list(complaints()) == [], "Run `make messages`, and translate what it adds"


def test_a_missing_message_or_a_wrong_placeholder_is_noticed(add_catalogue):
    english = {
        text: [text, each.plural][: 1 + bool(each.plural)] for text, each in all_sources().items()
    }
    assert add_catalogue("de", english) == 0
    assert list(complaints()) == []
    add_catalogue("de", english | {"Close": [""], "Today's word in {language}": ["{Sprache}"]})
    assert set(complaints()) == {
        "de: no translation of 'Close'",
        "de: '{Sprache}' has no use for {Sprache}",
        "de: '{Sprache}' lacks {language}",
    }


@pytest.mark.parametrize(("locale", "allowed"), [("de", True), ("ar", True), ("ru", False)])
def test_only_a_form_for_a_single_number_may_leave_out_the_count(locale, allowed):
    found = faults("{count} word", "{count} words", {"one": "a", "other": "{count}"}, locale)
    assert (found == []) is allowed


def test_the_examples_in_the_help_can_be_shown_on_tiles():
    for locale in set(locales()) & set(bundled_codes()):
        words = entries(locale).get("WORDS CLUES GAMES", "WORDS CLUES GAMES").split(" ")
        assert [len(word) for word in words if as_language(locale).spells(word)] == [5, 5, 5]


@pytest.mark.parametrize("locale", ["ar", "es", "id", "pl", "ro", "sl"])
def test_gettext_tools_read_the_same_plural_rule(add_catalogue, tmp_path, locale):
    add_catalogue(locale, {})
    with (tmp_path / f"{locale}.po").open("rb") as file:
        choose = gettext.c2py(read_po(file).plural_expr)
    for index, numbers in enumerate(plural_forms(locale).values()):
        assert set(map(choose, numbers)) == {index}


def test_messages_are_found_in_python_and_javascript(tmp_path):
    python, script = tmp_path / "a.py", tmp_path / "a.js"
    python.write_text(
        '# Translators: a verb\nt("Play", name=Message("One" " more", "Many", count=1, by="me"))\n'
    )
    script.write_text('// t("No")\nsplit("-"), t("A \\"b\\""), t("{count} c", "{count} cs", n);')
    found = [tuple(vars(each).values()) for file in (python, script) for each in sources_in(file)]
    assert found == [
        ("Play", "", "a verb", True),
        ("One more", "Many", "", False),
        ('A "b"', "", "", True),
        ("{count} c", "{count} cs", "", True),
    ]
    assert with_short_ids('t("a", "b", { count })') == f't("{short_id("a")}", {{ count }})'


def test_each_text_has_one_id_and_one_plural():
    assert len(set(map(short_id, all_sources()))) == len(all_sources())
    for file in source_files():
        for source in sources_in(file):
            assert source.plural == all_sources()[source.text].plural, source.text
