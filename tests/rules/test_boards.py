import pytest

from wordle_app.rules import Boards, Status
from wordle_app.rules.boards import checked_words
from wordle_app.rules.clues import describe_guess
from wordle_app.rules.language import as_language
from wordle_app.rules.share import Share

PAIR = Boards(("APPLE", "OTTER"))


def played(game, *words):
    for word in words:
        game = game.play(word)
    return game


def test_a_solved_board_stops_taking_rows():
    game = played(PAIR, "crane", "otter", "moist")
    assert [board.guesses for board in game.games] == [
        ("CRANE", "OTTER", "MOIST"),
        ("CRANE", "OTTER"),
    ]
    assert (game.status, game.max_guesses) == (Status.PLAYING, 7)


def test_the_last_board_on_the_last_guess_is_a_win():
    game = played(PAIR, "otter", *["crane"] * 5)
    assert game.play("apple").status is Status.WON
    lost = game.play("moist")
    assert [board.status for board in lost.games] == [Status.LOST, Status.WON]
    with pytest.raises(ValueError, match="over"):
        lost.play("apple")


def test_a_short_guess_is_refused():
    assert str(PAIR.objection("CAT")) == "The word must have five letters"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("otter cat", "4 to 8"), ("otter badger", "same length"), ("otter, ÖTTER", "different")],
)
def test_words_that_cannot_share_a_game(typed, cause):
    with pytest.raises(ValueError, match=cause):
        checked_words(typed, as_language("en"))


def test_a_screen_reader_hears_a_guess_in_short():
    assert describe_guess(Boards(("OTTER", "HERON", "ZEBRA")).play("HERON")) == (
        "HERON solved board 2. "
        "Best on board 3: H absent, E correct, R present, O absent, N absent. "
        "2 boards to go. 7 guesses left"
    )


def test_the_shared_text_gives_each_boards_turn():
    share = Share("Wordle ×2 7", played(PAIR, "crane", "otter", *["moist"] * 5))
    assert share.emoji() == "Wordle ×2 7 X/7\n\n⬛X 🟩2"
    assert share.words().endswith("Board 1: not solved.\nBoard 2: solved in 2.")


def test_the_text_for_thirty_two_boards_suits_a_chat():
    words = tuple(f"AAA{first}{last}" for first in "ABCD" for last in "ABCDEFGH")
    text = Share("Wordle ×32 359", played(Boards(words), *words)).emoji()
    assert (len(text.splitlines()), len(text) < 200) == (10, True)
