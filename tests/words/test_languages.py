"""What every folder in words/data must hold, and the spellings that games get wrong."""

import re
import tomllib
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_app.rules import Language, Mark, score_guess
from wordle_app.rules.language import as_language
from wordle_app.words import languages, lexicon

SYMBOLS = {Mark.CORRECT: "G", Mark.PRESENT: "Y", Mark.ABSENT: "-"}
AWKWARD = (
    "가\u1100\u1161ßẞıİiIςŉǰΐœĳŀﬁﻻ·'ـ\u200c\u0301\u0303\u0306\u0307\u0308\u0326\u0327\u064e\u0654"
)

each_language = pytest.mark.parametrize("language", languages(), ids=lambda each: each.code)
each_but_english = pytest.mark.parametrize("language", languages()[1:], ids=lambda each: each.code)


def listed(path):
    return re.sub("#.*", "", path.read_text("utf-8")).split()


def test_english_and_nineteen_more_are_bundled():
    codes = [language.code for language in languages()]
    assert codes[0] == "en"
    assert " ".join(codes[1:]) == "ar ca da de el es fa fr id it nl pl pt ro ru sl sv tr uk"


@each_language
def test_every_answer_is_a_fit_guess_that_can_be_typed(language):
    words = lexicon(5, language)
    spellings = listed(language.folder / "answers-5.txt")
    assert len(spellings) == len(words.answers) >= 600
    assert [word for word in spellings if word not in words] == []
    assert {len(tiles) for tiles in words.answers} == {5}
    for rows in language.keyboards.values():
        assert set("".join(words.answers)) <= set("".join(rows))
    unfit = set(map(language.normalise, listed(language.folder / "unfit.txt")))
    assert len(unfit) >= 50
    assert unfit.isdisjoint(words.answers)


@each_language
def test_guesses_of_every_length_are_sorted_tiles(language):
    for length in range(4, 9):
        guesses = list(lexicon(length, language).guesses)
        assert len(guesses) > 1500
        assert guesses == sorted(guesses)
        assert len(guesses[-1]) == length
        assert set("".join(guesses)) <= set(language.letters)


@each_language
def test_keyboards_fit_a_small_phone(language):
    for top, middle, bottom in language.keyboards.values():
        assert max(len(top), len(middle), len(bottom) + 3) <= 12


@each_language
def test_a_letter_is_its_own_tile_in_either_case_and_when_decomposed(language):
    for letter in language.letters:
        for typed in (letter, language.lower(letter)):
            assert language.normalise(typed) == letter
            assert language.normalise(unicodedata.normalize("NFD", typed)) == letter


@each_language
@settings(max_examples=60)
@given(data=st.data())
def test_normalising_twice_changes_nothing(language, data):
    own = language.letters + language.lower(language.letters) + "".join(language.folds)
    characters = st.sampled_from(own) | st.sampled_from(AWKWARD) | st.characters()
    once = language.normalise("".join(data.draw(st.lists(characters, max_size=12))))
    assert language.normalise(once) == once


@each_language
@pytest.mark.parametrize("typed", ["가", "\u1100\u1161", "\u1100\u0301\u1161"])
def test_a_syllable_of_another_script_stays_whole(language, typed):
    assert language.normalise(typed) == "가"
    assert not language.spells("가")


@each_but_english
def test_the_answers_are_those_that_were_read(language, pytestconfig):
    review = pytestconfig.rootpath / "scripts" / "words" / language.code
    blocked = set(map(language.normalise, listed(review / "blocked.txt")))
    kept = {word for word in listed(review / "kept.txt") if language.normalise(word) not in blocked}
    assert set(listed(language.folder / "answers-5.txt")) == kept


@each_but_english
def test_credits_and_licences_go_with_the_words(language, pytestconfig):
    sources = tomllib.loads((pytestconfig.rootpath / "scripts/words/sources.toml").read_text())
    source = sources[language.code]
    credit = (language.folder / "CREDITS").read_text("utf-8")
    assert [name for name in (source["package"], "wordfreq", "SUBTLEX") if name not in credit] == []
    assert "Copyright" in (language.folder / "DICTIONARY-COPYRIGHT").read_text("utf-8")
    for name in source["licences"]:
        assert (language.folder / f"LICENSE-{name}").is_file()


