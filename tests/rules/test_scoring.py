import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_app.rules import Mark, letter_marks, score_guess

SYMBOL = {Mark.CORRECT: "G", Mark.PRESENT: "Y", Mark.ABSENT: "-"}
words = st.text("ABCD", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [
        ("APPLE", "PUPPY", "Y-G--"),
        ("ABIDE", "SPEED", "--Y-Y"),
        ("apple", "ApPlE", "GGGGG"),
        ("THOSE", "GEESE", "---GG"),
        ("LEVEL", "ELLEL", "YY-GG"),
    ],
)
def test_known_marks(answer, guess, expected):
    assert "".join(SYMBOL[mark] for mark in score_guess(guess, answer)) == expected


def test_lengths_must_match():
    with pytest.raises(ValueError, match="4 letters"):
        score_guess("PEAR", "APPLE")


@given(words, words)
def test_correct_means_same_letter_in_same_place(guess, answer):
    marks = score_guess(guess, answer)
    assert [m == "correct" for m in marks] == [g == a for g, a in zip(guess, answer, strict=True)]


@given(words, words)
def test_a_letter_is_marked_as_often_as_both_words_hold_it(guess, answer):
    marks = score_guess(guess, answer)
    for letter in set(guess):
        own = [m for g, m in zip(guess, marks, strict=True) if g == letter]
        assert len(own) - own.count(Mark.ABSENT) == min(guess.count(letter), answer.count(letter))
        loose = [m for m in own if m != Mark.CORRECT]
        assert loose == sorted(loose, key=lambda m: m == Mark.ABSENT), "leftmost come first"


def test_a_green_key_stays_green():
    history = [(word, score_guess(word, "APPLE")) for word in ("ANGER", "BANAL")]
    marks = letter_marks(history)
    assert (marks["A"], marks["E"], marks["N"]) == ("correct", "present", "absent")


def test_rules_do_not_load_reflex():
    code = "import sys, wordle_app.rules; sys.exit('reflex' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
