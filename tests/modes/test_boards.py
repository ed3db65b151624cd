import pytest

from tests.modes.browser import DAY, Browser
from wordle_app.modes import challenge, statistics
from wordle_app.rules import Status
from wordle_app.rules.boards import BOARD_COUNTS


def solve(browser):
    for word in browser.game.answers:
        browser.guess(word)
    return browser


def test_a_days_words_all_differ_and_are_the_same_for_everybody(ann, database):
    words = [word for n in BOARD_COUNTS for word in ann.open(f"/boards/{n}").game.answers]
    assert len({ann.open("/").game.answer, *words}) == 1 + sum(BOARD_COUNTS)
    bo = Browser(database, "Bo").open("/boards/32/daily/2026-06-10")
    assert bo.game == ann.open("/boards/32").game


def test_each_size_has_its_own_streak_and_results(ann, database):
    solve(ann.open("/boards/4"))
    ann.now += DAY
    solve(ann.open("/boards/4").miss())
    assert ann.open("/boards/4").game.status is Status.WON
    assert (ann.statistics().streak.current, ann.statistics().solved_in) == (2, {4: 1, 5: 1})
    assert statistics.of_everyone(database, ann.play.puzzle) == {5: 1}
    assert ann.open("/boards/2").statistics().played == ann.open("/").statistics().played == 0


@pytest.mark.parametrize("path", ["/boards/2", "/boards/2/practice"])
def test_the_days_single_word_is_never_among_them(ann, host_list, path):
    host_list("otter", "heron", "zebra", "hedgehog")
    single = ann.open("/").game.answer
    words = set(ann.open(path).game.answers)
    assert len(words) == 2
    assert words <= {"OTTER", "HERON", "ZEBRA"} - {single}


def test_a_hosts_list_that_is_too_short_gives_way_to_the_bundled_words(ann, host_list):
    host_list("zyxwv", "qwert")
    assert not {"ZYXWV", "QWERT"} & set(ann.open("/boards/2").game.answers)


def test_practice_goes_on_where_it_was_left(ann):
    begun = ann.open("/boards/8/practice").miss(2).game
    assert len(ann.open("/practice").game.answer) == 5
    assert ann.open("/boards/8/practice").game == begun


def test_a_challenge_with_a_name_among_its_words_says_so(ann):
    made = ann.call(challenge.create, "siobhan, kitchen")
    assert ann.open(challenge.path_of(made)).deal.note == challenge.NOT_ALL_WORDS


def test_a_challenge_of_three_words_in_spanish(ann, database):
    made = ann.call(lambda *given: challenge.create(*given, language="es"), "sueño, árbol niñez")
    bo = Browser(database, "Bo").open(challenge.path_of(made))
    assert (bo.game.answers, bo.game.max_guesses) == (("SUEÑO", "ARBOL", "NIÑEZ"), 8)
    assert solve(bo).game.status is Status.WON
