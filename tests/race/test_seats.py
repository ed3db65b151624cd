from functools import partial

import pytest

from tests.modes.browser import Browser, failures, together
from tests.race.party import Party
from wordle_app.messages import Refusal
from wordle_app.modes.deal import NoPuzzle
from wordle_app.modes.race import code_in
from wordle_app.race import hosting, seating


def names(party):
    return [seat.nickname for seat in party.review().room.seated]


def test_options_outside_the_lists_are_refused(database):
    for bad in ({"length": "9"}, {"round_count": 3}, {"seconds": "1"}, {"max_guesses": None}):
        with pytest.raises(Refusal, match="from the lists"):
            Party(database, "Ann", **bad)


def test_nicknames_are_stored_in_any_script_and_made_distinct(party):
    for number, name in enumerate(("ann", "李\0娜\ud800", "👩\u200d🚀" * 20)):
        party[f"guest {number}"].call(seating.join, name)
    assert names(party)[3:] == ["ann 2", "李 娜", "👩\u200d🚀" * 20]


def test_a_reload_returns_to_the_same_seat_and_board(party):
    party.start()
    seat, play = party.view("Bo").seat, party.board("Bo").miss(2).play
    party["Bo"].call(seating.join, "Somebody else")
    assert (party.view("Bo").seat, names(party)) == (seat, ["Ann", "Bo", "Cy"])
    assert Browser(party.database, "Bo", now=party.now).open(party.path.lower()).play == play


def test_forty_fit_even_when_more_join_at_once(party):
    party.join(*(f"P{number}" for number in range(35)))
    rush = [partial(party[f"Late {number}"].call, seating.join, "Late") for number in range(5)]
    assert failures(together(*rush)) == [Refusal] * 3
    assert (len(names(party)), names(party)[-2:]) == (40, ["Late", "Late 2"])
    assert party.view("Zed").heading == "This room is full"
    party["Bo"].call(seating.leave)
    assert party.view("Zed").phase == "join"


def test_joining_and_leaving_cannot_grow_a_room_without_end(party, monkeypatch):
    monkeypatch.setattr(seating, "MOST_SEATS_EVER", 3)
    party["Bo"].call(seating.leave)
    with pytest.raises(Refusal, match="full"):
        party.join("Di")
    party.join("Bo")


def test_a_finished_race_takes_nobody_new(database):
    party = Party(database, "Ann", round_count="1")
    party.start()
    party.finish(Ann=1)
    assert party.view("Bo").heading == "This race has finished"
    with pytest.raises(Refusal, match="has finished"):
        party.join("Bo")


def test_a_linked_device_takes_over_the_seat_and_board(party):
    party.start()
    game = party.board("Bo").miss().game
    party["Bo"].link_to(party["Bo's laptop"])
    assert party.board("Bo's laptop").game == game


def test_trying_room_codes_is_limited_but_ones_own_room_stays_open(party):
    other = Party(party.database, "Di")
    bo = party["Bo"]
    for number in range(10):
        bo.path = f"/race/BBBBB{number}"
        assert bo.call(seating.look_up) is None
    bo.path = other.path
    for request in ((seating.look_up,), (seating.join, "Bo")):
        with pytest.raises(Refusal, match="Too many wrong codes"):
            bo.call(*request)
    assert party.view("Bo").phase == "lobby"


def test_no_unlimited_request_tells_a_real_room_from_an_unknown_one(party):
    party.start()
    eve, said = party["Eve"], {}
    for eve.path in (party.path, "/race/BBBBBB"):
        requests = [partial(eve.call, command) for command in (seating.leave, hosting.start)]
        said[eve.path] = together(*requests, partial(eve.open, eve.path))
        assert failures(said[eve.path]) == [Refusal, Refusal, NoPuzzle]
    assert repr(said[party.path]) == repr(said["/race/BBBBBB"])


def test_reloading_a_wrong_address_is_one_try(party):
    di = party["Di"]
    for di.path in ["/race/BBBBBB"] * 12 + [f"/race/{number}" for number in range(12)]:
        assert di.call(seating.look_up) is None
    assert party["Di"].call(seating.look_up).code == party.code


@pytest.mark.parametrize(
    "typed",
    [
        " acf-467",
        "https://example.org/es/race/ACF467",
        "Join: http://x/race/acf467.",
        "/race/ACF467/",
    ],
)
def test_a_link_does_as_a_code(typed):
    assert code_in(typed) == "ACF467"


@pytest.mark.parametrize("flipped", [False, True])
def test_linking_to_a_device_that_left_the_room_keeps_the_seat_in_use(party, flipped):
    party.join("Bo's laptop")
    party["Bo's laptop"].call(seating.leave)
    party.start()
    seat, game = party.seat("Bo"), party.board("Bo").miss().game
    one, other = sorted(["Bo", "Bo's laptop"], reverse=flipped)
    party[one].link_to(party[other])
    for name in (one, other):
        assert (party.view(name).seat, party.board(name).game) == (seat, game)


def test_linking_two_seats_keeps_the_room_and_everybody_elses_points(party):
    party.start()
    party.finish(Bo=1, Cy=2, Ann=3)
    party.review()
    party["Ann"].link_to(party["Cy"])
    assert (party.scores(), party.view("Cy").is_host) == ([(1, "Bo", 3), (2, "Ann", 1)], True)


def test_deleting_ones_data_takes_the_name_away_and_changes_no_points(party):
    party.start()
    party.finish(Ann=1, Bo=2, Cy=0)
    party.review()
    party["Cy"].erase()
    assert party.scores() == [(1, "Ann", 3), (2, "Bo", 2)]
    assert [seat.nickname for seat in party.review().room.seats] == ["Ann", "Bo", ""]
    party.join("Di")
    assert (party.view("Cy").phase, party.view("Cy").seat) == ("join", 0)
