import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from wordle_app.coach import Hint, analyse, hint
from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.pool import SAMPLE, Pool
from wordle_app.coach.scores import Outlook, luck, skill
from wordle_app.coach.vocabulary import fit_guesses
from wordle_app.rules import Difficulty, Game, score_guess
from wordle_app.words import lexicon
from wordle_app.words.unfit import unfit_words

TRAP = ("BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "PATCH", "WATCH")


def game(answer, guesses="", rows=5, difficulty=Difficulty.NORMAL):
    return Game(answer, rows, difficulty, tuple(guesses.split()))


def fitting(words, history):
    return [w for w in words if all(score_guess(guess, w) == marks for guess, marks in history)]


def judgement(row):
    return row.words_before, row.skill, row.best


def test_counts_and_lists_the_words_left():
    played = game("REACT", "SLOTH FUZZY CRATE REACT")
    report = analyse(played)
    fields = [fitting(lexicon(5).answers, played.history[:count]) for count in range(5)]
    assert [row.words_before for row in report.rows] == [len(field) for field in fields[:-1]]
    assert [row.words_after for row in report.rows] == [len(field) for field in fields[1:]]
    assert [(row.guess, row.marks) for row in report.rows] == played.history
    assert report.rows[0].remaining == ()
    assert report.rows[2].remaining == tuple(fields[3])
    assert report.skill == round(sum(row.skill for row in report.rows) / 4)
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize("length", range(4, 9))
def test_the_coach_plays_its_own_hints_and_scores_99(length):
    played = game(lexicon(length).answers[700], rows=6)
    while not played.over:
        played = played.play(hint(played).guess)
    report = analyse(played)
    assert report.coach_guesses == played.guesses
    assert played.guesses[-1] == played.answer
    assert [(row.best, row.skill) for row in report.rows] == [(g, 99) for g in played.guesses]


def test_openers_rank_as_expected():
    good, fair, poor = (analyse(game("REACT", w)).skill for w in ("SLATE", "ADIEU", "FUZZY"))
    assert good >= 95
    assert 65 <= fair <= 90
    assert 20 <= poor <= 55


def test_skill_never_depends_on_the_hidden_answer():
    # Listed answers, a word that is only a guess, and a string that is no word at all.
    answers = ["WATCH", "PATCH", "NATCH", "ZATCH"]
    assert [(word in lexicon(5).answers, word in lexicon(5)) for word in answers[1:]] == [
        (True, True),
        (False, True),
        (False, False),
    ]
    reports = [analyse(game(answer, "SLATE BATCH MATCH WATCH")) for answer in answers]
    for report in reports[1:]:
        assert report.rows[:3] == reports[0].rows[:3]
        assert judgement(report.rows[3]) == judgement(reports[0].rows[3])


def test_skill_ignores_the_answer_even_after_the_field_widens():
    rows = [analyse(game(word, "WATCH PATCH NATCH"), TRAP[-1:]).rows for word in ("NATCH", "ZATCH")]
    assert [judgement(row) for row in rows[0]] == [judgement(row) for row in rows[1]]
    wide = fitting(fit_guesses(5), game("NATCH", "WATCH").history)
    assert [row.words_before for row in rows[0]] == [1, len(wide), len(wide) - 1]


def test_a_name_is_analysed_though_the_coach_cannot_find_it():
    report = analyse(game("ZATCH", "ZILCH MATCH FUZZY ZATCH"))
    *_, wasted, last = report.rows
    assert (last.words_before, last.words_after, last.remaining) == (1, 1, ("ZATCH",))
    assert (last.skill, last.reason) == (99, "Well found: the coach wasn't expecting ZATCH.")
    assert (wasted.skill, wasted.remaining) == (59, ())
    assert "ZATCH" not in (*report.coach_guesses, wasted.best)


def test_hints_when_no_known_word_fits():
    normal = hint(game("ZATCH", "ZILCH MATCH"))
    assert normal.words_left == 1
    assert len(set(normal.guess) - set("ZILCHMAT")) == 5
    assert hint(game("ZATCH", "ZILCH ZORCH", difficulty=Difficulty.STRICT)) == Hint(1, "")


def test_with_one_word_left_only_that_word_scores():
    miss, hit = analyse(game("CRANE", "CRANK SPILT CRANE"), ("CRANE", "MOIST")).rows[1:]
    assert (miss.skill, miss.luck, miss.best) == (0, 50, "CRANE")
    assert miss.reason == "CRANE was the only likely word left."
    assert (hit.skill, hit.reason) == (99, "Only one word was left, and you found it.")


def test_an_equal_guess_scores_99_and_luck_tells_them_apart():
    won, missed = (analyse(game(word, "PATCH"), ("MATCH", "PATCH")) for word in ("PATCH", "MATCH"))
    assert judgement(won.rows[0]) == judgement(missed.rows[0]) == (2, 99, "MATCH")
    assert (won.luck, missed.luck) == (74, 25)


def test_the_last_row_needs_a_possible_answer():
    def last_row(guess, rows):
        return analyse(game("WATCH", f"FUZZY FUZZY FUZZY {guess}", rows), TRAP).rows[-1]

    assert [last_row(guess, 4).skill for guess in ("PATCH", "CLAMP")] == [99, 0]
    assert last_row("PATCH", 4).best in TRAP
    assert last_row("PATCH", 6).best not in TRAP
    assert last_row("PATCH", 6).skill < last_row("CLAMP", 6).skill
    assert last_row("PATCH", 6).reason.endswith("It can't be the answer, and only tests letters.")


def test_a_familiar_word_is_preferred_where_it_is_as_good():
    answers = ("BATCH", "LATCH", "MATCH", "PATCH")
    suggestion = hint(game("MATCH"), answers).guess
    assert suggestion in lexicon(5).answers
    assert len({score_guess(suggestion, answer) for answer in answers}) == 4


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.STRICT])
def test_suggestions_are_legal(difficulty):
    played = game("WATCH", "BATCH LATCH MATCH WATCH", difficulty=difficulty)
    report = analyse(played, lexicon(5).answers[::8] + TRAP)
    for count, row in enumerate(report.rows):
        assert difficulty.violation(row.best, played.history[:count]) is None
    own = replace(played, guesses=())
    for guess in report.coach_guesses:
        own = own.play(guess)
    assert own.over


