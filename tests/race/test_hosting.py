from functools import partial

import pytest

from tests.race.party import Party
from wordle_app.messages import Refusal
from wordle_app.modes.deal import NoPuzzle
from wordle_app.race import hosting, seating


def stay_away(party, name):
    party.away = {name}
    party.wait(13)


def test_only_the_host_runs_the_room(party):
    cy = party.seat("Cy")
    requests = [
        (hosting.start,),
        (hosting.rematch,),
        (hosting.end_round, ""),
        (hosting.set_racing, False),
    ]
    requests += [(hosting.remove, cy), (hosting.readmit, cy), (hosting.hand_over, cy)]
    for name, refusal in (("Bo", "Only the host"), ("Stranger", "aren't in this room")):
        for request in requests:
            with pytest.raises(Refusal, match=refusal):
                party[name].call(*request)
    assert (party.view("Cy").phase, party.view("Cy").headcount) == ("lobby", 3)


def test_a_stand_in_can_neither_remove_the_maker_nor_keep_the_room(party):
    stay_away(party, "Ann")
    assert party.host() == "Bo"
    party["Bo"].call(hosting.start)
    with pytest.raises(Refusal, match="can't be removed"):
        party["Bo"].call(hosting.remove, party.seat("Ann"))
    with pytest.raises(Refusal, match="Only the host"):
        party["Bo"].call(hosting.hand_over, party.seat("Bo"))
    party.away = set()
    party.wait(1)
    assert party.host() == "Ann"


def test_a_host_hands_over_and_the_maker_can_take_the_room_back(party):
    party["Ann"].call(hosting.hand_over, party.seat("Cy"))
    assert party.host() == "Cy"
    with pytest.raises(Refusal, match="can't be removed"):
        party["Cy"].call(hosting.remove, party.seat("Ann"))
    party["Cy"].call(hosting.hand_over, party.seat("Bo"))
    stay_away(party, "Bo")
    assert party.host() == "Ann"
    party["Ann"].call(hosting.hand_over, party.seat("Ann"))
    stay_away(party, "Cy")
    assert party.host() == "Ann"


def test_a_maker_who_leaves_is_replaced_by_the_longest_seated_present_until_they_return(party):
    stay_away(party, "Bo")
    party["Ann"].call(seating.leave)
    assert party.host() == "Cy"
    party["Cy"].call(hosting.hand_over, party.seat("Cy"))
    party.join("Ann")
    assert party.host() == "Ann"


def test_a_host_who_erases_their_history_is_replaced(party):
    party["Ann"].erase()
    assert party.host() == "Bo"


def test_a_host_cannot_remove_themselves_or_a_seat_in_another_room(party):
    other = Party(party.database, "Di", "Ed")
    for seat in (party.seat("Ann"), other.seat("Ed"), 10**30, "2", True, None):
        with pytest.raises(Refusal):
            party["Ann"].call(hosting.remove, seat)
    assert (party.view("Ann").headcount, other.view("Di").headcount) == (3, 2)


def test_a_removed_player_can_neither_play_on_nor_return_until_readmitted(party):
    party.start()
    game = party.board("Bo").miss().game
    party["Ann"].call(hosting.remove, party.seat("Bo"))
    assert (party.view("Bo").heading, party.view("Bo").people) == ("You were removed", [])
    for attempt in (party["Bo"].win, partial(party.join, "Bo")):
        with pytest.raises(Refusal):
            attempt()
    assert "Bo" not in repr([party.view("Cy"), party.view("Ann", projector=True)])
    party["Ann"].call(hosting.readmit, party.view("Ann").removed[0]["seat"])
    assert (party.view("Bo").racing, party.board("Bo").game) == (True, game)


def test_deleting_ones_data_doesnt_undo_a_removal(party):
    party["Ann"].call(hosting.remove, party.seat("Bo"))
    party["Bo's laptop"].link_to(party["Bo"])
    party["Bo"].erase()
    for name in ("Bo", "Bo's laptop"):
        with pytest.raises(Refusal, match="removed you"):
            party.join(name)
    party["Ann"].call(hosting.readmit, party.seat("Bo"))
    party.join("Bo")
    assert party.view("Bo").phase == "lobby"


def test_a_winner_who_has_left_can_be_removed_and_places_agree_everywhere(database):
    party = Party(database, "Ann", "Rude", "Cy", round_count="1")
    party.start()
    party.finish(Rude=1, Ann=2, Cy=3)
    party.review()
    party["Rude"].call(seating.leave)
    (rude,) = [person for person in party.view("Ann").people if person["tags"] == ["has left"]]
    party["Ann"].call(hosting.remove, rude["seat"])
    view = party.view("Ann")
    assert party.places() == [("1st", "Ann", 2), ("2nd", "Cy", 1)]
    assert party.scores() == [(1, "Ann", 2), (2, "Cy", 1)]
    assert [step["name"] for step in view.podium] == ["Ann", "Cy"]
    assert view.announcement.endswith("You came 1st of 2. Ann won the match.")
    party["Ann"].call(hosting.readmit, rude["seat"])
    assert (party.scores()[0], party.view("Ann").headcount) == ((1, "Rude", 3), 2)


def test_a_host_runs_a_room_of_forty_without_racing(database):
    party = Party(database, "Ann")
    party["Ann"].call(hosting.set_racing, False)
    with pytest.raises(Refusal, match="Wait for a player"):
        party.start()
    party.join(*(f"P{number}" for number in range(40)))
    with pytest.raises(Refusal, match="full"):
        party["Ann"].call(hosting.set_racing, True)
    party.start()
    view = party.view("Ann")
    assert (view.racing, view.advice, len(view.rivals)) == (False, "", 40)
    with pytest.raises(NoPuzzle):
        party.board("Ann")


def test_a_host_ends_a_round_early_but_not_the_next_one_by_the_same_request(party):
    party.start()
    puzzle = str(party.board("Cy").miss().play.puzzle)
    party.finish(Bo=2)
    party["Ann"].call(hosting.end_round, puzzle)
    assert party.places() == [("1st", "Bo", 2), ("2nd", "Ann", 0), ("2nd", "Cy", 0)]
    assert party.board("Cy").game.over
    party.start()
    party["Ann"].call(hosting.end_round, puzzle)
    assert party.view("Ann").phase == "playing"
