"""Every release opens the database files of every earlier schema, whole."""

import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import pytest

from tests.modes.browser import NOON, Browser
from wordle_app.groups import list_report
from wordle_app.modes import challenge, statistics
from wordle_app.race import referee
from wordle_app.race.presenter import Views
from wordle_app.rules import PuzzleId
from wordle_app.rules.streaks import Streak
from wordle_app.store import schema
from wordle_app.store.database import Database

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("schema-*.db"))


@pytest.fixture(params=FIXTURES, ids=lambda path: path.stem)
def original(request):
    return request.param


@pytest.fixture
def database(original, tmp_path):
    with closing(Database(f"sqlite:///{shutil.copy(original, tmp_path)}")) as opened:
        schema.migrate(opened)
        yield opened


def read(original, query):
    with closing(sqlite3.connect(f"{original.as_uri()}?immutable=1", uri=True)) as file:
        return file.execute(query).fetchall()


def test_every_revision_has_its_fixture():
    versions = Path(schema.__file__).with_name("migrations") / "versions"
    made_by = [read(path, "SELECT version_num FROM alembic_version")[0][0] for path in FIXTURES]
    assert made_by == sorted(path.name[:4] for path in versions.glob("*.py"))


def test_every_game_and_guess_is_there(original, database):
    stored = defaultdict(list)
    query = "SELECT id, puzzle, status, word FROM games JOIN guesses ON game_id = id ORDER BY turn"
    for *game, word in read(original, query):
        stored[tuple(game)].append(word)
    games = [g for name in ("Ann", "Bo", "Cy") for g in Browser(database, name).history()["games"]]
    assert len(games) >= 10
    assert sorted((g["puzzle"], g["status"], g["guesses"]) for g in games) == sorted(
        (puzzle, status, words) for (_, puzzle, status), words in stored.items()
    )


def test_the_streak_is_there_and_goes_on_from_a_linked_device(database):
    phone = Browser(database, "Ann's phone")
    record = phone.statistics()
    assert (record.streak, record.skills) == (Streak(3, 3), [80])
    assert record.solved_in == {0: 1, 1: 1, 2: 1, 3: 1}
    assert phone.open().win().statistics().streak == Streak(4, 4)
    assert statistics.of_everyone(database, PuzzleId("daily", "2026-06-10")) == {3: 1, 4: 1}


def test_a_new_player_gets_the_dailies_already_dealt(original, database):
    dealt = read(original, "SELECT day, word FROM dailies")
    assert len(dealt) == 5
    assert [(day, Browser(database).open(f"/daily/{day}").game.answer) for day, _ in dealt] == dealt


def test_the_practice_game_goes_on(database):
    ann = Browser(database, "Ann").open("/practice")
    assert (len(ann.game.answer), ann.game.max_guesses, ann.game.difficulty) == (7, 8, "hard")
    record = ann.win().statistics("practice")
    assert (record.solved_in, record.hinted) == ({0: 1, 2: 1}, 1)


def test_the_challenge_goes_on(database):
    bo = Browser(database, "Bo")
    Browser(database, "Ann").open(bo.history()["challenges"][0]["path"]).guess("SIOBHAN")
    assert [(o.finished, o.solved) for o in challenge.listing(database, bo.visit).outcomes] == [
        (2, 2)
    ]


@pytest.mark.parametrize("original", FIXTURES[1:], ids=lambda path: path.stem)
def test_the_race_goes_on_to_its_podium(original, database):
    ((code,),) = read(original, "SELECT code FROM rooms")
    ann = Browser(database, "Ann", now=NOON + 60).open(f"/race/{code}").win()
    seen, _ = referee.review(database, code, NOON + 600)
    view = Views(seen).of(ann.visit.device)
    assert view.phase == "podium"
    assert [(row["name"], row["total"]) for row in view.scores] == [
        ("Ann", 4),
        ("Bo", 4),
        ("Cy", 0),
    ]


@pytest.mark.parametrize("original", FIXTURES[8:], ids=lambda path: path.stem)
def test_the_word_list_goes_on(original, database):
    ((group, listing),) = read(original, "SELECT group_id, id FROM lists")
    bo = Browser(database, "Bo").open(f"/l/{listing}").win()
    bo.path = f"/g/{group}/lists/{listing}"
    assert [
        (column.word, column.meaning, column.average, column.typed)
        for column in list_report.read(database, bo.visit).columns
    ] == [("otter", "a river animal", 2, "OTTUR (Bo)"), ("heron", "", 1, "")]
