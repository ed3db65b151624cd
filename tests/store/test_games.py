from dataclasses import replace
from functools import partial

import pytest

from tests.modes.browser import Browser, failures, row_counts, together
from wordle_app.messages import Refusal
from wordle_app.modes import statistics, turns
from wordle_app.players import linking
from wordle_app.rules import PuzzleId, Status
from wordle_app.store import tables
from wordle_app.store.games import Behind

WORDS = ("AAHED", "AARGH", "ABACI", "ABAFT")  # never answers


def tabs(database, path="/"):
    return [Browser(database).open(path) for _ in WORDS]


def submit_together(database, path="/"):
    pairs = zip(tabs(database, path), WORDS, strict=True)
    return together(*(partial(tab.guess, word) for tab, word in pairs))


def test_a_reload_brings_back_the_very_same_game(database):
    played = Browser(database, guesses="6", difficulty="hard").open().miss().play
    assert Browser(database).open().play == played
    assert played.keystrokes == ("link:0",)


@pytest.mark.parametrize("path", ["/", "/practice"])
def test_tabs_at_once_fill_each_row_once_and_gain_no_turn(database, path):
    for _ in range(5):
        assert failures(submit_together(database, path)) == [Behind] * 3
    assert row_counts(database, tables.players, tables.games, tables.guesses) == [1, 1, 5]
    assert [game["status"] for game in Browser(database).history()["games"]] == ["lost"]


@pytest.mark.parametrize("earlier", [0, 2])
def test_tabs_at_once_count_a_result_once(database, earlier):
    ann = Browser(database).open().miss(earlier)
    assert failures(together(*(tab.win for tab in tabs(database)))) == [Behind] * 3
    assert statistics.of_everyone(database, ann.play.puzzle) == {earlier + 1: 1}
    assert ann.statistics().solved_in == {earlier + 1: 1}


def test_players_who_finish_at_once_are_all_counted(database):
    players = [Browser(database, name).open() for name in "abcdef"]
    assert failures(together(*(player.win for player in players))) == []
    assert statistics.of_everyone(database, PuzzleId("daily", "2026-06-10")) == {1: 6}


def test_the_rules_hold_for_whatever_is_recorded(database):
    ann = Browser(database).open()
    with pytest.raises(Refusal, match="five letters"):
        ann.guess("CAT")
    with pytest.raises(Refusal, match="over"):
        ann.win().miss()


def test_a_tab_with_an_erased_game_cannot_play_into_the_one_that_took_its_id(database):
    stale = Browser(database).open("/practice").miss()
    stale.erase()
    fresh = Browser(database, now=stale.now + 60).open("/practice").miss()
    with pytest.raises(Behind):
        stale.win()
    assert fresh.resume().game.status is Status.PLAYING


def test_another_players_ids_give_and_change_nothing(database):
    ann = Browser(database).open("/practice").miss()
    eve = Browser(database, "eve").open().miss()
    eve.path, eve.play = ann.path, replace(ann.play)
    with pytest.raises(Behind):
        eve.win()
    turns.take_hint(database, eve.visit, ann.play)
    assert eve.call(turns.give_up, ann.play).id is None
    assert Browser(database).open("/practice").play == ann.play
    with pytest.raises(Refusal):
        eve.call(turns.finished_game, ann.win().play.puzzle)


def test_no_secret_code_or_address_is_stored_as_sent(database):
    ann = Browser(database).open().miss()
    code = ann.call(linking.make_link_code)
    with database.reading() as connection:
        dump = str([connection.execute(t.select()).all() for t in tables.metadata.sorted_tables])
    assert ann.visit.device in dump
    assert [secret for secret in (ann.secret, code, ann.address) if secret in dump] == []
