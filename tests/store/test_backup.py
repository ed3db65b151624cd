import gzip
import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from sqlalchemy import event, select

from tests.support.server import wait_until
from wordle_app.settings import read_settings
from wordle_app.store import backup, players, tables
from wordle_app.store.backup import (
    BackupError,
    HasPlayers,
    read_backup,
    restore_backup,
    write_backup,
)
from wordle_app.store.database import Database, StoreError
from wordle_app.store.schema import migrate, revision_of

# Written by earlier releases, and never to be made again.
BACKUPS = Path(__file__).parents[1] / "hosting" / "backups"
FULL = BACKUPS / "0002.backup"


def restore(file, database, replace=False):
    with read_backup(file) as saved:
        return restore_backup(saved, database, replace=replace)


def contents(database):
    with database.reading() as connection:
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in tables.metadata.sorted_tables
        }


def add_player(database, device):
    with database.writing() as connection:
        return players.create(connection, device, 0)


@pytest.fixture
def database(database_url):
    """Not the folder's shared one: a restore replaces the secret and the sequences too."""
    with closing(Database(database_url)) as database:
        migrate(database)
        yield database


@pytest.fixture
def file(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "site.backup"


@pytest.fixture
def sqlite(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'other.db'}")) as database:
        migrate(database)
        yield database


@pytest.mark.parametrize("revision", ["0001", "0002"])
def test_a_backup_from_each_earlier_schema_restores(database, revision):
    restore(BACKUPS / f"{revision}.backup", database)
    rows = contents(database)
    assert [tuple(row) for row in rows["deployment"]] == [("secret", "5" * 64)]
    assert [(row.day, row.word) for row in rows["dailies"]] == [(date(2026, 1, 31), "CRANE")]
    [game] = rows["games"]
    assert (game.id, game.status, game.hinted, game.skill) == (7, "won", False, None)
    assert game.started_at == 1769860800.125
    assert [row.word for row in rows["guesses"]] == ["SLATE", "CRANE"]
    assert [row.nickname for row in rows["seats"]] == (["Zoë 🦊"] if revision == "0002" else [])
    assert add_player(database, "new") > 41


def test_every_row_of_every_table_survives_the_round_trip(database, sqlite, file):
    restore(FULL, database)
    with database.writing() as connection:
        connection.execute(tables.players.insert(), [{"created_at": n / 3} for n in range(2500)])
    expected = contents(database)
    count = sum(map(len, expected.values()))
    assert write_backup(database, file) == restore(file, sqlite) == count
    assert contents(sqlite) == expected
    assert file.stat().st_mode & 0o777 == 0o600
    assert list(file.parent.iterdir()) == [file]


def test_a_backup_is_of_one_moment_and_keeps_no_writer_waiting(database, sqlite, file, monkeypatch):
    restore(FULL, database)
    expected, batches = contents(database), backup._batches

    def interleaved(connection, table):
        add_player(database, table.name)
        return batches(connection, table)

    with monkeypatch.context() as patch:
        patch.setattr(backup, "_batches", interleaved)
        write_backup(database, file)
    restore(file, sqlite)
    assert contents(sqlite) == expected != contents(database)


def test_a_backup_neither_migrates_nor_takes_other_programs_tables(database_url, file):
    with closing(Database(database_url)) as database:
        migrate(database, "0001")
        with database.writing() as connection:
            connection.exec_driver_sql("CREATE TABLE marks (pupil TEXT)")
        write_backup(database, file)
        with database.reading() as connection:
            assert revision_of(connection) == "0001"
    header = json.loads(gzip.decompress(file.read_bytes()).splitlines()[0])
    assert (header["version"], header["revision"]) == (1, "0001")
    assert {"marks", "rooms"} & header["tables"].keys() == set()


def test_a_failed_backup_leaves_the_last_one(sqlite, file, monkeypatch):
    file.write_bytes(FULL.read_bytes())

    def full_disk(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(BackupError, match="No space left"):
        patch.setattr(backup.os, "fsync", full_disk)
        write_backup(sqlite, file)
    assert list(file.parent.iterdir()) == [file]
    assert file.read_bytes() == FULL.read_bytes()
    assert write_backup(sqlite, file) == 1


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("other.db", "live database"),
        ("other.db-wal", "live database"),
        ("other.db-journal", "live database"),
        ("link", "live database"),
        ("essay.txt", "isn't a backup"),
        ("out", "isn't a backup"),
        ("missing/file", "No such file"),
    ],
)
def test_a_backup_overwrites_nothing_else(sqlite, file, tmp_path, name, reason):
    (tmp_path / "link").symlink_to(tmp_path / "other.db")
    (tmp_path / "essay.txt").write_text("Once upon a time")
    before = contents(sqlite)
    with pytest.raises(BackupError, match=reason):
        write_backup(sqlite, tmp_path / name)
    assert contents(sqlite) == before
    assert (tmp_path / "essay.txt").read_text() == "Once upon a time"


def test_players_are_replaced_only_when_asked(database):
    add_player(database, "pupil")
    before = contents(database)
    with pytest.raises(HasPlayers):
        restore(FULL, database)
    assert contents(database) == before
    restore(FULL, database, replace=True)
    assert [row.id for row in contents(database)["players"]] == [41]


