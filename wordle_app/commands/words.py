"""wordle-app words: check a host's own word list."""

import json
import textwrap
from dataclasses import asdict
from pathlib import Path

import click

from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.rules.wording import counted
from wordle_app.words.file_errors import excerpt
from wordle_app.words.word_file import WordFile, WordFileError, read_word_file


@click.command()
# click's own check of the file would print the usage too, and an error should be one line.
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def words(file: Path, as_json: bool) -> None:
    """Show the words read from FILE, and why any entry was skipped."""
    try:
        word_file = read_word_file(file)
    except WordFileError as error:
        raise click.ClickException(str(error)) from error
    click.echo(json.dumps(asdict(word_file)) if as_json else _report(word_file))


def _report(word_file: WordFile) -> str:
    lines = [f"Read {counted(len(word_file.words), 'word')}."]
    for length in WORD_LENGTHS:
        if group := [word for word in word_file.words if len(word) == length]:
            lines.append(f"{length} letters ({len(group):,}):")
            lines += textwrap.wrap(" ".join(group), 78, initial_indent="  ", subsequent_indent="  ")
    if word_file.skipped:
        lines.append(f"Skipped {counted(len(word_file.skipped), 'entry', 'entries')}:")
        lines += [f"  line {s.line}: {excerpt(s.text)} {s.reason}" for s in word_file.skipped]
    return "\n".join(lines)
