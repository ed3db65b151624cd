from datetime import date

import pytest

from wordle_app.messages import Either, Message, Ordinal, Spelled, Translator, translator

LENGTH = ("The word must have {count} letter", "The word must have {count} letters")


@pytest.mark.parametrize(
    ("locale", "value", "said"),
    [
        ("en", date(2026, 12, 25), "25 December 2026"),
        ("es", date(2026, 12, 25), "25 de diciembre de 2026"),
        ("de", date(2026, 3, 1), "1. März 2026"),
        ("en", 1234567, "1,234,567"),
        ("de", 1234567, "1.234.567"),
        ("en", 3.0, "3.0"),
        ("tr", 3.25, "3,25"),
        ("en", ("A", "B", "C"), "A, B and C"),
        ("en", Either((Ordinal(1), Ordinal(22), Ordinal(13))), "1st, 22nd or 13th"),
        ("de", Either((Ordinal(1), Ordinal(2))), "1 oder 2"),
        ("en", (), ""),
        ("en", Spelled(5), "five"),
        ("en", Spelled(11), "11"),
        ("es", Spelled(5), "5"),
        ("en", Message("{inner}!", inner=Ordinal(3)), "3rd!"),
        ("en", "{value} {0} \\1", "{value} {0} \\1"),
    ],
)
def test_an_argument_is_written_as_the_language_writes_it(locale, value, said):
    assert Translator(locale).say(Message("{value}", value=value)) == said


@pytest.mark.parametrize(
    ("locale", "forms", "chosen"),
    [
        ("ru", "abc", {1: "a", 21: "a", 2: "b", 24: "b", 0: "c", 5: "c", 11: "c", 112: "c"}),
        ("ar", "abcdef", {0: "a", 1: "b", 2: "c", 3: "d", 110: "d", 11: "e", 100: "f"}),
        ("fr", "ab", {0: "a", 1: "a", 2: "b", 1_000_000: "b"}),
        ("id", "a", {1: "a", 2: "a"}),
    ],
)
def test_a_count_picks_the_languages_plural_form(add_catalogue, locale, forms, chosen):
    add_catalogue(locale, {LENGTH[0]: forms})
    assert {count: Message(*LENGTH, count=count).say(locale) for count in chosen} == chosen


def test_what_has_no_translation_is_said_in_english(add_catalogue):
    add_catalogue("es", {})
    assert Message(*LENGTH, count=1).say("es") == "The word must have 1 letter"
    assert Message("{day}", day=date(2026, 1, 2)).say("../nowhere") == "2 January 2026"


def test_the_pseudo_language_disguises_the_text_but_not_its_arguments():
    assert Message("Try {guess}.", guess="CRANE").say("en-XA") == "Ţŕý CRANE."


def test_replacements_come_before_the_catalogue_for_one_translator_alone(add_catalogue):
    add_catalogue("es", {"Not in the word list": ["No está"], "Close": ["Cerrar"]})
    own = translator("es", {"Not in the word list": "¡Uy!"})
    assert own.say(Message("Not in the word list")) == "¡Uy!"
    assert own.say(Message("Close")) == "Cerrar"
    assert Message("Not in the word list").say("es") == "No está"


def test_a_language_without_a_catalogue_can_be_given_plural_forms():
    own = translator("cs", {LENGTH[0]: {"one": "a", "few": "b {count}", "other": "c"}})
    assert [own.say(Message(*LENGTH, count=count)) for count in (1, 3, 5)] == ["a", "b 3", "c"]


@pytest.mark.parametrize(
    ("replacements", "complaint"),
    [
        ({"Not in word list": "x"}, "Did you mean 'Not in the word list'"),
        ({"Not in the word list": "{word}?"}, "has no {word}"),
        ({"Not in the word list": 3}, "must be replaced by text"),
        ({"Not in the word list": {"other": "x"}}, "must be replaced by text"),
        ({LENGTH[0]: {"one": "x"}}, 'has "other"'),
        (["Not in the word list"], "must be a dict"),
    ],
)
def test_an_unusable_replacement_is_named(replacements, complaint):
    with pytest.raises(ValueError, match="messages") as error:
        translator("en", replacements)
    assert complaint in str(error.value)