def test_a_restore_that_fails_part_way_changes_nothing(database, monkeypatch):
    add_player(database, "pupil")
    before, batches = contents(database), backup._batches

    def failing(connection, table):
        if table is tables.guesses:
            raise StoreError("disk I/O error")
        return batches(connection, table)

    monkeypatch.setattr(backup, "_batches", failing)
    with pytest.raises(StoreError):
        restore(FULL, database, replace=True)
    assert contents(database) == before
    assert add_player(database, "next") == 2


def test_a_value_that_postgresql_refuses_is_not_quoted(postgres, file):
    file.write_bytes(edited(b'"daily"', b'"' + b"daily" * 9 + b'"'))
    url = read_settings({"WORDLE_DATABASE_URL": postgres.new_database()}).database_url
    with closing(Database(url)) as database:
        migrate(database)
        before = contents(database)
        with pytest.raises(StoreError, match=r"^value too long for type character varying\(16\)$"):
            restore(file, database)
        assert contents(database) == before


def test_a_restore_waits_for_a_write_under_way_and_then_sees_it(database, database_url):
    tries = []
    with read_backup(FULL) as saved, closing(Database(database_url)) as other:
        # PostgreSQL's first try for its locks has then failed. SQLite's only try has begun.
        taking, enough = ("BEGIN IMMEDIATE", 1) if database.is_sqlite else ("LOCK TABLE", 2)
        event.listen(other.engine, "before_cursor_execute", lambda *call: tries.append(call[2]))
        with ThreadPoolExecutor(1) as thread, database.writing() as connection:
            players.create(connection, "pupil", 0)
            restoring = thread.submit(restore_backup, saved, other, replace=False)
            wait_until(lambda: sum(taking in sql for sql in tries) >= enough, "the restore")
        assert isinstance(restoring.exception(), HasPlayers)


def edited(old, new):
    text = gzip.decompress(FULL.read_bytes())
    assert old in text
    return gzip.compress(text.replace(old, new, 1))


def without_line(number):
    lines = gzip.decompress(FULL.read_bytes()).splitlines(keepends=True)
    del lines[number]
    return gzip.compress(b"".join(lines))


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"", "isn't a wordle-app backup"),
        (lambda: b"SQLite format 3\0" + bytes(100), "isn't a wordle-app backup"),
        (lambda: gzip.compress(b'{"format": 1}\n'), "isn't a wordle-app backup"),
        (lambda: gzip.compress(b"[" * 100_000), "isn't a wordle-app backup"),
        (lambda: edited(b'"version":1', b'"version":2'), "newer release"),
        (lambda: edited(b'"revision":"0002"', b'"revision":"9999"'), "newer release"),
        (lambda: edited(b'"revision":"0002"', b'"revision":"0001"'), "damaged"),
        (lambda: edited(b'"revision":"0002"', b'"revision":[]'), "damaged"),
        (lambda: edited(b'"tables":{', b'"tables":5,"x":{'), "damaged"),
        (lambda: edited(b'["players",[[41', b'["players",[[40'), "damaged"),
        (lambda: edited(b'["players",', b'["pupils",'), "damaged"),
        (lambda: edited(b'"2026-01-31"', b'"yesterday"'), "damaged"),
        (lambda: edited(b'"revision":"0002"', b'"revision":""'), "damaged"),
        (lambda: edited(b'"revision":"0002"', b'"revision":"head"'), "damaged"),
        (lambda: edited(b'"used","resets_at"', b'"used","used"'), "damaged"),
        (lambda: edited(b'"CRANE",1]', b'"CRANE",1' + b"0" * 30 + b"]"), "damaged"),
        (lambda: edited(b'"CRANE",1]', b'"CRANE",1000000000000]'), "damaged: dailies.lap"),
        (lambda: edited(b'"CRANE",1]', b'"CRANE","one"]'), "damaged: dailies.lap"),
        (lambda: edited(b'"OTTER"', b'"OT\\u0000ER"'), "damaged: challenges.word"),
        (lambda: edited(b'"OTTER"', b'"OT\\ud800ER"'), "damaged"),
        (lambda: edited(b'"OTTER"', b"{}"), "damaged"),
        (lambda: edited(b"1769860830.125", b"NaN"), "damaged"),
        (lambda: edited(b"1769860830.125", b"1e99"), "damaged: games.finished_at"),
        (lambda: edited(b"false", b'"no"'), "damaged"),
        (lambda: edited(b'"won"', b'"zzz"'), "damaged: games.status"),
        (lambda: edited(b'"seated"', b'"zzz"'), "damaged: seats.standing"),
        (lambda: edited(b'"secret",', b'"other",'), "secret is missing"),
        (lambda: without_line(-1), "cut short"),
        (lambda: without_line(-2), "cut short"),
        (lambda: FULL.read_bytes()[:-1], "cut short"),
        (lambda: FULL.read_bytes() * 2, "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(sqlite, file, make, reason):
    file.write_bytes(make())
    before = contents(sqlite)
    with pytest.raises(BackupError, match=reason) as refusal:
        restore(file, sqlite)
    assert "\n" not in str(refusal.value)
    assert contents(sqlite) == before


def test_a_cut_or_a_changed_byte_anywhere_is_noticed(file):
    whole = FULL.read_bytes()
    for at in random.Random(1).sample(range(10, len(whole)), 15):  # gzip's header has no checksum
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            file.write_bytes(damaged)
            with pytest.raises(BackupError) as refusal, read_backup(file):
                pass
            assert "\n" not in str(refusal.value)


def test_a_missing_file(file):
    with pytest.raises(BackupError, match="No such file"), read_backup(file):
        pass
