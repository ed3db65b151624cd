"""`wordle-app challenge` and `wordle-app results`."""

import time

import click


@click.command()
@click.argument("word")
def challenge(word: str) -> None:
    """Store a challenge for WORD, of 4 to 8 letters, and print its path."""
    from wordle_app.messages import Refusal
    from wordle_app.modes import challenge as challenges
    from wordle_app.services import database
    from wordle_app.settings import settings
    from wordle_app.store.database import StoreError

    try:
        made = challenges.create(database(), None, word, time.time())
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
    for game in outcome.latest:
        click.echo(f"{game.status:<8} {' '.join(game.guesses)}")
