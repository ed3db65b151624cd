import re

import pytest

from tests.modes.browser import NOON, Browser
from wordle_app.messages import Refusal
from wordle_app.modes import challenge
from wordle_app.modes.deal import NoPuzzle


def make(browser, word):
    return challenge.path_of(browser.call(challenge.create, word))


def test_the_link_is_opaque_and_differs_each_time(ann):
    paths = {make(ann, "crane"), make(ann, "crane")}
    assert [bool(re.fullmatch("/c/[0-9a-f]{16}", path)) for path in paths] == [True, True]


def test_a_name_can_be_the_word_and_the_player_is_told(database, ann):
    bo = Browser(database, "bo").open(make(ann, " Siobhan "))
    assert (bo.game.answer, bo.deal.note) == ("SIOBHAN", challenge.NOT_A_WORD)
    assert bo.open(make(ann, "crane")).deal.note is None


def test_a_bad_word_is_refused(ann):
    for word in (None, "cat", "abcdefghi", "ab\0cd", "ab\ud800cd", "straße"):
        with pytest.raises(Refusal, match="The word must"):
            make(ann, word)


def test_an_unknown_link_gets_a_helpful_refusal(ann):
    for path in ("/c", "/c/0123456789abcdef", "/c/" + "x" * 90):
        with pytest.raises(NoPuzzle, match="Challenge not found"):
            ann.open(path)


def test_only_its_maker_sees_how_friends_did(database, ann):
    path = make(ann, "crane")
    bo = Browser(database, "bo").open(path).win(2)
    Browser(database, "cy").open(path).lose()
    Browser(database, "di").open(path).miss()
    (outcome,) = challenge.outcomes(database, ann.visit)
    assert (outcome.finished, outcome.solved) == (2, 1)
    assert [game.status for game in outcome.latest] == ["won", "lost", "playing"]
    assert challenge.outcomes(database, bo.visit) == []


def test_one_made_on_the_command_line_belongs_to_nobody(database, ann):
    made = challenge.create(database, None, "crane", NOON)
    assert ann.open(challenge.path_of(made)).game.answer == "CRANE"
    assert challenge.outcomes(database, ann.visit) == []
