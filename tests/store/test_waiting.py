"""Every wait for the database ends, and one request never holds up the others."""

import asyncio
import threading
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import event, func, select

from tests.modes.browser import Browser
from wordle_app.messages import Message, Refusal
from wordle_app.settings import read_settings
from wordle_app.store import database as database_module
from wordle_app.store import tables
from wordle_app.store.database import Database, StoreError
from wordle_app.store.schema import migrate


def add(database, name, then=lambda connection: None):
    with database.writing() as connection:
        connection.execute(tables.allowances.insert().values(bucket=name, used=1, resets_at=0))
        then(connection)
    return name


def added(database):
    with database.reading() as connection:
        return sorted(connection.scalars(select(tables.allowances.c.bucket)))


def opened(url):
    database = Database(read_settings({"WORDLE_DATABASE_URL": url}).database_url)
    migrate(database)
    return closing(database)


@pytest.fixture
def sqlite(tmp_path):
    with opened(f"sqlite:///{tmp_path / 'test.db'}") as database:
        yield database


@contextmanager
def locked(database):
    """Another program holds the lock that `add` needs."""
    url = database.engine.url.render_as_string()
    with closing(Database(url)) as other, other.writing() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("LOCK TABLE allowances IN EXCLUSIVE MODE")
        yield


async def outcomes(requests):
    return await asyncio.gather(*requests, return_exceptions=True)


async def test_behind_a_lock_reads_go_on_and_every_write_is_refused_and_stays_so(database):
    with locked(database):
        runs = [database.run, database.run_batched] * 30
        writes = [asyncio.create_task(run(add, str(n))) for n, run in enumerate(runs)]
        await asyncio.sleep(0)  # they are now ahead of the read
        assert await database.run(added) == []
        assert not any(write.done() for write in writes)
        assert {type(outcome) for outcome in await outcomes(writes)} == {StoreError}
    await database.run_batched(add, "afterwards")
    assert added(database) == ["afterwards"]


async def test_writers_behind_one_lock_make_way_for_an_unrelated_one(postgres, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_SECONDS", 0.1)

    def unrelated(database):
        with database.writing() as connection:
            return connection.execute(tables.link_codes.delete()).rowcount

    with opened(postgres.new_database()) as database, locked(database):
        stuck = [database.run(add, str(n)) for n in range(9)]
        *refused, result = await outcomes([*stuck, database.run(unrelated)])
    assert ({type(outcome) for outcome in refused}, result) == ({StoreError}, 0)


def test_a_new_players_first_guess_holds_their_networks_count_only_at_its_end(database):
    ann, statements = Browser(database).open(), []
    event.listen(database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    ann.miss()
    assert ["INTO allowances" in sql for sql in statements].index(True) == len(statements) - 1


async def test_a_hung_postgresql_keeps_neither_a_request_nor_its_thread(postgres, monkeypatch):
    with opened(postgres.new_database()) as database:
        with postgres.hung(), monkeypatch.context() as patch:
            patch.setattr(database_module, "REQUEST_SECONDS", 0.3)
            with pytest.raises(StoreError, match="in time"):
                await database.run(add, "lost")
            database.close()  # waits for its threads
        assert added(database) == []


@pytest.mark.parametrize(("query", "seconds"), [("", "3"), ("?connect_timeout=17", "17")])
def test_the_address_can_set_the_connect_timeout(postgres, query, seconds):
    with opened(postgres.new_database() + query) as database, database.reading() as connection:
        parameters = connection.connection.driver_connection.info.get_parameters()
    assert parameters["connect_timeout"] == seconds


async def test_a_batch_commits_once_and_undoes_only_the_writes_that_fail(sqlite):
    def refuse(_):
        raise Refusal(Message("No"))

    commits = []
    event.listen(sqlite.engine, "commit", commits.append)
    calls = [("a",), ("b", refuse), ("a",), ("c",)]
    a, refused, twice, c = await outcomes(sqlite.run_batched(add, *call) for call in calls)
    assert (a, type(refused), type(twice), c) == ("a", Refusal, StoreError, "c")
    assert (added(sqlite), len(commits)) == (["a", "c"], 1)


async def test_nobody_hears_of_a_write_whose_batch_fails_to_commit(sqlite):
    def spoil_the_commit(connection):
        connection.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
        connection.execute(
            tables.link_codes.insert().values(code_hash="", player_id=9, expires_at=0)
        )

    def lose_the_transaction(connection):  # as a full disk does
        connection.exec_driver_sql("ROLLBACK")
        connection.execute(select(func.no_such_function()))

    for fault in (spoil_the_commit, lose_the_transaction):
        calls = [("a",), ("b", fault), ("c",)]
        results = await outcomes(sqlite.run_batched(add, *call) for call in calls)
        assert ({type(result) for result in results}, added(sqlite)) == ({StoreError}, [])


async def test_costly_work_holds_up_no_other_and_once_dropped_commits_nothing(sqlite):
    begun, go_on = threading.Semaphore(0), threading.Event()

    def slow(database, name):
        begun.release()
        go_on.wait()
        add(database, name)

    costly = [asyncio.create_task(sqlite.run_costly(slow, str(n))) for n in range(20)]
    try:
        await asyncio.to_thread(begun.acquire)
        await sqlite.run_batched(add, "guess")
        assert await sqlite.run(added) == ["guess"]
        for task in costly:
            task.cancel()
        await outcomes(costly)
    finally:
        go_on.set()
    sqlite.close()
    assert added(sqlite) == ["guess"]
