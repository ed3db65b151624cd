"""Options that several commands take."""

import click

from wordle_app.rules import Difficulty, Language

language_option = click.option(
    "--language", metavar="CODE", help="Of the words. The server's default if not given."
)
mode_option = click.option(
    "--mode",
    type=click.Choice([mode.value for mode in Difficulty], case_sensitive=False),
    default=Difficulty.NORMAL.value,
    show_default=True,
    help="How closely guesses must follow the clues.",
)


def language_named(code: str | None) -> Language:
    """As the server would have it, so the host's own languages too."""
    from wordle_app.modes import vocabulary

    try:
        return vocabulary.offered()[0] if code is None else vocabulary.language(code)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
