from wordle_app.rules.ranking import Solve, round_places, round_points

SOLVES = {"lost": None, "slow": Solve(3, 90), "quick": Solve(4, 5), "best": Solve(3, 60)}


def test_solved_then_fewer_guesses_then_time():
    assert list(round_places(SOLVES).items()) == [
        ("best", 1),
        ("slow", 2),
        ("quick", 3),
        ("lost", 4),
    ]


def test_a_point_for_solving_and_one_for_each_racer_beaten():
    assert round_points(SOLVES) == {"best": 4, "slow": 3, "quick": 2, "lost": 0}


def test_equals_share_a_place_and_its_points():
    solves = {"a": Solve(2, 9), "b": Solve(2, 9), "c": None, "d": None}
    assert round_places(solves) == {"a": 1, "b": 1, "c": 3, "d": 3}
    assert round_points(solves) == {"a": 4, "b": 4, "c": 0, "d": 0}
