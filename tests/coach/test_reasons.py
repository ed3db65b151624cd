from dataclasses import replace

import pytest

from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.reasons import Choice, reason
from wordle_app.rules import Difficulty, score_guess

KNOWN = Knowledge(5, Difficulty.NORMAL).after("SLOTH", score_guess("SLOTH", "CRANE"))
BEST = Choice("CRANE", possible=True, groups=20, mean_left=3.0, win_chance=1.0)
WORSE = Choice("BRINE", possible=True, groups=12, mean_left=12.4, win_chance=1.0)
LEAVES = "CRANE leaves about 3.0 words on average, against 12 for"


@pytest.mark.parametrize(
    ("played", "skill", "expected"),
    [
        (BEST, 99, "The coach's choice too: it splits 40 words into 20 groups."),
        (WORSE, 99, "At least as good as the coach's CRANE: it splits 40 words into 12 groups."),
        (WORSE, 92, f"A strong guess, though {LEAVES} BRINE."),
        (WORSE, 70, f"{LEAVES} BRINE."),
        (replace(WORSE, word="MUMMY"), 40, f"Repeating the M tests fewer letters; {LEAVES} MUMMY."),
        (
            replace(WORSE, win_chance=0.75),
            50,
            "CRANE would win 100% of games from here, against 75% for BRINE.",
        ),
        (
            replace(WORSE, word="TRAIN", possible=False, mean_left=3.0),
            70,
            "To fit the earlier clues, the guess can't contain T; "
            "CRANE fits them all and splits the words into 20 groups, against 12.",
        ),
    ],
)
def test_says_why(played, skill, expected):
    assert reason(KNOWN, 40, played, BEST, skill, won=False) == expected


def test_ignoring_a_clue_is_not_blamed_when_the_coach_does_it_too():
    played, best = (
        replace(WORSE, word="TRAIN", possible=False),
        replace(BEST, word="CRATE", possible=False),
    )
    assert reason(KNOWN, 40, played, best, 70, won=False).startswith("CRATE leaves about 3.0")


def test_names_the_letters_that_were_already_ruled_out():
    played, best = replace(WORSE, word="TRASH", possible=False), replace(BEST, possible=False)
    assert reason(KNOWN, 40, played, best, 70, won=False) == (
        f"T, S and H had already been ruled out; {LEAVES} TRASH."
    )
