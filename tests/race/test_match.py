from functools import partial

import pytest

from tests.modes.browser import HOUR, failures, together
from tests.race.party import Party
from wordle_app.messages import Refusal
from wordle_app.modes import upkeep
from wordle_app.modes.deal import NoPuzzle
from wordle_app.race import hosting, referee, seating
from wordle_app.race.presenter import Views
from wordle_app.rules import Status


def test_a_whole_match_and_a_rematch(party):
    assert party.view("Bo").phase == "lobby"
    party["Ann"].call(hosting.start)
    assert (party.view("Bo").phase, party.view("Bo").clock_ends_at - party.now) == ("countdown", 3)
    party.wait(3)
    assert (party.view("Bo").phase, party.view("Bo").clock_ends_at - party.now) == ("playing", 60)
    first = party.board("Ann").game.answer
    party.finish(Cy=3, Ann=3, Bo=2)
    view = party.view("Ann")
    assert view.phase == "results"
    assert view.announcement == f"Round 1 is over. The word was {first}. You came 3rd of 3."
    assert [(row["name"], row["detail"], len(row["rows"])) for row in view.finishers] == [
        ("Bo", "solved in 2, 0:03", 2),
        ("Cy", "solved in 3, 0:01", 3),
        ("Ann", "solved in 3, 0:02", 3),
    ]
    party.start()
    party.finish(Cy=1, Ann=4, Bo=0)
    view = party.view("Ann")
    assert view.phase == "podium" and view.word != first
    assert party.scores() == [(1, "Cy", 5), (2, "Ann", 3), (3, "Bo", 3)]
    assert view.announcement.endswith("You came 2nd of 3. Cy won the match.")
    assert [own["answer"] for own in view.own_rounds] == [first, view.word]
    party["Ann"].call(hosting.rematch)
    assert (party.view("Cy").phase, party.scores()) == ("lobby", [])


def test_the_rooms_options_make_the_board(database):
    party = Party(database, "Ann", length="7", max_guesses="4", difficulty="hard", seconds="30")
    party.start()
    game = party.board("Ann").game
    assert (len(game.answer), game.max_guesses, game.difficulty) == (7, 4, "hard")
    assert party.view("Ann").summary == (
        "3 rounds · 7 letters · 4 guesses · 0:30 a round · Hard mode"
    )
    assert party.view("Ann").difficulty == "Hard mode"


def test_no_guess_is_taken_during_the_countdown(party):
    party["Ann"].call(hosting.start)
    with pytest.raises(Refusal, match="hasn't started"):
        party.board("Bo").win()


def test_time_runs_out_by_the_servers_clock(party):
    party.start()
    party.board("Ann").miss()
    party.wait(59.5)
    assert referee.next_moment(party.review()) == party.now + 0.5
    party.wait(0.5)
    with pytest.raises(Refusal, match="round is over"):
        party["Ann"].win()
    view = party.view("Ann")
    assert view.announcement == f"Round 1 is over. The word was {view.word}. Nobody solved it."
    assert party.scores() == [(1, "Ann", 0), (1, "Bo", 0), (1, "Cy", 0)]
    assert [party.board(name).game.status for name in ("Ann", "Bo")] == [Status.LOST] * 2


def test_a_board_from_the_last_round_takes_no_guess_in_this_one(party):
    party.start()
    party.board("Bo").miss()
    party.wait(60)
    party.review()
    party.start()
    with pytest.raises(Refusal, match="round is over"):
        party["Bo"].win()


def test_a_guess_at_the_whistle_is_either_ranked_or_refused(party):
    party.start()
    racers = [party.board(name).miss() for name in ("Ann", "Bo", "Cy")]
    party.now += 60
    outcomes = together(party.review, party.review, *(racer.win for racer in racers))
    assert set(failures(outcomes)) <= {Refusal}
    solved = {row["name"] for row in party.view("Ann").finishers if row["points"]}
    assert solved == {racer.name for racer in racers if racer.game.over}


def test_a_latecomer_watches_and_plays_the_next_round(party):
    party.start()
    party.wait(1)
    party.join("Di")
    view = party.view("Di")
    assert (view.phase, view.racing, len(view.rivals)) == ("playing", False, 3)
    with pytest.raises(NoPuzzle, match="aren't in this round"):
        party.board("Di")
    party.finish(Ann=1, Bo=1, Cy=1)
    assert party.view("Di").phase == "results"
    party.start()
    assert str(str(party.board("Di").deal.caption)) == "Round 2 of 2"


def test_a_round_waits_a_while_for_a_racer_who_is_away(party):
    party.start()
    party.away = {"Cy"}
    party.finish(Ann=1, Bo=1)
    party.wait(24)
    assert party.view("Ann").phase == "playing"
    party.wait(1)
    assert party.view("Ann").phase == "results"


