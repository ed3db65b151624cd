"""A database's contents as one portable file, and back.

The file is gzipped JSON, a value a line: a header that gives the format, the schema revision and
each table's columns; batches of rows as `[table, rows]`; and last the number of rows.
"""

import gzip
import json
import os
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from io import BufferedIOBase
from pathlib import Path
from typing import Any, BinaryIO

from sqlalchemy import Connection, Date, MetaData, Table, create_engine, exc, func, select

from wordle_app.store import players, soundness, tables
from wordle_app.store.database import Database, StoreError
from wordle_app.store.schema import Orphans, migrating, revision_of, revisions, upgrade

FORMAT = "wordle-app backup"
VERSION = 1

_BATCH_ROWS = 1000
_LINE_BYTES = 16 * 2**20
_LOCK_TRIES = 40
_DAMAGE = (EOFError, zlib.error, gzip.BadGzipFile, ValueError, RecursionError)


class BackupError(Exception):
    """Nothing was changed. The message is one line."""


class HasPlayers(BackupError):
    """Restoring would replace what people have stored."""


def write_backup(database: Database, path: Path) -> int:
    """Save the database as it is at one moment, and return the number of rows."""
    try:
        _check_replaceable(path, database)
        with database.snapshot() as connection, _replacing(path) as file:
            return _dump(connection, file)
    except OSError as error:
        raise BackupError(f"Can't write {path}: {error.strerror}") from None


@contextmanager
def read_backup(path: Path, source: BinaryIO | None = None) -> Iterator[Database]:
    """The backup as a temporary database, migrated to the current schema.

    The whole file is thereby checked, and an old one migrated, before a live database is locked.
    Given a `source`, `path` only names it.
    """
    with (
        tempfile.TemporaryDirectory(prefix="wordle-restore-") as folder,
        closing(Database(f"sqlite:///{folder}/backup.db")) as staged,
    ):
        try:
            with gzip.open(source or path) as file, migrating(staged) as connection:
                _load(connection, file, path)
                upgrade(connection)
                if flaw := soundness.flaw(connection):
                    raise BackupError(f"{path} is damaged: {flaw}")
        except (*_DAMAGE, ArithmeticError, AttributeError, LookupError, TypeError, Orphans):
            raise _damaged(path) from None
        except OSError as error:
            raise BackupError(f"Can't read {path}: {error.strerror}") from None
        except StoreError as error:
            raise BackupError(f"Can't unpack {path} in {folder}: {error}") from None
        yield staged


def restore_backup(backup: Database, database: Database, *, replace: bool) -> int:
    """Make the migrated `database` a copy of `backup`, in one transaction. Returns its rows."""
    ordered, count = tables.metadata.sorted_tables, 0
    with backup.reading() as source, database.writing() as target:
        if not database.is_sqlite:
            _lock(target, ordered)
        # A server that has only been started or looked at holds a secret and dailies, no more.
        precious = (tables.players, tables.challenges)
        if not replace and any(target.execute(select(t).limit(1)).first() for t in precious):
            raise HasPlayers("The database already holds players or challenges")
        for table in reversed(ordered):
            target.execute(table.delete())
        for table in ordered:
            for rows in _batches(source, table):
                _insert(target, table, rows)
                count += len(rows)
            if not database.is_sqlite:
                _restart_ids(target, table)
        players.skip_used_ids(target, time.time())
    return count


def _check_replaceable(path: Path, database: Database) -> None:
    if database.is_sqlite:
        live = Path(database.engine.url.database or "").resolve()
        if str(path.resolve()) in (f"{live}{end}" for end in ("", "-wal", "-shm", "-journal")):
            raise BackupError(f"{path} belongs to the live database. Choose another name")
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return
    if path.is_file():
        with gzip.open(path) as file:
            if _header(file):
                return
    raise BackupError(f"{path} exists and isn't a backup. Choose another name")


@contextmanager
def _replacing(path: Path) -> Iterator[BufferedIOBase]:
    """A gzip file that only its owner can read, and that becomes `path` once it is whole."""
    handle, partial = tempfile.mkstemp(dir=path.parent, prefix=".backup-", suffix=".partial")
    try:
        with os.fdopen(handle, "wb") as raw:
            with gzip.GzipFile(filename="", mode="wb", compresslevel=6, fileobj=raw) as file:
                yield file
            raw.flush()
            os.fsync(handle)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _dump(connection: Connection, file: BufferedIOBase) -> int:
    def write(value: object) -> None:
        file.write(
            json.dumps(value, separators=(",", ":"), default=date.isoformat).encode() + b"\n"
        )

    if (revision := revision_of(connection)) is None:
        raise StoreError("no server has used it yet")
    if (names := _table_names(revision)) is None:
        raise StoreError(f"its schema, {revision}, is from a newer release")
    ordered, count = _reflect(connection, names), 0
    columns = {table.name: table.columns.keys() for table in ordered}
    write({"format": FORMAT, "version": VERSION, "revision": revision, "tables": columns})
    for table in ordered:
        for rows in _batches(connection, table):
            write([table.name, [tuple(row) for row in rows]])
            count += len(rows)
    write(count)
    return count


