"""What an import does to a player, and to nobody else."""

import json
from pathlib import Path

import pytest

from tests.modes.browser import DAY, NOON, Browser, row_counts
from wordle_app.messages import Refusal
from wordle_app.modes import challenge, statistics
from wordle_app.modes.source import BY_MODE
from wordle_app.players import account, importing
from wordle_app.rules import PuzzleId
from wordle_app.store import tables

RELEASED = Path(__file__).parents[1] / "fixtures" / "history-1.json"
TODAYS = PuzzleId("daily", "2026-06-10")


def bring(browser, content):
    text = content if isinstance(content, str) else json.dumps(content)
    found = browser.call(importing.understand, {}, text.encode(), BY_MODE)
    browser.call(importing.save, found)
    return found


def stats(played=100, streak=40):
    bars = {"3": 30, "4": played - 40}
    return {"gamesPlayed": played, "currentStreak": streak, "maxStreak": 50, "guesses": bars}


def figures(browser):
    found = browser.statistics()
    return found.played, found.won, found.streak.current, found.streak.best


def as_played(history):
    return [
        game | {"imported": None, "puzzle": PuzzleId.stored(game["puzzle"]).dealt_as}
        for game in history["games"]
        if game["answer"]
    ]


def test_a_record_joins_the_totals_and_its_streak_goes_on(database, ann):
    bring(ann, stats())
    assert figures(ann) == (100, 90, 40, 50)
    assert statistics.of_everyone(database, TODAYS) == {}
    assert figures(ann.open().win(3)) == (101, 91, 41, 50)
    assert ann.statistics().solved_in == {0: 10, 3: 31, 4: 60}
    assert ann.statistics("practice").played == 0


@pytest.mark.parametrize(("days_later", "streak"), [(1, 41), (2, 1)])
def test_only_the_day_of_the_import_may_go_unplayed(ann, days_later, streak):
    bring(ann, stats())
    ann.now += days_later * DAY
    assert figures(ann.open().win())[2] == streak


def test_days_won_in_both_games_count_once(ann):
    for ann.now in (NOON - DAY, NOON):
        ann.open().win()
    bring(ann, stats())
    assert figures(ann)[2] == 41


def test_a_record_is_replaced_or_removed_and_never_counts_twice(ann):
    bring(ann, stats())
    ann.open().win()
    ann.now += DAY
    assert bring(ann.open().win(), stats()).replaces
    assert figures(ann) == (102, 92, 42, 50)
    bring(ann, stats(200, streak=0))
    assert figures(ann) == (202, 192, 2, 50)
    ann.call(importing.remove, "en")
    assert figures(ann) == (2, 2, 2, 2)


def test_a_record_imported_on_two_devices_counts_once_when_they_link(ann, phone):
    bring(ann, stats(100))
    bring(phone, stats(101))
    phone.link_to(ann)
    assert figures(ann)[0] == 101


def test_the_first_releases_file_imports(ann):
    history = json.loads(RELEASED.read_text())
    found = bring(ann, RELEASED.read_text())
    assert (len(found.games), found.left_out) == (6, 4)
    assert as_played(ann.history()) == as_played(history)
    assert figures(ann) == (4, 3, 3, 3)


def test_a_download_undoes_a_deletion_in_every_language_and_on_several_boards(database, ann):
    bring(ann, stats())
    ann.open().win(2).open("/ar").lose().open("/tr/practice").win().open("/es/boards/4")
    for word in ann.game.answer.split():
        ann.guess(word)
    history, before = ann.history(), ann.statistics()
    ann.path = "/"
    daily = figures(ann)
    ann.erase()
    bring(ann, history)
    assert len(as_played(history)) == 4
    assert as_played(ann.history()) == as_played(history)
    assert ann.history()["records"] == history["records"]
    assert figures(ann) == daily
    assert ann.open("/es/boards/4").statistics().solved_in == before.solved_in == {4: 1}
    assert statistics.of_everyone(database, TODAYS) == {}


