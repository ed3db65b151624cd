from wordle_app.rules import Game, score_guess
from wordle_app.rules.clues import describe_row, summarise


def test_a_row_is_read_letter_by_letter():
    assert describe_row("PUPPY", score_guess("PUPPY", "APPLE")) == (
        "P present, U absent, P correct, P absent, Y absent"
    )


def test_the_summary_joins_all_rows_and_never_rules_out_a_found_letter():
    assert summarise(Game("APPLE", guesses=("PUPPY", "LEAPT")).history) == (
        "3rd letter is P. A is in the word, but not 3rd. E is in the word, but not 2nd. "
        "L is in the word, but not 1st. P is in the word, but not 1st or 4th. "
        "Not in the word: T, U and Y."
    )


def test_the_summary_of_an_empty_board():
    assert summarise([]) == "No clues yet."
