"""wordle-app analyse: the coach's report on one game."""

import json
import textwrap

import click

from wordle_app import coach
from wordle_app.commands.options import language_named, language_option, mode_option
from wordle_app.commands.wording import counted
from wordle_app.rules import Difficulty, Game, Language, Mark, checked_word
from wordle_app.rules.game import DEFAULT_GUESSES, GUESS_LIMITS
from wordle_app.words import lexicon
from wordle_app.words.file_errors import excerpt

_ROW_FIELDS = ("guess", "marks", "words_before", "words_after", "remaining", "skill", "luck")
_ROW_FIELDS += ("best", "reason")
_SYMBOLS = {Mark.CORRECT: "=", Mark.PRESENT: "+", Mark.ABSENT: "."}


@click.command()
@click.argument("answer")
@click.argument("guesses", metavar="GUESS...", nargs=-1, required=True)
@click.option(
    "--max-guesses",
    type=click.IntRange(GUESS_LIMITS[0], GUESS_LIMITS[-1]),
    help=f"Rows in the game. By default {DEFAULT_GUESSES}, or more if more guesses are given.",
)
@mode_option
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def analyse(
    answer: str,
    guesses: tuple[str, ...],
    max_guesses: int | None,
    mode: str,
    language: str | None,
    as_json: bool,
) -> None:
    """Score each GUESS of a game for skill and luck, given its ANSWER."""
    rows = max_guesses or min(max(DEFAULT_GUESSES, len(guesses)), GUESS_LIMITS[-1])
    of_words = language_named(language)
    game = _replayed(answer, guesses, rows, Difficulty(mode), of_words)
    click.echo((_as_json if as_json else _as_text)(coach.analyse(game, language=of_words)))


def _replayed(
    answer: str, guesses: tuple[str, ...], rows: int, difficulty: Difficulty, language: Language
) -> Game:
    word = answer
    try:
        game = Game(checked_word(answer, language=language), rows, difficulty)
        length = len(game.answer)
        for word in guesses:
            guess = checked_word(word, range(length, length + 1), language)
            if guess != game.answer and guess not in lexicon(length, language):
                raise ValueError("Not in the word list")
            game = game.play(guess)
    except ValueError as error:
        raise click.ClickException(f"{excerpt(word)}: {error}") from error
    return game


def _as_json(report: coach.Report) -> str:
    rows = [{name: getattr(row, name) for name in _ROW_FIELDS} for row in report.rows]
    return json.dumps({**vars(report), "rows": rows})


def _as_text(report: coach.Report) -> str:
    lines = []
    for number, row in enumerate(report.rows, 1):
        clue = "".join(_SYMBOLS[mark] for mark in row.marks)
        lines.append(
            f"{number:>2}  {row.guess}  {clue}  skill {row.skill:>2}  luck {row.luck:>2}  "
            f"coach {row.best}  {counted(row.words_before, 'word')} -> {row.words_after:,}"
        )
        notes = [row.reason]
        if row.remaining and row.guess != report.answer:
            notes.append(f"Left: {' '.join(row.remaining)}")
        for note in notes:
            lines += textwrap.wrap(note, 78, initial_indent="    ", subsequent_indent="    ")
    return "\n".join(
        [
            *lines,
            "",
            f"Skill {report.skill}, luck {report.luck}",
            f"The coach played {' '.join(report.coach_guesses)}"
            + ("" if report.answer in report.coach_guesses else f" and missed {report.answer}"),
        ]
    )
