from itertools import groupby

import pytest

from tests.race.party import Party
from wordle_app.messages import Refusal
from wordle_app.modes import turns
from wordle_app.players import account
from wordle_app.race import hosting


def test_no_view_holds_a_letter_of_a_running_round(party):
    party["Ann"].call(hosting.start)
    shown = [party.view("Ann")]
    party.wait(4)
    party.join("Di")
    party.finish(Ann=2, Bo=0)
    words = {
        party["Ann"].game.answer,
        *party["Bo"].game.guesses,
        *party.board("Cy").miss().game.guesses,
    }
    shown += [party.view(name) for name in ("Ann", "Bo", "Cy", "Di", "Stranger")]
    shown.append(party.view("Ann", projector=True))
    assert [word for word in words if word in repr(shown)] == []
    assert [(view.word, view.finishers, view.own_rounds) for view in shown] == [("", [], [])] * 7
    cells = {cell for view in shown for rival in view.rivals for cell in rival["cells"]}
    assert {"correct", "empty"} <= cells <= {"correct", "present", "absent", "empty"}


def test_rivals_are_small_boards_in_their_order(party):
    party.start()
    party.board("Bo").miss()
    party.finish(Cy=1)
    view = party.view("Ann")
    assert view.rivals[0]["cells"] == ["correct"] * 5 + ["empty"] * 25
    assert [(rival["name"], rival["progress"]) for rival in view.rivals] == [
        ("Cy", "solved in 1, 0:01"),
        ("Bo", "1 guess"),
    ]
    assert view.progress == "1 finished · 2 guesses"


@pytest.mark.parametrize("merged", [False, True])
def test_a_racer_who_has_lost_learns_the_word_only_when_the_round_ends(party, merged):
    party.start()
    party.finish(Bo=0)
    if merged:
        party.finish(Cy=0)
        party["Cy"].link_to(party["Bo"])
    word, games = party.board("Bo").game.answer, party["Bo"].history()["games"]
    assert party["Bo"].deal.withheld and len(games) == 1 + merged
    assert word not in party["Bo"].call(account.export)
    with pytest.raises(Refusal, match="Wait for the round"):
        party["Bo"].call(turns.finished_game, games[-1]["puzzle"])
    party.finish(Ann=1) if merged else party.finish(Ann=1, Cy=1)
    party.review()
    assert not party.board("Bo").deal.withheld
    assert party["Bo"].call(turns.finished_game, games[-1]["puzzle"]).game.answer == word


def test_a_full_room_shows_the_leaders_and_is_announced_without_a_flood(database):
    guests = [f"P{number}" for number in range(1, 40)]
    party = Party(database, "Ann", *guests)
    party.start()
    views = [party.view("Ann")]
    for name in guests:
        party.finish(**{name: 1})
        party.wait(0)
        views.append(party.view("Ann"))
    assert [text for text, _ in groupby(view.announcement for view in views)] == [
        "Round 1 has started.",
        *(f"P{number} has finished: solved in 1, 0:0{number}." for number in (1, 2, 3)),
        *(f"{number} players have finished." for number in (10, 20, 30)),
    ]
    assert [rival["name"] for rival in views[-1].rivals] == guests[:8]
    assert views[-1].own_place == "40th of 40"
    assert [rival["name"] for rival in party.view("Ann", projector=True).rivals] == ["Ann", *guests]


def test_ones_own_finish_is_not_announced_as_a_rivals(party):
    party.start()
    party.finish(Ann=1)
    assert party.view("Ann").announcement == "Round 1 has started."
