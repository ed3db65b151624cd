from random import Random

import pytest

from tests.modes.browser import Browser, row_counts
from wordle_app.messages import Refusal
from wordle_app.modes import challenge, practice, turns
from wordle_app.rules import Status
from wordle_app.store import tables

WORDS = ("APPLE", "BRAVE", "CRANE", "DWELL")


def give_up(browser):
    browser.play = browser.call(turns.give_up, browser.play)
    return browser


def take_hint(browser):
    browser.play = turns.take_hint(browser.database, browser.visit, browser.play)
    return browser


def test_the_player_chooses_length_and_guesses(database):
    game = Browser(database, practiceLength="8", practiceGuesses="10").open("/practice").game
    assert (len(game.answer), game.max_guesses) == (8, 10)


def test_recent_answers_are_avoided_and_then_the_oldest_returns(ann, host_list):
    host_list(*WORDS)
    words = [ann.open("/practice").win().game.answer for _ in range(8)]
    assert tuple(sorted(words[:4])) == WORDS
    assert words[4:] == words[:4]


def test_choosing_when_every_word_is_recent():
    assert practice.choose(["A", "B"], ["B", "A", "B"], Random(1)) == "A"


def test_an_unfinished_game_comes_before_a_new_one(database, ann):
    ann.open("/practice").miss()
    assert Browser(database, practiceLength="7").open("/practice").play == ann.play


def test_a_finished_game_stays_up_until_play_again(ann):
    finished = ann.open("/practice").win().play
    assert ann.resume().play == finished
    assert ann.open("/practice").game.guesses == ()


def test_giving_up_is_a_loss(ann):
    assert give_up(ann.open("/practice").miss()).resume().game.status is Status.LOST
    assert ann.statistics("practice").solved_in == {0: 1}


def test_giving_up_at_once_stores_nothing_and_the_shown_word_is_not_dealt_next(ann, host_list):
    host_list("APPLE", "BRAVE")
    shown = give_up(ann.open("/practice")).resume().game
    assert shown.status is Status.LOST
    assert ann.open("/practice").game.answer != shown.answer
    assert row_counts(ann.database, tables.players) == [0]


def test_giving_up_in_a_stale_tab_does_not_undo_a_win(database, ann):
    ann.open("/practice").miss()
    Browser(database).open("/practice").win()
    assert give_up(ann).game.status is Status.WON


def test_a_hint_before_the_first_guess_marks_the_game(ann):
    take_hint(ann.open("/practice")).resume().win()
    assert ann.statistics("practice").hinted == 1


def test_a_hint_taken_in_another_tab_marks_this_tabs_result(database, ann):
    ann.open("/practice").miss()
    take_hint(Browser(database).open("/practice"))
    assert ann.win().play.hinted


def test_a_hint_in_a_stale_tab_does_not_mark_a_finished_game(database, ann):
    stale = Browser(database)
    ann.open("/practice").miss()
    stale.open("/practice")
    ann.win()
    take_hint(stale)
    assert ann.statistics("practice").hinted == 0


def test_hints_and_giving_up_are_for_unfinished_practice_games_alone(ann):
    made = ann.call(challenge.create, "crane")
    plays = [ann.open(path).miss().play for path in ("/", challenge.path_of(made))]
    for play in (*plays, ann.open("/practice").win().play):
        ann.play = play
        for action in (take_hint, give_up):
            with pytest.raises(Refusal, match="only during a practice game"):
                action(ann)


def test_practice_goes_on_in_a_tab_that_was_open_while_the_history_was_erased(ann):
    ann.open("/practice").win().open("/practice").erase()
    ann.win().open("/practice").win()
    assert ann.statistics("practice").played == 2


def test_an_erased_game_does_not_come_back(ann):
    ann.open("/practice").win().erase()
    assert ann.resume().game.guesses == ()
