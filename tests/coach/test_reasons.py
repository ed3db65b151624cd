from dataclasses import replace

import pytest

from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.reasons import Choice, reason
from wordle_app.rules import Difficulty

KNOWN = Knowledge(4, Difficulty.NORMAL)
BEST = Choice("CRANE", possible=True, groups=20, mean_left=3.0, win_chance=1.0)
WORSE = Choice("BRINE", possible=True, groups=12, mean_left=12.4, win_chance=1.0)


def line(played, best, skill, known=KNOWN):
    return " ".join(map(str, reason(known, 40, played, best, skill, won=False)))


@pytest.mark.parametrize(
    ("played", "skill", "expected"),
    [
        (BEST, 99, "The coach's choice too."),
        (WORSE, 99, "As good as the coach's CRANE."),
        (WORSE, 70, "CRANE leaves 3 words on average, against your 12."),
        (
            replace(WORSE, win_chance=0.75),
            50,
            "CRANE wins 100% of games from here, against your 75%.",
        ),
        (replace(WORSE, possible=False, mean_left=3), 70, "CRANE could also have been the answer."),
        (replace(WORSE, mean_left=3), 95, "CRANE would have told you more."),
    ],
)
def test_says_why(played, skill, expected):
    assert line(played, BEST, skill) == expected


def test_says_when_its_pick_only_tests_letters():
    assert line(WORSE, replace(BEST, possible=False, groups=40), 70) == (
        "CRANE tells all the words apart. It can't be the answer, and only tests letters."
    )


def test_the_last_row_is_for_an_answer():
    last = replace(KNOWN, rows_left=1)
    assert line(WORSE, BEST, 0, last) == "The last row needs a likely answer, such as CRANE."