def test_points_stay_whoever_leaves_or_comes_back(party):
    party.join("Di")
    party["Di"].call(seating.leave)
    party.start()
    party.finish(Ann=1, Bo=2)
    party.wait(60)
    assert party.scores() == [(1, "Ann", 2), (2, "Bo", 1), (3, "Cy", 0)]
    for name in ("Bo", "Cy"):
        party[name].call(seating.leave)
    assert party.scores() == [(1, "Ann", 2), (2, "Bo", 1), (3, "Cy", 0)]
    party.join("Bo", "Cy", "Di")
    assert party.scores() == [(1, "Ann", 2), (2, "Bo", 1), (3, "Cy", 0)]


def test_a_double_click_on_start_starts_one_round(party):
    assert failures(together(*[partial(party["Ann"].call, hosting.start)] * 3)) == []
    assert len(party.review().room.rounds) == 1


def test_an_idle_room_is_cleared_away_and_its_games_are_ended_and_kept(party):
    party.start()
    party.board("Bo").miss()
    upkeep.tidy(party.database, party.now + 5 * HOUR)
    assert party.view("Bo").phase == "playing"
    upkeep.tidy(party.database, party.now + 6 * HOUR)
    assert party.review() is None
    assert [(g["mode"], g["status"]) for g in party["Bo"].history()["games"]] == [("race", "lost")]


def test_an_outage_counts_against_nobody(party):
    party.start()
    party.finish(Ann=1, Bo=1)
    party.beat()
    party.now += 100
    assert not party.board("Cy").game.over and party["Cy"].deal.withheld
    assert party["Bo"].history()["games"][0]["answer"] is None
    party.away = {"Cy", "Ann"}
    party.wait(0)
    assert (party.host(), party.view("Bo").clock_ends_at - party.now) == ("Ann", 58)
    party.wait(26)
    party.finish(Cy=2)
    assert party.places()[2] == ("3rd", "Cy", 1)


def test_a_round_isnt_resumed_after_a_long_outage(party):
    party.start()
    party.beat()
    party.now += HOUR
    assert party.view("Ann").phase == "results"


def test_a_player_who_left_isnt_in_the_round_that_they_missed(party):
    party["Cy"].call(seating.leave)
    party.start()
    party.join("Cy")
    assert (party.view("Cy").racing, party.view("Ann").own_place) == (False, "1st of 2")
    party.finish(Ann=1, Bo=2)
    assert party.places() == [("1st", "Ann", 2), ("2nd", "Bo", 1)]
    assert party.scores() == [(1, "Ann", 2), (2, "Bo", 1)]


def test_joining_during_the_countdown_is_in_time(party):
    party["Ann"].call(hosting.start)
    party.join("Di")
    assert party.view("Di").racing


def test_a_winner_who_leaves_mid_round_keeps_their_place(party):
    party.start()
    party.finish(Bo=1, Ann=2)
    party["Bo"].call(seating.leave)
    assert party.view("Ann").own_place == "2nd of 3"
    party.finish(Cy=0)
    assert party.view("Ann").announcement.endswith("You came 2nd of 3.")


def test_a_latecomer_is_told_whether_there_is_a_next_round(party):
    party.start()
    assert party.view("Di").advice == "You will play from the next round."
    party.finish(Ann=1, Bo=1, Cy=1)
    party.review()
    party.start()
    before = party.view("Di").advice
    party.join("Di")
    assert before == party.view("Di").advice == "This is the last round. You can play in a rematch."


@pytest.mark.parametrize(("ann", "podium"), [(0, []), (2, ["Ann"])])
def test_there_is_no_podium_for_no_points(database, ann, podium):
    party = Party(database, "Ann", "Bo", "Cy", round_count="1")
    party.start()
    party.finish(Ann=ann, Bo=0, Cy=0)
    assert [step["name"] for step in party.view("Bo").podium] == podium


def test_equal_points_show_what_splits_them(database):
    party = Party(database, "Ann", "Bo", round_count="2")
    for results in ({"Ann": 2, "Bo": 4}, {"Bo": 2, "Ann": 3}):
        party.start()
        party.finish(**results)
        scores = party.view("Ann").scores
    assert [(row["name"], row["total"], row["detail"]) for row in scores] == [
        ("Ann", 3, "2 words · 5 guesses · 0:03.0"),
        ("Bo", 3, "2 words · 6 guesses · 0:03.0"),
    ]
    in_german = Views(party.review(), "de").of(party["Ann"].visit.device)
    assert in_german.scores[0]["detail"].endswith("0:03,0")
