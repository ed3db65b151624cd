import re

import pytest

from tests.modes.browser import NOON, Browser
from wordle_app.messages import Refusal
from wordle_app.modes import challenge, statistics
from wordle_app.modes.deal import NoPuzzle
from wordle_app.rules.language import as_language
from wordle_app.words.unfit import unfit_words


def make(browser, word, **more):
    made = challenge.create(browser.database, browser.visit, word, browser.now, **more)
    return challenge.path_of(made)


def latest(maker):
    return challenge.listing(maker.database, maker.visit).outcomes[0]


def sign(browser, name):
    challenge.sign(browser.database, browser.visit, browser.play.puzzle, name)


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
    (outcome,) = challenge.listing(database, ann.visit).outcomes
    assert (outcome.finished, outcome.solved) == (2, 1)
    assert [friend.game.status for friend in outcome.latest] == ["won", "lost", "playing"]
    assert challenge.listing(database, bo.visit).outcomes == []


def test_one_made_on_the_command_line_belongs_to_nobody(database, ann):
    made = challenge.create(database, None, "crane", NOON)
    assert ann.open(challenge.path_of(made)).game.answer == "CRANE"
    assert challenge.listing(database, ann.visit).outcomes == []


def test_accents_are_folded(ann):
    assert ann.open(make(ann, "José")).game.answer == "JOSE"


def test_a_link_survives_the_punctuation_of_a_chat(ann):
    path = make(ann, "crane")
    assert {ann.open(path + end).game.answer for end in (".", ").", "!", "%22", "/")} == {"CRANE"}


def test_its_maker_is_not_one_of_the_friends(database, ann):
    path = make(ann, "crane")
    assert str(ann.open(path).win().deal.caption) == "Your own challenge"
    assert statistics.of_everyone(database, ann.play.puzzle) == {}
    Browser(database, "ann's phone").open(path).win().link_to(ann)
    assert (latest(ann).finished, latest(ann).latest) == (0, [])


def test_the_oldest_is_on_a_later_page(database, ann):
    paths = []
    for _ in range(21):
        ann.now += 600
        paths.append(make(ann, "crane"))
    pages = [challenge.listing(database, ann.visit, page) for page in (0, 1)]
    assert [page.more for page in pages] == [True, False]
    listed = [challenge.path_of(each.challenge) for page in pages for each in page.outcomes]
    assert listed == paths[::-1]


def test_a_name_and_a_clue_reach_the_friend_until_the_maker_is_erased(database, ann):
    path = make(ann, "crane", name=" Gran\u202e ", clue="A tall\nbird")
    bo = Browser(database, "bo").open(path)
    assert (str(bo.deal.caption), bo.deal.clue) == ("A challenge from Gran", "A tall bird")
    ann.erase()
    assert (str(bo.open(path).deal.caption), bo.deal.clue) == (
        "A friend's challenge",
        "A tall bird",
    )


def test_a_bad_clue_is_refused(ann):
    for clue, reason in (("x" * 101, "up to 100"), ("It is “Crâne”!", "gives the word away")):
        with pytest.raises(Refusal, match=reason):
            make(ann, "crane", clue=clue)


def test_only_a_friend_who_played_can_sign_and_may_take_it_back(database, ann):
    bo = Browser(database, "bo").open(make(ann, "crane"))
    with pytest.raises(Refusal, match="Finish the game"):
        sign(bo, "Bo")
    bo.win()
    for name in ("Bo", "Bodil", ""):
        sign(bo, name)
        assert latest(ann).latest[0].name == name


def test_unfit_names_and_clues_are_refused_and_hidden_on_a_family_server(database, ann, configure):
    rude = min(word for word in unfit_words(as_language("en")) if len(word) == 5)
    path = make(ann, "crane", name=rude, clue=rude)
    bo = Browser(database, "bo").open(path).win()
    sign(bo, rude)
    configure(WORDLE_FAMILY_SAFE="1")
    assert (str(bo.open(path).deal.caption), bo.deal.clue) == ("A challenge from •••", "•••")
    assert latest(ann).named(latest(ann).latest[0]) == "•••"
    for refused in (lambda: make(ann, "crane", clue=rude), lambda: sign(bo, rude)):
        with pytest.raises(Refusal, match="isn't allowed"):
            refused()
