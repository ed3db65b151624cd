"""`wordle-app backup` and `wordle-app restore`."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from wordle_app.commands.wording import counted
from wordle_app.settings import SettingError, settings

# click's own check of the file would print the usage too, and an error should be one line.
_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@click.argument("file", type=_FILE)
def backup(file: Path) -> None:
    """Save every player, game and puzzle in FILE. The server may be running."""
    from wordle_app.store.backup import write_backup
    from wordle_app.store.database import Database, StoreError
    from wordle_app.store.sqlite import sqlite_file

    # Not `services.database`: a backup made before an upgrade must not migrate, nor one with a
    # mistyped setting make a new database and save that.
    with _reporting():
        if (live := sqlite_file(settings().database_url)) and not live.exists():
            raise StoreError(f"there is no {live}")
        with closing(Database(settings().database_url)) as database:
            rows = write_backup(database, file)
    click.echo(f"Saved {counted(rows, 'row')} in {file}. Keep it private: it gives answers away.")


@click.command()
@click.argument("file", type=_FILE)
@click.option("--replace", is_flag=True, help="Delete the players and challenges already there.")
def restore(file: Path, replace: bool) -> None:
    """Make the database a copy of the backup FILE, or with - of standard input."""
    from wordle_app.services import database
    from wordle_app.store.backup import read_backup, restore_backup

    source = None
    if file == Path("-"):
        file, source = Path("standard input"), sys.stdin.buffer
    with _reporting(), read_backup(file, source) as saved:
        rows = restore_backup(saved, database(), replace=replace)
    click.echo(f"Restored {counted(rows, 'row')} from {file}.")


@contextmanager
def _reporting() -> Iterator[None]:
    from wordle_app.store.backup import BackupError, HasPlayers
    from wordle_app.store.database import StoreError

    try:
        yield
    except HasPlayers as error:
        raise click.ClickException(f"{error}. To delete them, add --replace") from None
    except BackupError as error:
        raise click.ClickException(str(error)) from None
    except (StoreError, OSError) as error:
        name = settings().database_setting
        raise SettingError(f"{name}: the database can't be used: {error}") from None
