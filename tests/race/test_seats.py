from functools import partial

import pytest

from tests.modes.browser import Browser, failures, together
from tests.race.party import Party
from wordle_app.messages import Refusal
from wordle_app.modes.deal import NoPuzzle
from wordle_app.race import commands, referee


def names(party):
    return [seat.nickname for seat in party.review().room.seated]


def test_options_outside_the_lists_are_refused(database):
    for bad in ({"length": "9"}, {"round_count": 3}, {"seconds": "1"}, {"max_guesses": None}):
        with pytest.raises(Refusal, match="from the lists"):
            Party(database, "Ann", **bad)


def test_nicknames_are_stored_in_any_script_and_made_distinct(party):
    for number, name in enumerate(("ann", "李\0娜\ud800", "👩\u200d🚀" * 20)):
        party[f"guest {number}"].call(commands.join, name)
    assert names(party)[3:] == ["ann 2", "李 娜", "👩\u200d🚀" * 20]


def test_a_reload_returns_to_the_same_seat_and_board(party):
    party.start()
    seat, play = party.view("Bo").seat, party.board("Bo").miss(2).play
    party["Bo"].call(commands.join, "Somebody else")
    assert (party.view("Bo").seat, names(party)) == (seat, ["Ann", "Bo", "Cy"])
    assert Browser(party.database, "Bo", now=party.now).open(party.path.lower()).play == play


def test_forty_fit_even_when_more_join_at_once(party):
    party.join(*(f"P{number}" for number in range(35)))
    rush = [partial(party[f"Late {number}"].call, commands.join, "Late") for number in range(5)]
    assert failures(together(*rush)) == [Refusal] * 3
    assert (len(names(party)), names(party)[-2:]) == (40, ["Late", "Late 2"])
    assert party.view("Zed").heading == "This room is full"
    party["Bo"].call(commands.leave)
    assert party.view("Zed").phase == "join"


def test_joining_and_leaving_cannot_grow_a_room_without_end(party, monkeypatch):
    monkeypatch.setattr(commands, "MOST_SEATS_EVER", 3)
    party["Bo"].call(commands.leave)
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


def test_only_the_host_starts_removes_or_calls_a_rematch(party):
    requests = ((commands.start,), (commands.rematch,), (commands.remove, party.view("Cy").seat))
    for name, refusal in (("Bo", "Only the host"), ("Stranger", "aren't in this room")):
        for request in requests:
            with pytest.raises(Refusal, match=refusal):
                party[name].call(*request)
    assert (party.view("Cy").phase, len(names(party))) == ("lobby", 3)


def test_a_removed_player_can_neither_play_on_nor_return(party):
    party.start()
    party.board("Bo").miss()
    party["Ann"].call(commands.remove, party.view("Bo").seat)
    assert (party.view("Bo").heading, party.view("Bo").people) == ("You were removed", [])
    for attempt in (party["Bo"].win, partial(party.join, "Bo")):
        with pytest.raises(Refusal):
            attempt()


def test_a_host_cannot_remove_themselves_or_a_seat_in_another_room(party):
    other = Party(party.database, "Di", "Ed")
    for seat in (party.view("Ann").seat, other.view("Ed").seat, 10**30, "2", True, None):
        party["Ann"].call(commands.remove, seat)
    assert (names(party), names(other)) == (["Ann", "Bo", "Cy"], ["Di", "Ed"])


def test_a_host_who_leaves_hands_over_to_the_longest_seated_who_is_present(party):
    party.away = {"Bo"}
    party.wait(20)
    party["Ann"].call(commands.leave)
    assert party.hosts() == ["Cy"]


def test_a_host_may_reload_but_one_who_stays_away_is_replaced(party):
    party.away = {"Ann"}
    referee.mark_presence(party.database, party.code, (), {party.player("Ann")}, party.now)
    party.wait(4)
    assert party.hosts() == ["Ann"]
    party.wait(1)
    assert party.view("Ann", trust_absence=False).is_host
    assert party.hosts() == ["Bo"]


def test_a_host_who_erases_their_history_is_replaced(party):
    party["Ann"].erase()
    assert party.hosts() == ["Bo"]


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
        assert bo.call(commands.look_up)[0] is None
    bo.path = other.path
    for request in ((commands.look_up,), (commands.join, "Bo")):
        with pytest.raises(Refusal, match="Too many wrong codes"):
            bo.call(*request)
    assert party.view("Bo").phase == "lobby"


def test_no_unlimited_request_tells_a_real_room_from_an_unknown_one(party):
    party.start()
    eve, said = party["Eve"], {}
    for eve.path in (party.path, "/race/BBBBBB"):
        requests = [partial(eve.call, command) for command in (commands.leave, commands.start)]
        said[eve.path] = together(*requests, partial(eve.open, eve.path))
        assert failures(said[eve.path]) == [Refusal, Refusal, NoPuzzle]
    assert repr(said[party.path]) == repr(said["/race/BBBBBB"])
