import pytest

from wordle_app.rules import Difficulty, Game, Status, checked_word


def test_a_win_on_the_last_row_is_a_win():
    game = Game("APPLE", max_guesses=2).play("crane")
    assert game.status is Status.PLAYING
    assert game.play("APPLE").status is Status.WON
    assert game.play("CRANE").status is Status.LOST


def test_a_finished_game_takes_no_guess():
    with pytest.raises(ValueError, match="over"):
        Game("APPLE", forfeited=True).play("APPLE")


def test_refusals():
    assert Game("APPLE").refusal("APP") == "The word must have five letters"
    hard = Game("APPLE", difficulty=Difficulty.HARD).play("ANGRY")
    assert hard.refusal("CRANE") == "1st letter must be A"


@pytest.mark.parametrize(
    ("word", "cause"),
    [(None, "text"), ("", "not 0"), ("cat", "4 to 8"), ("кафе", "A to Z"), ("ab cd", "A to Z")],
)
def test_a_bad_word_names_the_cause(word, cause):
    with pytest.raises(ValueError, match=cause):
        checked_word(word)
