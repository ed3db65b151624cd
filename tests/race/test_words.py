"""Rooms in other languages, on other lists, and for a class."""

import pytest

from tests.modes.browser import Browser
from tests.race.party import Party
from wordle_app.messages import Refusal
from wordle_app.modes import turns
from wordle_app.race import hosting, seating
from wordle_app.race.making import Plan
from wordle_app.race.presenter import Views
from wordle_app.rules.language import as_language
from wordle_app.store.rooms import Options
from wordle_app.words import WordList, lexicon

ENGLISH = as_language("en")


def play_out(party, rounds):
    words = []
    for _ in range(rounds):
        party.start()
        words.append(party.board("Ann").game.answer)
        party.finish(Ann=1)
        party.review()
    return sorted(words)


def test_a_room_keeps_its_language_at_any_address(database):
    party = Party(database, "Ann", "Bo", at="/es/race")
    party.start()
    for path in (party.path, f"/es{party.path}", f"/ar{party.path}"):
        bo = party["Bo"].open(path)
        assert (bo.deal.words.language.code, bo.play.puzzle.language) == ("es", "es")
    assert bo.win(2).game.answer in lexicon(5, "es").answers
    assert party.view("Bo").summary.startswith("Español · 3 rounds")


def test_a_length_that_the_language_lacks_is_refused(database):
    with pytest.raises(Refusal, match="from the lists"):
        Party(database, "Ann", at="/es/race", length="8")


def test_the_hosts_file_is_dealt(database, configure, tmp_path):
    (tmp_path / "words.txt").write_text("zorb\nqwixly")
    configure(WORDLE_ANSWERS_FILE=tmp_path / "words.txt")
    assert play_out(Party(database, "Ann"), 2) == ["QWIXLY", "ZORB"]
    assert play_out(Party(database, "Ann", length="4"), 2) == ["ZORB", "ZORB"]


def test_a_room_deals_and_accepts_its_own_list(database):
    words = WordList(ENGLISH, ("CAT", "HIPPOPOTAMUS", "ZORBY"), any_letters=True)
    party = Party(database, "Ann", plan=Plan(words, "Ann", Options(length=0)))
    assert play_out(party, 3) == sorted(words.own)
    assert party["Ann"].deal.words == turns.words_of(database, party["Ann"].play) == words


def test_guests_are_seated_by_name_as_they_arrive_while_there_is_room(database, monkeypatch):
    monkeypatch.setattr(seating, "CAPACITY", 2)
    names = {"Bo": "Bo K", "Cy": "Cy L", "Di": "Di M"}
    guests = [(Browser(database, n).open().miss().play.player, names[n]) for n in names]
    plan = Plan(WordList(ENGLISH), "Ms Ann", guests=guests, racing=False)
    party = Party(database, "Ann", plan=plan)
    assert [person["name"] for person in party.view("Ann").people] == ["Ms Ann", *names.values()]
    for name in names:
        party[name].call(seating.arrive)
    assert party.view("Di").heading == "This room is full"
    party.start()
    assert [rival["name"] for rival in party.view("Ann").rivals] == ["Bo K", "Cy L"]


@pytest.mark.parametrize("whole_server", [False, True])
def test_unfit_names_and_guesses_are_refused(database, configure, whole_server):
    configure(WORDLE_FAMILY_SAFE="true" if whole_server else "false")
    party = Party(
        database, "Ann", plan=Plan(WordList(ENGLISH), "Ann", family_safe=not whole_server)
    )
    with pytest.raises(Refusal, match="isn't allowed"):
        party.join("Sh1t")
    party.join("Cassandra")
    party.start()
    with pytest.raises(Refusal, match="isn't allowed"):
        party.board("Cassandra").guess("BITCH")


def test_unfit_names_and_guesses_are_hidden_from_those_who_are_kept_from_them(database):
    party = Party(database, "Ann", "Shit")
    party.start()
    party.board("Shit").guess("BITCH").win()
    party.finish(Ann=3)
    view = Views(party.review(), family_safe=True).of(party["Ann"].visit.device)
    assert "Shit" in repr(party.view("Ann")) and "Shit" not in repr(view)
    assert [tile["letter"] for tile in view.finishers[0]["rows"][0]] == ["•"] * 5


def test_no_pupil_stands_in_for_the_teacher(database):
    party = Party(database, "Ann", "Bo", plan=Plan(WordList(ENGLISH), "Ann", family_safe=True))
    party.away = {"Ann"}
    party.wait(60)
    with pytest.raises(Refusal, match="Only the host"):
        party["Bo"].call(hosting.start)
