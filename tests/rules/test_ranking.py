from wordle_app.rules.ranking import Entry, table

ROUND = {"lost": Entry(6), "slow": Entry(3, 90), "quick": Entry(4, 5), "best": Entry(3, 60)}


def lines(*rounds, hidden=()):
    shown = {key for entries in rounds for key in entries} - set(hidden)
    return [(line.place, key, line.points) for key, line in table(rounds, shown).items()]


def test_solved_then_fewer_guesses_then_time_with_a_point_for_each_racer_beaten():
    assert lines(ROUND) == [(1, "best", 4), (2, "slow", 3), (3, "quick", 2), (4, "lost", 0)]


def test_equals_share_a_place_and_nobody_scores_off_a_racer_who_never_guessed():
    entries = {"a": Entry(2, 9), "b": Entry(2, 9), "c": Entry(1), "d": Entry()}
    assert lines(entries) == [(1, "a", 3), (1, "b", 3), (3, "c", 0), (3, "d", 0)]


def test_a_hidden_racer_takes_no_place_and_changes_no_points():
    assert lines(ROUND, hidden=["best", "lost"]) == [(1, "slow", 3), (2, "quick", 2)]


def test_equal_points_go_by_words_found():
    rounds = {"a": Entry(1, 1), "b": Entry(5, 9)}, {"b": Entry(5, 9)}
    assert lines(*rounds) == [(1, "b", 2), (2, "a", 2)]
