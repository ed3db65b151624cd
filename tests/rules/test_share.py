from hypothesis import given
from hypothesis import strategies as st

from wordle_app.rules import Difficulty, Game
from wordle_app.rules.share import Share

WON = Game("APPLE", 5, Difficulty.HARD, ("MOIST", "PUPPY", "APPLE"))
LOST = Game("APPLE", 6, guesses=("PUPPY",), forfeited=True)


def test_a_win_in_hard_mode():
    assert Share("Wordle 1,234", WON).emoji() == (
        "Wordle 1,234 3/5*\n\n⬛⬛⬛⬛⬛\n🟨⬛🟩⬛⬛\n🟩🟩🟩🟩🟩"
    )


def test_a_loss_in_the_players_palette():
    text = Share("Wordle 7", LOST).emoji(colour_blind=True, dark=False)
    assert text == "Wordle 7 X/6\n\n🟦⬜🟧⬜⬜"


def test_hints_scores_and_a_link_are_added():
    assert Share("W", LOST, hinted=True, scores=(80, 12), link="/c/1").emoji() == (
        "W X/6 (hinted)\n\n🟨⬛🟩⬛⬛\n\nSkill 80/99, luck 12/99\n\n/c/1"
    )


def test_the_plain_words_version():
    assert Share("Wordle 7", WON).words() == (
        "Wordle 7: solved in 3 of 5 guesses, hard mode\n\n"
        "Row 1: all absent.\nRow 2: 3rd correct; 1st present.\nRow 3: all correct."
    )


@given(st.lists(st.text("ABCD", min_size=5, max_size=5), min_size=2, max_size=6))
def test_the_text_is_the_same_whatever_the_letters(words):
    def texts(answer, *guesses):
        share = Share("Wordle 7", Game(answer, guesses=guesses, forfeited=True))
        return share.emoji(), share.words()

    assert texts(*words) == texts(*(w.translate(str.maketrans("ABCD", "WXYZ")) for w in words))


def test_a_right_to_left_grid_runs_as_its_board_did():
    row = Share("W", LOST, direction="rtl").emoji().splitlines()[-1]
    assert row == "\u200f🟨⬛🟩⬛⬛\u200f"
