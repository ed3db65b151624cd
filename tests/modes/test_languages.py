"""Every mode, in every bundled language."""

import json

import pytest

from tests.groups.circle import Circle
from tests.modes.browser import DAY, Browser
from tests.modes.databases import empty
from tests.race.party import Party
from wordle_app.modes import challenge, offline, result
from wordle_app.modes.source import BY_MODE
from wordle_app.players import importing
from wordle_app.rules import Status
from wordle_app.rules.language import bundled_codes
from wordle_app.words import lexicon

pytestmark = pytest.mark.parametrize("code", bundled_codes())


@pytest.fixture
def database(open_once):
    return empty(open_once("sqlite"))


def test_the_daily_practice_and_boards_are_played_and_their_history_imports(database, code):
    ann, words = Browser(database), lexicon(5, code)
    ann.open(f"/{code}").win(2).now += DAY
    (entry,) = ann.call(result.of_deal, ann.open(f"/{code}").win().resume().deal).entries
    assert entry.tiles in words.answers and entry.spelling == words.spelling(entry.tiles)
    assert entry.link.startswith(f"https://{code}.wiktionary.org/")
    assert ann.statistics().streak.current == 2
    for path in ("daily/2026-01-05", "practice", "boards/4", "boards/2/practice"):
        for word in ann.open(f"/{code}/{path}").miss().game.answer.split():
            assert word in words.answers
            ann.guess(word)
        assert (ann.game.status, ann.play.puzzle.language) == (Status.WON, code)
    history = json.dumps(ann.history()).encode()
    found = Browser(database, "Bo", now=ann.now).call(importing.understand, {}, history, BY_MODE)
    assert len(found.games) == 6


def test_a_challenge_takes_other_lengths(ann, code):
    ann.path = f"/{code}/create"
    for length in (4, 6):
        words = lexicon(length, code)
        tiles = words.guesses[len(words.guesses) // 2]
        made = ann.call(challenge.create, words.language.lower(tiles))
        friend = Browser(ann.database, "Bo").open(challenge.path_of(made)).win(2)
        assert (friend.game.answer, friend.deal.note) == (tiles, None)


def test_a_race_and_a_group(database, code):
    party = Party(database, "Ann", "Bo", at=f"/{code}/race")
    party.start()
    assert party.board("Bo").game.answer in lexicon(5, code).answers
    party.finish(Ann=2, Bo=0)
    assert party.scores() == [(1, "Ann", 2), (2, "Bo", 0)]
    family = Circle(database, "Cy", language=code)
    family["Cy"].open(family.view("Cy").play_path).win(2)
    assert family.standings("Cy") == [(1, "Cy", 5)]


def test_a_game_played_offline_in_hard_mode_is_stored(ann, code):
    answer = offline.words(code)[5]["answers"][-5:]
    game = {"id": "0" * 16, "language": code, "answer": answer, "rows": 5, "difficulty": "hard"}
    ann.call(offline.store, game | {"guesses": [lexicon(5, code).answers[0], answer]})
    ann.path = f"/{code}"
    assert ann.statistics("practice").solved_in == {2: 1}
