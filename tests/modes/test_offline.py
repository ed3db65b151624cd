import pytest

from wordle_app.modes import offline
from wordle_app.rules import Status
from wordle_app.store import games, players
from wordle_app.words import lexicon

GAME = {"id": "0123456789abcdef", "language": "en", "answer": "APPLE", "rows": 4}
WON = GAME | {"guesses": ["CRANE", "APPLE"], "difficulty": "hard"}


def stored(browser):
    with browser.database.reading() as connection:
        return games.of_player(connection, players.find(connection, browser.visit.device) or 0)


def send(browser, game):
    offline.store(browser.database, browser.visit, game, browser.now)


def test_a_game_is_stored_once_and_only_as_practice(ann):
    for _ in range(2):
        send(ann, WON)
    [attempt] = stored(ann)
    assert (attempt.puzzle.mode, attempt.game.guesses) == ("practice", ("CRANE", "APPLE"))
    assert (attempt.game.status, attempt.game.difficulty) == (Status.WON, "hard")


def test_an_unfinished_game_was_given_up(ann):
    send(ann, GAME | {"guesses": ["CRANE"]})
    assert stored(ann)[0].game.status is Status.LOST


@pytest.mark.parametrize(
    "change",
    [
        {"guesses": ["XXXXX", "APPLE"]},
        {"guesses": ["CRANE", "MOIST", "APPLE"]},  # against hard mode
        {"guesses": ["APPLE", "AMPLE"]},
        {"guesses": ["AMPLE", "AMPLE"]},
        {"guesses": ["apple"]},
        {"guesses": [None]},
        {"guesses": []},
        {"guesses": "APPLE"},
        {"answer": "WORDS", "guesses": ["WORDS"]},
        {"answer": "A" * 99},
        {"answer": None},
        {"language": "xx"},
        {"language": []},
        {"rows": 99},
        {"id": "../daily"},
    ],
)
def test_a_game_that_the_rules_could_not_have_produced_is_dropped(ann, change):
    send(ann, WON | change)
    assert stored(ann) == []


def test_the_game_left_unfinished_online_is_still_resumed(ann):
    begun = ann.open("/practice").miss().game
    send(ann, WON)
    ann.play = None
    assert ann.open("/practice").game == begun


def test_a_hosts_own_answers_never_reach_the_browser(host_list):
    host_list("ZQXJK")
    lists = offline.words("en")
    assert lists[5]["answers"] == "".join(lexicon(5).answers)
    assert "ZQXJK" not in lists[5]["guesses"]
