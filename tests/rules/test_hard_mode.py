import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_app.rules import hard_mode_violation, score_guess, strict_mode_violation

words = st.text("ABCD", min_size=4, max_size=4)


def history(answer, *guesses):
    return [(guess, score_guess(guess, answer)) for guess in guesses]


@pytest.mark.parametrize(
    ("answer", "earlier", "guess", "hard", "strict"),
    [
        ("CRANE", "TRIPS", "SLOTH", "2nd letter must be R", "2nd letter must be R"),
        ("CRANE", "ABOUT", "SLIME", "Guess must contain A", "Guess must contain A"),
        ("CYNIC", "CECUM", "CANDY", "Guess must contain two Cs", "Guess must contain two Cs"),
        ("CRANE", "ABOUT", "ANGER", None, "1st letter can't be A"),
        ("CRANE", "ABOUT", "TRAIL", None, "Guess can't contain T"),
        ("CRANE", "GEESE", "ELIDE", None, "Guess can't contain more than one E"),
        ("CRANE", "about", "frame", None, None),
    ],
)
def test_refusals_say_exactly_why(answer, earlier, guess, hard, strict):
    assert hard_mode_violation(guess, history(answer, earlier)) == hard
    assert strict_mode_violation(guess, history(answer, earlier)) == strict


def test_marks_may_be_plain_strings():
    rows = iter([("trips", ["absent", "correct", "absent", "absent", "absent"])])
    assert hard_mode_violation("sloth", rows) == "2nd letter must be R"


@given(words, st.lists(words, max_size=4))
def test_the_answer_is_always_allowed(answer, guesses):
    assert strict_mode_violation(answer, history(answer, *guesses)) is None


@given(words, st.lists(words, max_size=3), words)
def test_strict_allows_exactly_the_possible_answers(answer, guesses, guess):
    rows = history(answer, *guesses)
    assert (strict_mode_violation(guess, rows) is None) == (history(guess, *guesses) == rows)
