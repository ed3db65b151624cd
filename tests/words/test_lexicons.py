import dataclasses
import re
import subprocess
import sys

import pytest

from wordle_app.words import Dictionary, LexiconDictionary, lexicon


@pytest.mark.parametrize("length", range(4, 9))
def test_lists_are_sorted_distinct_upper_case_words_of_one_length(length):
    words = lexicon(length)
    assert words.length == length
    for group in (words.answers, words.guesses):
        assert group == tuple(sorted(set(group)))
        assert [w for w in group if not re.fullmatch(f"[A-Z]{{{length}}}", w)] == []
    assert set(words.answers) < set(words.guesses)
    assert all(word in words for word in words.guesses)


def test_the_default_is_five_letters_and_is_read_once():
    assert lexicon() is lexicon(5) is lexicon(length=5)
    assert 1900 <= len(lexicon().answers) <= 2050


def test_a_lexicon_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        lexicon().length = 6


@pytest.mark.parametrize("length", [3, 9, 0, -5, 5.0, "5", None, True, [5]])
def test_a_length_without_a_list_is_named(length):
    with pytest.raises(ValueError, match=f"length {re.escape(repr(length))}.*4 to 8"):
        lexicon(length)


@pytest.mark.parametrize("word", ["crane", "CRANE", "cRaNe"])
def test_any_letter_case_is_accepted(word):
    assert word in lexicon()


@pytest.mark.parametrize("word", ["zzzzz", "aaaaa", "cran", "cranes", "", "claß", 5, None, ["x"]])
def test_anything_else_is_not_a_guess(word):
    assert word not in lexicon()


def test_everyday_words_are_answers():
    words = "feed news apple house react thing later emoji spring online evening morning elephant"
    words += " nerdy retro teddy"
    assert [w for w in words.upper().split() if w not in lexicon(len(w)).answers] == []


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("soare roate tarse salet", id="openers"),
        pytest.param("vlog cyber maths wifi chatbot", id="modern"),
        pytest.param("cats taxis baked making taller numbest", id="inflected"),
        pytest.param("colour centre lorry", id="british"),
        pytest.param("maria roman haler dimer kinda", id="odd"),
        pytest.param("slave lynch opium murder condom suicide death", id="unfit"),
        pytest.param("muslim hindu greek swahili april", id="capitalised"),
    ],
)
def test_some_words_are_guesses_but_never_answers(words):
    for word in words.upper().split():
        assert word in lexicon(len(word))
        assert word not in lexicon(len(word)).answers


@pytest.mark.parametrize(
    ("word", "expected"),
    [("WORD", True), ("ELEPHANT", True), ("ZZZZZ", False), ("CAT", False), ("ELEPHANTS", False)],
)
async def test_the_lexicon_dictionary_takes_any_length(word, expected):
    assert await LexiconDictionary().contains(word) is expected


def test_a_dictionary_is_anything_with_a_look_up():
    assert isinstance(LexiconDictionary(), Dictionary)
    assert not isinstance({"CRANE"}, Dictionary)


def test_importing_loads_no_heavy_package(pytestconfig):
    code = "import sys, wordle_app.words; print({'httpx', 'numpy', 'reflex'} & set(sys.modules))"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=pytestconfig.rootpath)
    assert output.strip() == b"set()"