@pytest.mark.parametrize(
    ("code", "guess", "answer", "marks"),
    [
        ("tr", "sınır", "sinir", "G-G-G"),
        ("de", "GRUBE", "große", "GG--G"),
        ("es", "SUENO", "SUEÑO", "GGG-G"),
        ("es", "suen\u0303o", "sueño", "GGGGG"),
        ("fr", "ELIRE", "élire", "GGGGG"),
        ("el", "σκάλα", "λόγος", "Y--Y-"),
        ("ar", "مدرسة", "مدينة", "GG--G"),
    ],
)
def test_scoring_follows_the_alphabet(code, guess, answer, marks):
    assert "".join(SYMBOLS[mark] for mark in score_guess(guess, answer, code)) == marks


@pytest.mark.parametrize(
    ("code", "typed", "tiles"),
    [
        ("tr", "iıİI", "İIİI"),
        ("tr", "millî kâğıt", "MİLLİ KAĞIT"),
        ("de", "Größe GRÖẞE Café", "GRÖßE GRÖßE CAFE"),
        ("es", "pingüino añejó", "PINGUINO AÑEJO"),
        ("fr", "cœur ça", "COEUR CA"),
        ("pt", "maçã", "MACA"),
        ("ca", "cel·la ceŀla plaça", "CELLA CELLA PLAÇA"),
        ("nl", "ĳzer reëel", "IJZER REEEL"),
        ("ro", "şţ ŞŢ s\u0327", "ȘȚ ȘȚ Ș"),
        ("sv", "åäö idé", "ÅÄÖ IDE"),
        ("da", "æøå", "ÆØÅ"),
        ("pl", "żółć", "ŻÓŁĆ"),
        ("ru", "ёжик йод", "ЕЖИК ЙОД"),
        ("uk", "м'ясо м’яч їжа ґава", "МЯСО МЯЧ ЇЖА ҐАВА"),
        ("el", "λόγος ταΐζω", "ΛΟΓΟΣ ΤΑΙΖΩ"),
        ("ar", "أإآ", "ااا"),
        ("ar", "مَدْرَسَـة", "مدرسة"),
        ("ar", "ؤئﻻ", "ؤئلا"),
        ("fa", "\u064a\u0643\u0626", "\u06cc\u06a9\u06cc"),
        ("fa", "می\u200cروم", "میروم"),
    ],
)
def test_spellings_become_tiles(code, typed, tiles):
    assert as_language(code).normalise(typed) == tiles


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("fr", "élire"),
        ("fr", "cœur"),
        ("de", "Apfel"),
        ("de", "Größe"),
        ("tr", "sınır"),
        ("tr", "sinir"),
        ("el", "λόγος"),
        ("ru", "актёр"),
        ("ca", "cel·la"),
        ("ar", "أسبوع"),
    ],
)
def test_an_answer_keeps_its_real_spelling(code, word):
    words = lexicon(5, code)
    assert words.language.normalise(word) in words.answers
    assert words.spelling(words.language.normalise(word)) == word


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("es", "niño niños comían árboles hablamos"),
        ("de", "große Äpfel Häuser spielte Straßen"),
        ("tr", "evde evler kitabı geliyor çocuklar"),
        ("ar", "كتاب يكتبون المدرسة"),
        ("pl", "kota kotów książki"),
        ("ru", "дома книги читает"),
        ("fa", "هزار چهار ندارد"),
        ("id", "tapi dulu membaca"),
    ],
)
def test_everyday_and_inflected_forms_are_guesses(code, words):
    assert [word for word in words.split() if word not in lexicon(len(word), code)] == []


def test_a_folder_of_plain_text_is_a_language(tmp_path):
    (tmp_path / "language.toml").write_text('name = "Suomi"\nletters = "AEIKLPSTVÄ"', "utf-8")
    (tmp_path / "answers-5.txt").write_text("päivä\n", "utf-8")
    (tmp_path / "guesses-5.txt").write_text("talvi\nkissa\n", "utf-8")
    words = lexicon(5, Language.from_folder(tmp_path))
    assert words.answers == ("PÄIVÄ",)
    assert words.guesses == ("KISSA", "PÄIVÄ", "TALVI")
