from dataclasses import replace

import pytest

from tests.modes.browser import DAY, Browser
from wordle_app.modes import challenge, result
from wordle_app.rules import Game
from wordle_app.rules.boards import Boards
from wordle_app.rules.verdicts import among_others, verdict
from wordle_app.state.charts import bars, line
from wordle_app.words import WordList
from wordle_app.words.definitions import DEFAULT_FOLDER


def result_of(browser):
    return browser.call(result.of_deal, browser.resume().deal)


def set_by_host(browser, words, language="en"):
    made = challenge.create(browser.database, None, words, browser.now, language)
    return browser.open(challenge.path_of(made))


def test_the_heading_says_how_it_went():
    misses = ("WORDS",) * 5
    games = [Game("APPLE", guesses=(*misses[:n], "APPLE")) for n in (0, 2, 3, 4)]
    games += [Game("APPLE", guesses=misses), Boards(("APPLE", "CRANE"), ("CRANE", "APPLE"))]
    assert [str(verdict(game)) for game in games] == [
        *("First try!", "Brilliant!", "Well done!", "Just in time!", "Not this time", "Flawless!")
    ]


@pytest.mark.parametrize(
    ("others", "own", "sentence"),
    [
        ({}, 3, "Nobody else has finished yet."),
        ({4: 4}, 3, "4 others have finished so far."),
        ({2: 1, 3: 1, 4: 4, 0: 1}, 3, "You did better than 71% today."),
        ({2: 3, 0: 2}, 0, "60% of the others solved it."),
        ({2: 5}, 5, "100% of the others solved it."),
    ],
)
def test_everybodys_results_become_a_sentence_once_enough_have_played(others, own, sentence):
    assert str(among_others(others, own, today=True)) == sentence


def test_a_player_is_not_compared_with_themselves(database, ann):
    Browser(database, "bo").open().win()
    assert str(result_of(ann.open().win()).comparison) == "1 other has finished so far."


def test_a_milestone_belongs_to_the_game_that_reached_it(ann):
    reached = []
    for _ in range(3):
        ann.now += DAY
        reached.append(result_of(ann.open().win()).milestone)
    assert reached == [False, False, True]
    assert not result_of(ann.open("/daily/2026-01-01").win()).milestone
    assert not result_of(ann.open("/daily/2026-06-11")).milestone


def test_the_meaning_is_the_lists_own_else_the_bundled_one_else_none(ann):
    (bundled,) = result_of(set_by_host(ann, "abacus").win()).entries
    assert bundled.meaning == "a frame of sliding beads for counting"
    words = WordList(ann.deal.words.language, ("ABACUS",), {"ABACUS": "an old calculator"})
    (own,) = ann.call(result.of_deal, replace(ann.deal, words=words)).entries
    assert own.meaning == "an old calculator"
    (name,) = result_of(set_by_host(ann, "Siobhan").win()).entries
    assert (name.meaning, name.link) == ("", "https://en.wiktionary.org/wiki/siobhan#English")


def test_wordnet_is_used_only_by_a_host_who_names_it(ann, configure):
    set_by_host(ann, "giraffes").win()
    assert result_of(ann).entries[0].meaning == ""
    configure(WORDLE_WORDNET_DIR=DEFAULT_FOLDER)
    assert "long neck" in result_of(ann).entries[0].meaning


def test_a_word_is_shown_and_looked_up_as_its_language_spells_it(ann):
    (entry,) = result_of(set_by_host(ann, "ECOLE", "fr").win()).entries
    assert (entry.spelling, entry.link) == ("école", "https://fr.wiktionary.org/wiki/%C3%A9cole")


def test_several_boards_have_a_word_each_and_a_record_of_their_own(ann):
    ann.open().win().open("/es/boards/2")
    found = result_of(ann.guess(ann.game.answers[1]).lose())
    assert [entry.solved for entry in found.entries] == [False, True]
    chart = bars(ann.visit, found.record.solved_in, 2, 7, own=0)
    assert [bar["label"] + bar["value"] for bar in chart] == [
        "20",
        "30",
        "40",
        "50",
        "60",
        "70",
        "X1",
    ]
    share = result.share_of(ann.deal, ann.visit, "https://play.example")
    assert (share.heading, share.link) == (
        "Wordle Español ×2 161",
        "https://play.example/es/boards/2",
    )


def test_the_trend_covers_every_game_in_a_bounded_line():
    points = line([0] * 500 + [99] * 500).split()
    assert (len(points), points[0], points[-1]) == (50, "0,99", "300,0")
    assert (line([40]), line([])) == ("0,59 300,59", "")
