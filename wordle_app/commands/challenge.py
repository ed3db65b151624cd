"""`wordle-app challenge` and `wordle-app results`."""

import time

import click

from wordle_app.commands.options import language_option


@click.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@language_option
def challenge(words: tuple[str, ...], language: str | None) -> None:
    """Store a challenge for WORD, of 4 to 8 letters, and print its path.

    Several words make a challenge of that many boards.
    """
    from wordle_app.messages import Refusal
    from wordle_app.modes import challenge as challenges
    from wordle_app.services import database
    from wordle_app.settings import settings
    from wordle_app.store.database import StoreError

    offered = settings().languages
    if language is not None and language not in offered:
        raise click.ClickException(f"There is no language {language!r}. Use {', '.join(offered)}")
    try:
        made = challenges.create(database(), None, " ".join(words), time.time(), language or "")
    except (Refusal, StoreError) as error:
        raise click.ClickException(str(error)) from None
    path = challenges.path_of(made)
    if not challenges.in_dictionary(made):
        click.echo("That isn't a dictionary word. Players will be told so.")
    if settings().public_url:
        click.echo(f"Share {settings().public_url}{path}")
    click.echo(path)


@click.command()
@click.argument("link")
def results(link: str) -> None:
    """Show how players did on the challenge at LINK, or at that path."""
    from wordle_app.messages import Refusal
    from wordle_app.modes import challenge as challenges
    from wordle_app.services import database
    from wordle_app.store.database import StoreError

    try:
        outcome = challenges.outcome(database(), link.strip("/ ").rpartition("/")[2])
    except (Refusal, StoreError) as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"{outcome.challenge.word}: {outcome.summary}")
    for name, game in outcome.latest:
        click.echo(f"{game.status:<8} {' '.join(game.guesses)}" + (f" ({name})" if name else ""))