def _load(connection: Connection, file: BufferedIOBase, path: Path) -> None:
    if (header := _header(file)) is None:
        raise BackupError(f"{path} isn't a wordle-app backup, or its start is damaged")
    if not header["revision"].isdigit():
        raise _damaged(path)
    if header["version"] != VERSION or (names := _table_names(header["revision"])) is None:
        raise BackupError(f"{path} is from a newer release. Upgrade wordle-app to restore it")
    upgrade(connection, header["revision"])
    found = {table.name: table for table in _reflect(connection, names)}
    if {name: {*table.c.keys()} for name, table in found.items()} != {
        name: {*columns} for name, columns in header["tables"].items()
    }:
        raise _damaged(path)
    for table in reversed(found.values()):
        connection.execute(table.delete())  # what the migrations put there
    count = 0
    while isinstance(line := json.loads(file.readline(_LINE_BYTES), parse_constant=int), list):
        name, rows = line
        try:
            connection.execute(
                found[name].insert(), _records(found[name], header["tables"][name], rows)
            )
        except exc.OperationalError:
            raise  # the temporary folder's fault, not the file's
        except exc.StatementError:
            raise _damaged(path) from None
        count += len(rows)
    if line != count or file.read(1):  # reading to the end checks gzip's checksum
        raise _damaged(path)


def _header(file: BufferedIOBase) -> dict[str, Any] | None:
    try:
        header = json.loads(file.readline(_LINE_BYTES))
    except _DAMAGE:
        return None
    return header if isinstance(header, dict) and header.get("format") == FORMAT else None


def _damaged(path: Path) -> BackupError:
    return BackupError(f"{path} is damaged or cut short")


def _records(table: Table, columns: list[str], rows: list[list[Any]]) -> list[dict[str, Any]]:
    records = [dict(zip(columns, row, strict=True)) for row in rows]
    for name in (name for name in columns if isinstance(table.c[name].type, Date)):
        for record in records:
            record[name] = record[name] and date.fromisoformat(record[name])
    return records


def _table_names(revision: str) -> list[str] | None:
    """Our tables at a revision, or None if this release doesn't know it."""
    if revision not in revisions():
        return None
    engine = create_engine("sqlite://")
    try:
        with engine.connect() as connection:
            upgrade(connection, revision)
            names = engine.dialect.get_table_names(connection)
    finally:
        engine.dispose()
    return [name for name in names if name != "alembic_version"]


def _reflect(connection: Connection, names: list[str]) -> list[Table]:
    """Parents first. They aren't `store.tables`, since the schema may be an older one."""
    found = MetaData()
    found.reflect(connection, only=names)
    return found.sorted_tables


def _batches(connection: Connection, table: Table) -> Iterator[Sequence[Any]]:
    with connection.execute(select(table).execution_options(yield_per=_BATCH_ROWS)) as result:
        yield from result.partitions()


def _insert(connection: Connection, table: Table, rows: Sequence[Any]) -> None:
    if connection.dialect.name == "sqlite":
        connection.execute(table.insert(), [row._asdict() for row in rows])
        return
    # Players can't save a guess until the restore ends, and COPY is several times faster.
    columns = ", ".join(f'"{name}"' for name in rows[0]._fields)
    with (
        closing(connection.connection.cursor()) as cursor,
        cursor.copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as copy,
    ):
        for row in rows:
            copy.write_row(row)


def _lock(connection: Connection, ordered: list[Table]) -> None:
    """Keep a running server's writes out."""
    # Players lock tables in other orders. Letting go sooner than PostgreSQL looks for deadlocks
    # means that neither side is aborted.
    connection.exec_driver_sql("SET LOCAL lock_timeout = '250ms'")
    names = ", ".join(f'"{table.name}"' for table in ordered)
    for _ in range(_LOCK_TRIES):
        try:
            with connection.begin_nested():
                connection.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
        except exc.OperationalError:
            if connection.invalidated:
                raise
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            return
    raise StoreError("it is too busy to lock. Stop the servers and try again")


def _restart_ids(connection: Connection, table: Table) -> None:
    if (column := table.autoincrement_column) is None:
        return
    sequence = connection.scalar(select(func.pg_get_serial_sequence(table.name, column.name)))
    last = connection.scalar(select(func.max(column))) or 0
    # Unlike setval(), this is undone if the transaction is.
    connection.exec_driver_sql(f"ALTER SEQUENCE {sequence} RESTART WITH {last + 1}")
