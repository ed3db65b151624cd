import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_app.coach.feedback import Words, clue_of, clues_for, feedback_matrix, obeying
from wordle_app.coach.groups import PAIRWISE_LIMIT, count_groups, entropies
from wordle_app.rules import Difficulty, score_guess

# Few letters, so that most words repeat some.
word_lists = st.integers(4, 8).flatmap(
    lambda length: st.lists(st.text("ABCZ", min_size=length, max_size=length), min_size=2)
)


def test_a_clue_is_the_marks_in_base_three():
    assert clue_of(score_guess("CRANE", "REACT")) == 1 + 1 * 3 + 2 * 9 + 0 * 27 + 1 * 81


@given(word_lists)
def test_the_matrix_agrees_with_score_guess(words):
    answers, guesses = words[::2], words
    expected = [[clue_of(score_guess(guess, answer)) for guess in guesses] for answer in answers]
    assert feedback_matrix(Words.of(answers), Words.of(guesses)).tolist() == expected
    assert clues_for(guesses[1], Words.of(answers)).tolist() == [row[1] for row in expected]


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.STRICT])
@given(word_lists)
def test_legal_guesses_agree_with_the_rules(difficulty, words):
    guess, marks = words[0], score_guess(words[0], words[1])
    strictly = difficulty is Difficulty.STRICT
    legal = obeying(
        Words.of(words), np.arange(len(words)), guess, clue_of(marks), strictly=strictly
    )
    assert legal.tolist() == [
        index
        for index, word in enumerate(words)
        if not difficulty.violation(word, [(guess, marks)])
    ]
    if strictly:
        assert [words[i] for i in legal] == [w for w in words if score_guess(guess, w) == marks]


@pytest.mark.parametrize("size", [1, 7, PAIRWISE_LIMIT, PAIRWISE_LIMIT + 1, 300])
@pytest.mark.parametrize(("dtype", "clues"), [(np.uint8, 243), (np.uint16, 6561)])
def test_groups_and_entropy_match_a_plain_count(size, dtype, clues):
    matrix = np.random.default_rng(size).integers(clues, size=(size, 1100)).astype(dtype)
    columns = [Counter(column) for column in matrix.T.tolist()]
    assert count_groups(matrix).tolist() == [len(column) for column in columns]
    bits = [sum(n / size * math.log2(size / n) for n in column.values()) for column in columns]
    assert entropies(matrix).tolist() == pytest.approx(bits, abs=1e-8)
