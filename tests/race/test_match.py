from functools import partial

import pytest

from tests.modes.browser import HOUR, failures, together
from tests.race.party import Party
from wordle_app.messages import Refusal
from wordle_app.modes import upkeep
from wordle_app.modes.deal import NoPuzzle
from wordle_app.race import commands, referee
from wordle_app.race.presenter import Views
from wordle_app.rules import Status


def test_a_whole_match_and_a_rematch(party):
    assert party.view("Bo").phase == "lobby"
    party["Ann"].call(commands.start)
    assert (party.view("Bo").phase, Views(party.review()).seconds_left) == ("countdown", 3)
    party.wait(3)
    assert (party.view("Bo").phase, Views(party.review()).seconds_left) == ("playing", 60)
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
    party["Ann"].call(commands.rematch)
    assert (party.view("Cy").phase, party.scores()) == ("lobby", [])


def test_the_rooms_options_make_the_board(database):
    party = Party(database, "Ann", length="7", max_guesses="4", difficulty="hard", seconds="30")
    party.start()
    game = party.board("Ann").game
    assert (len(game.answer), game.max_guesses, game.difficulty) == (7, 4, "hard")
    assert party.view("Ann").summary == (
        "3 rounds · 7 letters · 4 guesses · 0:30 a round · hard mode"
    )


def test_no_guess_is_taken_during_the_countdown(party):
    party["Ann"].call(commands.start)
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
    assert str(party.board("Di").deal.caption) == "Round 2 of 2"


def test_a_round_waits_a_while_for_a_racer_who_is_away(party):
    party.start()
    party.away = {"Cy"}
    party.finish(Ann=1, Bo=1)
    party.wait(24)
    assert party.view("Ann").phase == "playing"
    party.wait(1)
    assert party.view("Ann", trust_absence=False).phase == "playing"
    assert party.view("Ann").phase == "results"


def test_points_stay_whoever_leaves_or_comes_back(party):
    party.join("Di")
    party["Di"].call(commands.leave)
    party.start()
    party.finish(Ann=1, Bo=2)
    party.wait(60)
    assert party.scores() == [(1, "Ann", 2), (2, "Bo", 1), (3, "Cy", 0)]
    for name in ("Bo", "Cy"):
        party[name].call(commands.leave)
    assert party.scores() == [(1, "Ann", 2), (2, "Bo", 1)]
    party.join("Bo", "Cy", "Di")
    assert party.scores()[:2] == [(1, "Ann", 2), (2, "Bo", 1)]


def test_a_double_click_on_start_starts_one_round(party):
    assert failures(together(*[partial(party["Ann"].call, commands.start)] * 3)) == []
    assert len(party.review().room.rounds) == 1


def test_an_idle_room_is_cleared_away_and_its_games_are_ended_and_kept(party):
    party.start()
    party.board("Bo").miss()
    upkeep.tidy(party.database, party.now + 5 * HOUR)
    assert party.view("Bo").phase == "playing"
    upkeep.tidy(party.database, party.now + 6 * HOUR)
    assert party.review() is None
    assert [(g["mode"], g["status"]) for g in party["Bo"].history()["games"]] == [("race", "lost")]
