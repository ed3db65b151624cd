import pytest

from tests.modes.browser import HOUR, NOON, Browser, failures, row_counts, together
from wordle_app.messages import Refusal
from wordle_app.modes import challenge
from wordle_app.players import linking
from wordle_app.race import making
from wordle_app.store import tables


def test_new_players_are_limited_by_address_and_hour_and_known_ones_play_on(database, configure):
    configure(WORDLE_LIMIT_PLAYERS_PER_HOUR=1)
    ann = Browser(database).open().miss()
    with pytest.raises(Refusal, match="Too many new players from your network"):
        Browser(database, "bo").open().miss()
    ann.open("/practice").miss()
    Browser(database, "cy", address="192.0.2.2").open().miss()
    Browser(database, "bo", now=NOON + HOUR).open().miss()
    assert row_counts(database, tables.players) == [3]


def test_a_crowd_at_once_cannot_pass_the_limit(database, configure):
    configure(WORDLE_LIMIT_PLAYERS_PER_HOUR=3)
    crowd = [Browser(database, name).open() for name in "abcdefgh"]
    assert failures(together(*(browser.miss for browser in crowd))) == [Refusal] * 5


def test_other_spellings_of_an_address_share_its_limit(database, configure):
    configure(WORDLE_LIMIT_PLAYERS_PER_HOUR=1)
    for first, second in (("2001:db8::1", "2001:DB8::f:2"), ("192.0.2.1", "::ffff:192.0.2.1")):
        Browser(database, first, address=first).open().miss()
        with pytest.raises(Refusal):
            Browser(database, second, address=second).open().miss()


def test_challenges_and_rooms_have_limits_of_their_own(ann, configure):
    configure(WORDLE_LIMIT_CHALLENGES_PER_HOUR=1, WORDLE_LIMIT_ROOMS_PER_HOUR=1)
    for what, *request in (
        ("challenges", challenge.create, "crane"),
        ("rooms", making.create, {"nickname": "Ann"}),
    ):
        ann.call(*request)
        with pytest.raises(Refusal, match=f"Too many new {what}"):
            ann.call(*request)


def test_a_new_secret_for_each_wrong_code_meets_the_addresss_limit(database, configure):
    configure(WORDLE_LIMIT_WRONG_CODES_PER_HOUR=2)
    for name, refusal in (("a", "is wrong"), ("b", "is wrong"), ("c", "Too many")):
        with pytest.raises(Refusal, match=refusal):
            Browser(database, name).call(linking.link_device, "AAAAAAAA")
