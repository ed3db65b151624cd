"""Every table that players own is declared, and no player's id is used twice."""

from contextlib import closing

from tests.modes.browser import Browser
from wordle_app.store import players, tables
from wordle_app.store.backup import read_backup, restore_backup, write_backup
from wordle_app.store.database import Database
from wordle_app.store.owned import OWNED
from wordle_app.store.schema import migrate


def new_player(database, name):
    browser = Browser(database, name).open().miss()
    with database.reading() as connection:
        return players.find(connection, browser.visit.device)


def test_every_reference_to_a_player_is_declared_once():
    keys = [key for table in tables.metadata.tables.values() for key in table.foreign_keys]
    references = [key for key in keys if key.column.table is tables.players]
    assert sorted(str(key.parent) for key in references) == sorted(str(o.column) for o in OWNED)
    assert {key.ondelete for key in references} <= {"CASCADE", "SET NULL"}


def test_no_two_tables_are_exported_under_one_key():
    keys = [owned.export.key for owned in OWNED if owned.export]
    assert len(keys) == len(set(keys))


def test_an_erased_players_id_is_not_used_again(database):
    first = new_player(database, "ann")
    Browser(database, "ann").erase()
    assert new_player(database, "bob") > first


def test_ids_given_since_a_backup_are_not_used_again_wherever_it_is_restored(database, tmp_path):
    new_player(database, "ann")
    write_backup(database, tmp_path / "backup")
    later = new_player(database, "bob")
    with closing(Database(f"sqlite:///{tmp_path / 'new.db'}")) as elsewhere:
        migrate(elsewhere)
        for target in (database, elsewhere):
            with read_backup(tmp_path / "backup") as backup:
                restore_backup(backup, target, replace=True)
            assert new_player(target, "cat") > later
