from wordle_app.coach import analyse, hint
from wordle_app.rules import Boards, Status, score_guess
from wordle_app.words import lexicon

WORDS = ("OTTER", "HERON", "ZEBRA", "MOUSE")


def test_it_wins_by_its_own_hints_and_scores_them_99():
    game = Boards(WORDS)
    while not game.over:
        game = game.play(hint(game).guess)
    report = analyse(game)
    assert (game.status, report.skill, report.coach_guesses) == (Status.WON, 99, game.guesses)
    assert set(game.guesses) <= set(lexicon().answers)
    assert report.rows[-1].boards_left == (0, 0, 0, 0)


def test_each_row_counts_each_boards_words():
    first, second = analyse(Boards(WORDS, ("FUZZY", "HERON"))).rows
    counts = tuple(
        sum(score_guess("FUZZY", each) == score_guess("FUZZY", word) for each in lexicon().answers)
        for word in WORDS
    )
    assert first.boards_left == counts
    assert first.skill < 60
    assert first.reason == f"{first.best} would have told you more."
    assert (second.boards_left[1], second.luck > 50) == (0, True)


def test_skill_never_depends_on_the_hidden_words():
    one, other = (analyse(Boards(words, ("ADIEU",))).rows[0] for words in (WORDS[:2], WORDS[2:]))
    assert (one.skill, one.best) == (other.skill, other.best)


def test_a_word_that_is_certain_is_played_first():
    assert hint(Boards(WORDS, ("COBRA",))).guess == "ZEBRA"


def test_a_hint_names_the_unsolved_board_that_has_fewest_words():
    given = hint(Boards(("OTTER", "MOUSE", "ZEBRA"), ("OTTER", "COBRA")))
    assert (given.board, given.words_left) == (3, 1)


def test_names_are_analysed_though_the_coach_cannot_find_them():
    report = analyse(Boards(("ZATCH", "QUXLY"), ("MATCH", "ZILCH", "ZATCH", "QUXLY")))
    assert report.rows[-1].boards_left == (0, 0)
    assert "QUXLY" not in report.coach_guesses
