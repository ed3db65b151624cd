import random
from collections import defaultdict
from functools import cache

import pytest

from wordle_app.coach.baseline import entropy_baseline
from wordle_app.coach.search import Position, Search
from wordle_app.coach.solver import solve
from wordle_app.coach.table import Table
from wordle_app.coach.vocabulary import fit_guesses
from wordle_app.rules import Difficulty, Game, score_guess
from wordle_app.words import lexicon

TRAP = ["BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "PATCH", "WATCH"]
marks_of = cache(score_guess)


def brute_force(answers, guesses, rows, difficulty, opener=None):
    """(games lost, total guesses) of the best strategy. A lost game counts as rows + 1."""

    @cache
    def best(field, legal, rows, only=None):
        if rows == 0:
            return len(field), len(field)
        options = []
        for guess in [only] if only else legal:
            groups = defaultdict(list)
            for word in field:
                if word != guess:
                    groups[marks_of(guess, word)].append(word)
            lost, total = 0, len(field)
            for marks, group in groups.items():
                more = best(tuple(group), narrowed(legal, guess, marks), rows - 1)
                lost, total = lost + more[0], total + more[1]
            options.append((lost, total))
        return min(options)

    @cache
    def narrowed(legal, guess, marks):
        return tuple(word for word in legal if not difficulty.violation(word, [(guess, marks)]))

    return best(tuple(answers), tuple(guesses), rows, opener)


def similar_words(seed):
    """Answers and guesses so alike that they are hard to tell apart."""
    chance = random.Random(seed)
    words = {"".join(map(chance.choice, ("ABCDEFGH", "AIB", "L", "LSA"))) for _ in range(22)}
    answers = sorted(words)[:14]
    others = {"".join(chance.choices("ABCDEFGHILS", k=4)) for _ in range(6)}
    return answers, sorted(others | set(answers))


def assert_playable(plays, answers, difficulty):
    """Each game obeys the rules and ends on its answer, and no guess depends on the answer."""
    assert sorted(plays) == sorted(answers)
    choices = {}
    for answer, guesses in plays.items():
        game = Game(answer, len(guesses), difficulty)
        for guess in guesses:
            assert choices.setdefault(tuple(game.history), guess) == guess
            game = game.play(guess)
        assert game.guesses[-1] == answer


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("rows", [2, 3, 4, 6])
@pytest.mark.parametrize("seed", range(5))
def test_matches_brute_force(seed, rows, difficulty):
    answers, guesses = similar_words(seed)
    opener = guesses[0] if seed % 2 else None
    solution = solve(Table.of(answers, guesses, difficulty), rows, opener)
    total = sum(min(len(play), rows + 1) for play in solution.plays.values())
    assert (solution.lost(rows), total) == brute_force(answers, guesses, rows, difficulty, opener)
    assert solution.optimal
    assert_playable(solution.plays, answers, difficulty)


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("rows", [1, 2, 3, 4])
def test_the_cost_is_what_the_strategy_really_takes(rows, difficulty):
    table = Table.of(lexicon(4).answers[:200], lexicon(4).answers[:400], difficulty)
    search, start = Search(table, 2, penalty=20), Position(table.field, rows)
    lengths = [len(play) for play in search.plays(start, "FUZZ").values()]
    lost = sum(length > rows for length in lengths)
    assert search.losses(start, "FUZZ") == lost
    assert search.cost_of(start, "FUZZ") == sum(min(n, rows + 1) for n in lengths) + 20 * lost


def test_plays_on_when_no_strategy_wins_every_game():
    solution = solve(Table.of(TRAP, [], Difficulty.NORMAL), 5)
    assert (solution.total, solution.worst, solution.lost(5)) == (28, 7, 2)


def test_a_guess_that_cannot_win_breaks_a_trap_unless_hard_mode_forbids_it():
    normal, hard = (
        solve(Table.of(TRAP, ["CLAMP", "BLOWN"], difficulty), 5, "HATCH")
        for difficulty in (Difficulty.NORMAL, Difficulty.HARD)
    )
    assert (normal.total, normal.worst) == (20, 4)
    assert (hard.total, hard.worst) == (28, 7)


def test_one_answer():
    assert solve(Table.of(["CRANE"], ["SLATE"], Difficulty.NORMAL), 5).plays == {
        "CRANE": ("CRANE",)
    }


def test_no_budget_still_plays_every_answer_but_proves_nothing():
    answers = lexicon(4).answers[:300]
    reports = []
    solution = solve(
        Table.of(answers, lexicon(4).answers, Difficulty.HARD),
        5,
        budget=0,
        progress=lambda *report: reports.append(report),
    )
    assert not solution.optimal
    assert ("width 1", 300) in reports
    assert_playable(solution.plays, answers, Difficulty.HARD)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_baseline_obeys_the_rules(difficulty):
    answers = lexicon(6).answers[::10]
    baseline = entropy_baseline(Table.of(answers, lexicon(6).answers, difficulty))
    assert_playable(baseline.plays, answers, difficulty)


def test_the_baseline_takes_the_most_informative_guess():
    baseline = entropy_baseline(Table.of(TRAP, ["BLOWN", "CLAMP"], Difficulty.NORMAL))
    assert (baseline.opener, baseline.total) == ("CLAMP", 17)


def test_wins_every_bundled_game_and_beats_the_baseline():
    answers = lexicon(5).answers
    table = Table.of(answers, fit_guesses(5), Difficulty.NORMAL)
    solution = solve(table, 5, "TRACE", budget=500_000_000)
    assert solution.worst == 5
    assert solution.total < entropy_baseline(table, "TRACE").total
    assert_playable(solution.plays, answers, Difficulty.NORMAL)
