"""The solver beside a greedy baseline, and the time and memory that analysis takes."""

import asyncio
import random
import statistics
import sys
import time
from pathlib import Path

import psutil

from wordle_app.coach.baseline import entropy_baseline
from wordle_app.coach.service import Coach
from wordle_app.coach.solver import solve
from wordle_app.coach.table import Table
from wordle_app.coach.vocabulary import fit_guesses
from wordle_app.rules import Difficulty, Game, score_guess
from wordle_app.rules.game import DEFAULT_GUESSES, DEFAULT_LENGTH, WORD_LENGTHS
from wordle_app.words import lexicon

GAMES = 60
GAMES_AT_OTHER_LENGTHS = 20


def main() -> None:
    _solver()
    asyncio.run(_analysis())


def _solver() -> None:
    words = lexicon(DEFAULT_LENGTH)
    table = Table.of(words.answers, fit_guesses(DEFAULT_LENGTH), Difficulty.NORMAL)
    print(f"Solver: {len(words.answers):,} five-letter answers, {DEFAULT_GUESSES} rows")
    print(f"{'':<16}{'opener':<8}{'total':>7}{'mean':>8}{'worst':>7}{'lost':>6}{'time':>9}")
    for name, run in (
        ("search", lambda: solve(table, DEFAULT_GUESSES)),
        ("greedy entropy", lambda: entropy_baseline(table)),
    ):
        started = time.perf_counter()
        result = run()
        print(
            f"{name:<16}{result.opener:<8}{result.total:>7,}{result.total / result.games:>8.4f}"
            f"{result.worst:>7}{result.lost(DEFAULT_GUESSES):>6}"
            f"{time.perf_counter() - started:>7.1f} s"
        )


async def _analysis() -> None:
    print("\nAnalysis through the worker, in ms. Cold is the first game, in a new process.")
    print("Warm games all have different openers, and a third of those are among the poorest.")
    print(f"{'letters':<9}{'games':>6}{'cold':>7}{'median':>8}{'p95':>7}{'max':>7}")
    shared = Coach()
    try:
        for length in WORD_LENGTHS:
            count = GAMES if length == DEFAULT_LENGTH else GAMES_AT_OTHER_LENGTHS
            first, *games = sample_games(length, count + 1)
            fresh = Coach()
            try:
                cold = await _timed(fresh, first)
            finally:
                fresh.close()
            await shared.analyse(first)
            warm = [await _timed(shared, game) for game in games]
            p95 = statistics.quantiles(warm, n=20, method="inclusive")[-1]
            print(
                f"{length:<9}{count:>6}{cold:>7.0f}{statistics.median(warm):>8.0f}"
                f"{p95:>7.0f}{max(warm):>7.0f}"
            )
        assert shared.pid
        print(
            f"\nThe worker's peak memory over all lengths: {_peak_bytes(shared.pid) / 1e6:.0f} MB"
        )
    finally:
        shared.close()


def sample_games(length: int, count: int, difficulty: Difficulty = Difficulty.NORMAL) -> list[Game]:
    """Games by a player who follows the clues. Every third opens with few different letters."""
    chance = random.Random(length)
    words = lexicon(length)
    poor = sorted(words.guesses, key=lambda word: len(set(word)) + len(set(word) & set("EARST")))
    poor_openers, others = chance.sample(poor[:100], count), chance.sample(words.answers, count)
    games = []
    for number in range(count):
        game = Game(chance.choice(words.answers), difficulty=difficulty)
        guess, field = (others if number % 3 else poor_openers)[number], words.answers
        while not (game := game.play(guess)).over:
            marks = score_guess(guess, game.answer)
            field = [word for word in field if score_guess(guess, word) == marks]
            guess = chance.choice(field)
        games.append(game)
    return games


async def _timed(coach: Coach, game: Game) -> float:
    started = time.perf_counter()
    await coach.analyse(game)
    return 1000 * (time.perf_counter() - started)


def _peak_bytes(pid: int) -> int:
    """The most memory that a process has held; off Linux, what it holds now."""
    if sys.platform != "linux":
        return psutil.Process(pid).memory_info().rss
    status = Path(f"/proc/{pid}/status").read_text()
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


if __name__ == "__main__":
    main()
