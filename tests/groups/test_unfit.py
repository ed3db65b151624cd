import pytest

from wordle_app.rules.language import as_language
from wordle_app.words import languages, lexicon
from wordle_app.words.unfit import is_unfit_text, is_unfit_word, unfit_words

ENGLISH = as_language("en")


@pytest.mark.parametrize(
    "text",
    [
        *("shit", "Big SHIT", "s h i t", "S.H.I.T", "sh1t", "$h!t", "5 h 1 t", "shiiiit"),
        *("shit99", "BigShit", "xxfuckxx", "f*ck", "fu ck you", "Mr b u t t", "pen is"),
        *("a55", "s1ut", "sh\u200bit", "ｓｈｉｔ", "сoсk", "shít", "Bitchboy", "the dick's hat"),
    ],
)
def test_a_disguise_is_seen_through(text):
    assert is_unfit_text(text, ENGLISH)


@pytest.mark.parametrize(
    "text",
    [
        *("Cassandra", "Dickens", "Scunthorpe", "Hancock", "Penistone", "Matsushita"),
        *("Ana L.", "Nancy Lynch", "Ufuk", "Phuc", "Bich", "Woodpeckers", "Therapists"),
        *("Room 455", "Class 4B", "Year 5 Welsh", "The pen is blue", "it's hit"),
        *("who're you", "McCormick", "Titus", "Essex", "Puta", "Siktir", "李明", "🙂", ""),
    ],
)
def test_real_names_and_plain_sentences_pass(text):
    assert not is_unfit_text(text, ENGLISH)


@pytest.mark.parametrize(
    ("code", "unfit", "fit"),
    [
        ("es", "C0ÑO", "Cono"),
        ("es", "fuck", "Concha"),
        ("de", "Sche1sse", "Dick"),
        ("sv", "fitta", "Slut"),
        ("tr", "SİKTİR", "Işık"),
        ("ru", "cyкa", "Сукачёв"),
        ("ar", "شَرموطة", "كسرى"),
    ],
)
def test_each_language_has_its_own_list(code, unfit, fit):
    assert is_unfit_text(unfit, as_language(code))
    assert not is_unfit_text(fit, as_language(code))


@pytest.mark.parametrize("language", languages(), ids=lambda language: language.code)
def test_every_language_has_unfit_words_and_deals_none(language):
    assert sum(is_unfit_word(word, language) for word in unfit_words(language)) > 40
    assert not any(is_unfit_word(word, language) for word in lexicon(5, language).answers)