def test_a_hosts_words_are_the_field_and_may_be_guessed():
    assert hint(game("NUMPY"), ("numpy", "NUMPY")) == Hint(1, "NUMPY")
    assert analyse(game("NUMPY", "BUMPY"), ("NUMPY", "SCIPY")).rows[0].remaining == ("NUMPY",)


def test_a_huge_field_is_counted_whole_and_searched_by_sample():
    answers = lexicon(8).guesses[::4]
    assert len(Pool(8, answers).table(Knowledge(5, Difficulty.NORMAL)).field) == SAMPLE
    report = analyse(game(answers[1], answers[2]), answers)
    assert report.rows[0].words_before == len(answers) > SAMPLE
    assert report.coach_guesses[-1] == answers[1]


def test_never_says_an_unfit_word():
    assert {"SHITS", "WHORE", "DAGOS"} <= unfit_words(lexicon().language)
    report = analyse(game("SHITS", "SHIPS SHINS SHIMS"), ("CRANE",))
    said = {*report.coach_guesses, *(w for row in report.rows for w in (row.best, *row.remaining))}
    assert report.rows[1].remaining
    assert not said & unfit_words(lexicon().language)


def test_results_do_not_depend_on_earlier_questions():
    code = (
        "from wordle_app.coach import analyse; from wordle_app.rules import Game;"
        "print(analyse(Game('REACT', guesses=('SLOTH', 'TRICK'))))"
    )
    fresh = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    analyse(game("REACT", "SLOTH ADIEU"))
    assert fresh.stdout.strip() == str(analyse(game("REACT", "SLOTH TRICK")))


@pytest.mark.parametrize(
    ("task", "played", "answers", "message"),
    [
        (analyse, game("CRANE"), None, "at least one guess"),
        (analyse, game("CRANE", "CAT"), None, "must have 5 letters, not 3"),
        (analyse, game("CRANE", "CRANE SLATE"), None, "after the end"),
        (analyse, game("CRANE", "SLATE"), ("CRANES",), "must have 5 letters, not 6"),
        (hint, game("CRAN3"), None, "only the letters A to Z"),
        (hint, game("CRANE", "CRANE"), None, "game is over"),
    ],
)
def test_refuses_what_it_cannot_judge(task, played, answers, message):
    with pytest.raises(ValueError, match=message):
        task(played, answers)


@pytest.mark.parametrize(
    ("cost", "guesses", "win_chance", "expected"),
    [
        (29, 2.9, 1, 99),
        (30, 3, 1, 99),
        (30.01, 3.001, 1, 98),
        (32, 3.2, 1, 79),
        (45, 4.5, 1, 0),
        (72, 3.2, 0.8, 63),
    ],
)
def test_the_skill_formula(cost, guesses, win_chance, expected):
    assert skill(Outlook("MINE", cost, guesses, win_chance), Outlook("BEST", 30, 3, 1)) == expected


@pytest.mark.parametrize(("left", "expected"), [(0, 89), (1, 69), (3, 30), (40, 0)])
def test_the_luck_formula(left, expected):
    assert luck(np.array([0, 1, 3, 3, 3]), left) == expected


def test_hints_picks_and_its_own_game_are_everyday_words():
    answers = lexicon(5).answers
    for answer in answers[::100]:
        played = game(answer, "CRWTH" if answer == "ADIEU" else "CRWTH ADIEU")
        report = analyse(played)
        said = {*report.coach_guesses, *(row.best for row in report.rows)}
        assert said | {answer if played.over else hint(played).guess} <= set(answers)


def test_a_hint_says_when_it_only_tests_letters():
    assert not hint(game("WATCH", "BATCH"), TRAP).possible
    assert hint(game("WATCH", "BATCH"), TRAP[:2] + TRAP[-1:]).possible


@pytest.mark.parametrize("language", ["de", "tr", "el", "ar"])
def test_it_coaches_in_any_alphabet(language):
    answers = lexicon(5, language).answers
    played = Game(answers[300], 6)
    while not played.over:
        played = played.play(hint(played, language=language).guess)
    report = analyse(played, language=language)
    assert (report.skill, report.coach_guesses[-1]) == (99, answers[300])
    assert set(played.guesses) <= set(answers)


def test_a_length_that_the_language_has_no_answers_of():
    report = analyse(game("NIÑO", "CASA NIÑO"), language="es")
    assert report.rows[0].words_before > report.rows[0].words_after >= 1
