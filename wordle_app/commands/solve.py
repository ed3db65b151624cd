"""wordle-app solve: play every answer with the best strategy that the search finds."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_app.coach.vocabulary import fit_guesses
from wordle_app.coach.word_list import read_word_list
from wordle_app.commands.options import language_named, language_option, mode_option
from wordle_app.commands.wording import counted
from wordle_app.rules import Difficulty, Language, checked_word
from wordle_app.rules.game import DEFAULT_GUESSES, DEFAULT_LENGTH, GUESS_LIMITS
from wordle_app.words import lexicon

if TYPE_CHECKING:
    from wordle_app.coach.solver import Progress, Solution

# click's own check of a file would print the usage too, and an error should be one line.
_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@click.option("--answers", "answers_file", type=_FILE, help="Answers, instead of the bundled ones.")
@click.option("--guesses", "guesses_file", type=_FILE, help="Guesses, instead of the bundled ones.")
@click.option("--opener", metavar="WORD", help="The first guess. By default the search picks it.")
@click.option("--length", type=int, help="Letters in a word. By default, as given, or five.")
@click.option(
    "--max-guesses",
    type=click.IntRange(GUESS_LIMITS[0], GUESS_LIMITS[-1]),
    default=DEFAULT_GUESSES,
    show_default=True,
    help="Rows in a game.",
)
@mode_option
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON, with every game.")
def solve(
    answers_file: Path | None,
    guesses_file: Path | None,
    opener: str | None,
    length: int | None,
    max_guesses: int,
    mode: str,
    language: str | None,
    as_json: bool,
) -> None:
    """Play every answer, and compare the result with a greedy solver's."""
    of_words = language_named(language)
    try:
        opener = None if opener is None else checked_word(opener, language=of_words)
        answers, guesses = _lists(answers_file, guesses_file, opener, length, of_words)
    except ValueError as error:
        raise click.ClickException(str(error)) from error

    # Imported late, so that the other commands don't wait for NumPy.
    from wordle_app.coach import solver
    from wordle_app.coach.baseline import entropy_baseline
    from wordle_app.coach.table import Table

    with _progress_bar(len(answers)) as progress:
        table = Table.of(answers, guesses, Difficulty(mode))
        solution = solver.solve(table, max_guesses, opener, progress=progress)
        progress("Greedy entropy", 0)
        baseline = entropy_baseline(table, opener)
    click.echo((_as_json if as_json else _as_text)(solution, baseline, max_guesses))


def _lists(
    answers_file: Path | None,
    guesses_file: Path | None,
    opener: str | None,
    length: int | None,
    language: Language,
) -> tuple[list[str], list[str]]:
    answers = read_word_list(answers_file, language) if answers_file else []
    guesses = read_word_list(guesses_file, language) if guesses_file else []
    if length is None:
        examples = answers or guesses or [opener]
        length = len(examples[0]) if examples[0] else DEFAULT_LENGTH
    bundled = lexicon(length, language)
    for name, words in (("answers", answers), ("guesses", guesses)):
        if words and len(words[0]) != length:
            raise ValueError(f"The {name} have {len(words[0])} letters, not {length}")
    answers = answers or list(bundled.answers)
    if not answers:
        raise ValueError(f"That language has no answers of {length} letters. Give --answers")
    if opener and len(opener) != length:
        raise ValueError(f"The opener must have {length} letters, not {len(opener)}")
    if opener and opener not in answers and opener not in (guesses or bundled):
        raise ValueError(f"{opener} is not in the list of guesses")
    return answers, guesses or fit_guesses(length, language)


@contextmanager
def _progress_bar(games: int) -> Iterator["Progress"]:
    from tqdm import tqdm

    with tqdm(total=games, unit=" games", leave=False, disable=not sys.stderr.isatty()) as bar:
        shown = ""

        def show(name: str, done: int) -> None:
            nonlocal shown
            if name != shown:
                shown = name
                bar.set_description(name, refresh=False)
                bar.reset()
            bar.update(done - bar.n)

        yield show


def _as_json(solution: "Solution", baseline: "Solution", rows: int) -> str:
    ours, theirs = (
        {
            "games": each.games,
            "opener": each.opener,
            "total": each.total,
            "mean": round(each.total / each.games, 4),
            "worst": each.worst,
            "lost": each.lost(rows),
        }
        for each in (solution, baseline)
    )
    return json.dumps(
        {**ours, "optimal": solution.optimal, "baseline": theirs, "plays": solution.plays}
    )


def _as_text(solution: "Solution", baseline: "Solution", rows: int) -> str:
    lines = [
        f"{counted(solution.games, 'game')}, {rows} rows each",
        "",
        f"{'':<16}{'Opener':<9}{'Total':>7}{'Mean':>8}{'Worst':>7}{'Lost':>6}",
    ]
    for name, each in (("Search", solution), ("Greedy entropy", baseline)):
        lines.append(
            f"{name:<16}{each.opener:<9}{each.total:>7,}{each.total / each.games:>8.4f}"
            f"{each.worst:>7}{each.lost(rows):>6,}"
        )
    spread = sorted(Counter(map(len, solution.plays.values())).items())
    lines += ["", "Games by guesses: " + "  ".join(f"{n}: {games:,}" for n, games in spread)]
    if solution.optimal:
        lines.append(f"The search was exhaustive: no strategy from {solution.opener} does better.")
    return "\n".join(lines)
