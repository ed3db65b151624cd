"""wordle-app words: check a host's own word list."""

import json
import textwrap
from dataclasses import asdict
from pathlib import Path

import click

from wordle_app.commands.options import language_named, language_option
from wordle_app.commands.wording import counted
from wordle_app.words.file_entries import LIST_LENGTHS
from wordle_app.words.file_errors import excerpt
from wordle_app.words.word_file import WordFile, read_word_file


@click.command()
# click's own check of the file would print the usage too, and an error should be one line.
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--column", type=click.IntRange(1), help="The one that holds the words, from 1.")
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def words(file: Path, column: int | None, language: str | None, as_json: bool) -> None:
    """Show the words read from FILE, why any entry was skipped, and which are in doubt."""
    try:
        word_file = read_word_file(file, language_named(language), column or 0)
    except ValueError as error:
        raise click.ClickException(str(error)) from error
    found = {key: value for key, value in asdict(word_file).items() if value or key == "skipped"}
    click.echo(json.dumps(found) if as_json else _report(word_file))


def _report(word_file: WordFile) -> str:
    lines = [f"Read {counted(len(word_file.words), 'word')}."]
    for length in LIST_LENGTHS:
        if group := [word for word in word_file.words if len(word) == length]:
            lines.append(f"{length} letters ({len(group):,}):")
            lines += textwrap.wrap(" ".join(group), 78, initial_indent="  ", subsequent_indent="  ")
    if word_file.meanings:
        lines.append(f"With a meaning: {len(word_file.meanings):,}.")
    for title, entries in (("Skipped", word_file.skipped), ("In doubt about", word_file.doubts)):
        if entries:
            lines.append(f"{title} {len(entries):,} {'entry' if len(entries) == 1 else 'entries'}:")
            lines += [f"  line {s.line}: {excerpt(s.text)} {s.reason}" for s in entries]
    if word_file.doubts:
        lines.append("Delete a heading. To have a skipped word played, move it down the list.")
    return "\n".join(lines)
