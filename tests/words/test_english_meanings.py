import re

import pytest

from wordle_app.words import lexicon
from wordle_app.words.meanings import bundled_meaning

LINE = re.compile(r"([a-z]+)\|(?:n|v|adj|adv|prep|pron|conj|det|interj)\|([^|]{2,90}[^|. ])")


@pytest.mark.parametrize("length", range(4, 9))
def test_every_answer_and_nothing_else_has_one_plain_line(length):
    words = lexicon(length)
    lines = (words.language.folder / f"meanings-{length}.txt").read_text("utf-8").splitlines()
    assert [line for line in lines if not LINE.fullmatch(line)] == []
    entries = [LINE.fullmatch(line).groups() for line in lines]
    assert tuple(word.upper() for word, _ in entries) == words.answers
    assert [word for word, text in entries if word in re.findall("[a-z]+", text)] == []


@pytest.mark.parametrize(
    ("word", "sense"),
    [("bunny", "rabbit"), ("donkey", "animal"), ("otter", "animal"), ("bear", "animal")],
)
def test_the_everyday_sense_is_given(word, sense):
    assert sense in bundled_meaning(word, "en").text


def test_the_first_and_last_lines_are_found():
    words = lexicon()
    assert all(bundled_meaning(words.spelling(words.answers[i]), "en") for i in (0, -1))


@pytest.mark.parametrize("word", ["soare", "cat", "zymurgy", ""])
def test_a_word_that_is_no_answer_has_none(word):
    assert bundled_meaning(word, "en") is None
