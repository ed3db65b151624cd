"""The coach's win rate on several boards, and the time that an analysis takes."""

import time
from random import Random
from statistics import fmean

from benchmarks.common import report, spread
from wordle_app.coach import analyse
from wordle_app.coach.boards import BoardsAdviser
from wordle_app.coach.pool import Pool
from wordle_app.rules import Boards, Status
from wordle_app.words import lexicon

GAMES = 1_000
TIMED = 20


def main() -> None:
    answers = lexicon(5).answers
    for count in (4, 32):
        random, times = Random(count), []
        for _ in range(TIMED):
            words = random.sample(answers, count + 4)
            started = time.perf_counter()
            analyse(Boards(tuple(words[4:]), tuple(words)))
            times.append(1000 * (time.perf_counter() - started))
        report(f"Analysis of {count} boards", spread(times), "2 s" if count == 4 else "")
    adviser = BoardsAdviser(Pool(5))
    for count in (2, 4, 8):
        random = Random(count)
        games = [adviser.play(tuple(random.sample(answers, count))) for _ in range(GAMES)]
        won = [len(game.guesses) for game in games if game.status is Status.WON]
        report(f"{count} boards", f"won {len(won):,} of {GAMES:,}, in {fmean(won):.2f} guesses")