def test_a_game_counts_once_however_often_and_wherever_it_is_imported(database, ann, phone):
    history = ann.open().win().open("/practice").win().history()
    assert bring(ann, history).known == 2
    tablet = Browser(database, "tablet")
    assert [len(bring(each, history).games) for each in (phone, phone, tablet)] == [2, 0, 2]
    tablet.link_to(phone)
    assert len(phone.history()["games"]) == 2
    phone.link_to(ann)
    assert ann.history()["games"] == history["games"]


def test_imported_games_never_touch_everybodys_results(database, ann, phone):
    history = ann.open().win().history()
    bring(phone, history)
    phone.call(importing.remove, "")
    assert phone.history()["games"] == []
    bring(phone, history)
    phone.erase()
    assert statistics.of_everyone(database, TODAYS) == {1: 1}


def forged(entry, puzzle, /, **changes):
    lost = {"puzzle": str(puzzle), "status": "lost", "answer": "WORDS", "guesses": ["CLUES"]}
    return entry | lost | {"started": "2026-06-10T00:00:00+00:00"} | changes


def test_a_forged_file_tells_nothing_of_an_unfinished_puzzle(database, ann, phone):
    made = phone.call(challenge.create, "fjord")
    entry = ann.open("/practice").win().history()["games"][0]
    secret = ann.open().miss().game.answer
    puzzles = (TODAYS, PuzzleId("challenge", made.id))
    unfinished = forged(entry, "daily/2026-06-09", status="playing", answer=None)
    history = {"format": 1, "games": [*(forged(entry, each) for each in puzzles), unfinished]}
    bring(ann, history | {"challenges": [{"path": f"/c/{made.id}", "word": "FJORD"}]})
    assert not ann.open().game.over and ann.game.answer == secret
    assert (
        ann.open(f"/c/{made.id}").game.guesses == ann.open("/daily/2026-06-09").game.guesses == ()
    )
    assert [game["answer"] for game in ann.history()["games"][1:]] == [None, "WORDS", "WORDS"]
    assert ann.history()["challenges"] == []
    assert challenge.outcome(database, made.id).latest == []


def test_a_forged_win_does_not_outrank_a_loss_played_here(database, ann, phone):
    entry = ann.open().lose().history()["games"][0]
    won = forged(entry, TODAYS, status="won", guesses=["WORDS"], finished="2026-06-10T00:00:00Z")
    bring(phone, {"format": 1, "games": [won]})
    phone.link_to(ann)
    assert ann.statistics().solved_in == statistics.of_everyone(database, TODAYS) == {0: 1}


def test_an_unfinished_practice_game_goes_on_after_an_import(database, ann):
    game = ann.open("/practice").miss().game
    bring(ann, Browser(database, "bo", now=NOON - 5).open("/practice").win().history())
    assert Browser(database).open("/practice").game == game


@pytest.mark.parametrize(
    "damage",
    [
        *({"puzzle": value} for value in (None, "x", "daily-4/2026-01-01")),
        *({"answer": value} for value in ("", 5, "apple", "A\0PLE", "LONGER")),
        *({"guesses": value} for value in ([], "WORDS", [5], ["CLUES"] * 6, ["WORDS", "CLUES"])),
        *({"started": value} for value in (None, "2026-06-10", "9999-01-01T00:00:00Z")),
        *({"status": "won"}, {"max_guesses": 10**30}, {"skill": 500}, {"late": "no"}),
    ],
    ids=str,
)
def test_a_damaged_file_changes_nothing(database, ann, damage):
    history = json.loads(RELEASED.read_text())
    history["games"].insert(2, forged(history["games"][0], "daily/2026-01-02", **damage))
    with pytest.raises(Refusal, match="damaged at entry 3"):
        bring(ann, history)
    assert row_counts(database, tables.players) == [0]


def test_a_newer_format_is_refused(ann):
    with pytest.raises(Refusal, match="newer version"):
        bring(ann, {"format": account.FORMAT + 1, "games": []})
