"""The `wordle-app` command."""

from typing import Any

import click

from wordle_app.commands.analyse import analyse
from wordle_app.commands.backup import backup, restore
from wordle_app.commands.challenge import challenge, results
from wordle_app.commands.serve import build, serve
from wordle_app.commands.solve import solve
from wordle_app.commands.words import words
from wordle_app.settings import SettingError


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SettingError as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=Commands,
    commands=[serve, build, backup, restore, challenge, results, analyse, solve, words],
)
@click.version_option(package_name="wordle-app")
def main() -> None:
    """Host the word game, or ask its coach."""
