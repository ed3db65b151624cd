from tests.modes.browser import DAY, HOUR, NOON, Browser, row_counts
from wordle_app.modes import challenge, upkeep
from wordle_app.players import linking
from wordle_app.race import making
from wordle_app.store import tables

PERSONAL = [t for t in tables.metadata.sorted_tables if t.name not in ("deployment", "dailies")]


def test_looking_around_stores_nothing_of_a_visitor(database, ann):
    ann.open().open("/practice").open("/daily/2026-01-01").statistics()
    assert ann.history()["games"] == []
    assert set(row_counts(database, *PERSONAL)) == {0}


def test_visitors_who_never_guess_leave_no_lasting_rows(database, ann):
    ann.call(linking.make_link_code)
    Browser(database, "bo").call(making.create, {"nickname": "Bo"})
    upkeep.tidy(database, NOON + 60)
    assert row_counts(database, tables.players, tables.link_codes, tables.rooms) == [2, 1, 1]
    upkeep.tidy(database, NOON + 7 * HOUR)
    assert set(row_counts(database, *PERSONAL)) == {0}


def test_devices_linked_before_any_game_stay_linked_for_a_month(database, ann):
    Browser(database, "phone").link_to(ann)
    upkeep.tidy(database, NOON + 29 * DAY)
    assert row_counts(database, tables.players, tables.devices) == [1, 2]
    upkeep.tidy(database, NOON + 31 * DAY)
    assert row_counts(database, tables.players, tables.devices) == [0, 0]


def test_games_and_challenges_are_kept_for_good(database, ann):
    ann.open().miss()
    maker = Browser(database, "bo")
    maker.call(challenge.create, "crane")
    before = ann.history(), maker.history()
    upkeep.tidy(database, NOON + 3650 * DAY)
    assert (ann.history(), maker.history()) == before
