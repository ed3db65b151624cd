"""`wordle-app serve` and `wordle-app build`."""

import click


@click.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other devices in."
)
@click.option("--port", default=3000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64))
def serve(host: str, port: int, workers: int) -> None:
    """Run the game in production mode."""
    from wordle_app.server.serve import serve

    serve(host, port, workers)


@click.command()
def build() -> None:
    """Build the front end ahead of time, and print its folder."""
    from wordle_app.server.build import front_end

    click.echo(front_end())
