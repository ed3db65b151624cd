import pytest

from tests.modes.browser import Browser
from wordle_app.modes import vocabulary
from wordle_app.settings import SettingError
from wordle_app.words import lexicon, lexicons


def test_the_bundled_words_are_the_default():
    assert vocabulary.dealt_in("en").answers() == lexicon(5).answers
    assert vocabulary.dealt_in("en").lengths == (4, 5, 6, 7, 8)


def test_a_hosts_words_are_guesses_beside_the_dictionarys(host_list):
    host_list("zyxw", "qwertyui")
    assert vocabulary.dealt_in("en").lengths == (4, 8)
    accepts = vocabulary.dealt_in("en").accepts
    assert [accepts(word) for word in ("ZYXW", "CRANE", "ZYXV")] == [True, True, False]


def test_dailies_use_every_length_of_a_hosts_list(ann, host_list):
    host_list("zyxw", "qwertyui")
    assert {ann.open(f"/daily/2026-01-0{day}").game.answer for day in "12"} == {"ZYXW", "QWERTYUI"}


def test_practice_keeps_to_a_length_if_the_hosts_list_has_it(database, host_list):
    host_list("zyxw", "qwertyui")
    eight = Browser(database, practiceLength="8").open("/practice")
    assert (eight.game.answer, eight.deal.words.own_answers(8)) == ("QWERTYUI", ("QWERTYUI",))
    six = Browser(database, practiceLength="6").open("/practice")
    assert six.game.answer in ("ZYXW", "QWERTYUI")


def test_opening_a_game_reads_its_word_list_so_that_a_guess_need_not(ann, host_list):
    host_list("qwertyui")
    lexicons._load.cache_clear()
    ann.open()
    assert lexicons._load.cache_info().currsize == 1


def test_an_empty_list_names_the_setting(host_list):
    host_list()
    with pytest.raises(SettingError, match="WORDLE_ANSWERS_FILE"):
        vocabulary.dealt_in("en").answers()
