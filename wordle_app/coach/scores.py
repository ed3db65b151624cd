"""The formulas for skill and luck."""

from dataclasses import dataclass

import numpy as np

from wordle_app.coach.feedback import Clues
from wordle_app.coach.report import EVEN_LUCK, TOP_SCORE


@dataclass(frozen=True)
class Outlook:
    """How a guess fares over the whole field, if the coach plays on from it."""

    guess: str
    cost: float
    """The search's cost: lower is better."""
    guesses: float
    """The mean number of guesses from here. A lost game counts as one more than the rows left."""
    win_chance: float


def skill(played: Outlook, best: Outlook) -> int:
    """99 for a guess as good as the best, and 0 for one that wastes a whole row or can't win."""
    if played.cost <= best.cost:
        return TOP_SCORE
    wasted = min(1, played.guesses - best.guesses)
    share = (1 - wasted) * played.win_chance / best.win_chance
    return min(TOP_SCORE - 1, round(TOP_SCORE * share))


def words_left(clues: Clues, win: int) -> Clues:
    """For each answer, how many words its clue would leave. A win leaves none."""
    sizes = np.bincount(clues, minlength=win + 1).astype(np.uint32)
    sizes[win] = 0
    return sizes[clues]


def luck(could_have_left: Clues, left: int) -> int:
    """The share of answers that would have left more words, plus half of those leaving as many."""
    if not len(could_have_left):
        return EVEN_LUCK
    share = np.mean(could_have_left > left) + np.mean(could_have_left == left) / 2
    return round(TOP_SCORE * float(share))
