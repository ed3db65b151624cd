import pytest

from tests.groups.circle import Circle
from tests.modes.browser import Browser, row_counts
from wordle_app.groups import joining, owning, pupils
from wordle_app.messages import Refusal
from wordle_app.modes import challenge
from wordle_app.modes.deal import NoPuzzle
from wordle_app.store import tables

RUDE = "SHITS"
REFUSED = pytest.raises(Refusal, match="isn't allowed here")


def change(circle, **form):
    circle.do(circle.owner, owning.configure, **{"group-name": "4B", "class": "on", **form})


def test_pupils_see_only_themselves_until_the_league_is_on(school):
    school["Gus"].open().win()
    eve = school.sign_in("Eve").open().win(2)
    seen = repr([school.view(eve, tab) for tab in ("day", "week", "month", "members", "cards")])
    secrets = "Gus", "Finn", "Ms Lee", school.group.invitation, school.members["Eve"].card
    assert [each for each in secrets if repr(each) in seen] == []
    assert list(school.table(eve)) == ["Eve"]
    assert list(school.table("Ms Lee")) == ["Gus", "Eve", "Ms Lee", "Finn"]
    change(school, league="on")
    assert school.standings(eve)[:2] == [(1, "Gus", 6), (2, "Eve", 5)]
    assert {who["card"] for who in school.view(eve, "cards").people} == {""}


def test_a_register_pasted_again_adds_only_its_new_names(school):
    school.enrol("Sam", "", " Sam ", "Alexandra\tKonstantinopoulos", "Gus")
    school.enrol("Sam", "Sam", "Eve", "Ida")
    added = ["Sam", "Sam 2", "Alexandra Konstantinopoulos", "Gus 2", "Ida"]
    assert list(school.members)[4:] == added
    with pytest.raises(Refusal, match="already on the roster"):
        school.enrol("Ida")


def test_a_register_loses_its_heading_and_numbers_so_renumbering_adds_nobody_twice(school):
    school.enrol("Name", "1. Ida", "2)\tSmith, Jo", "• Zoë", "17")
    school.enrol("NAMES:", "1\tAbe", "2\tIda", "3\tSmith, Jo")
    assert list(school.members)[4:] == ["Ida", "Smith, Jo", "Zoë", "17", "Abe"]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["Ida", "sh1t"], "sh1t: That word isn't allowed here"),
        (["Ida", "x" * 50], "at most 40 characters"),
        ([" "], "one name on each line"),
        ([f"Pupil {number}" for number in range(197)], "at most 200 members"),
    ],
)
def test_a_register_with_a_fault_adds_nobody(school, names, message):
    with pytest.raises(Refusal, match=message):
        school.enrol(*names)
    assert len(school.members) == 4


def test_two_pupils_at_one_computer_stay_two(school):
    computer = school["a school computer"].open().miss()
    school.sign_in("Eve", computer).open().win(2)
    eves_secret = computer.secret
    assert school.sign_in("Finn", computer).open().game.guesses == ()
    assert len(school.sign_in("Eve", school["home"]).open().game.guesses) == 2
    computer.secret = eves_secret
    assert school.view(computer).phase == "closed"


def test_a_pupil_is_never_linked_to_anybody(school):
    eve, finn = school.sign_in("Eve"), school.sign_in("Finn")
    for one, other in ((eve, finn), (eve, school["Zed"]), (school["Zed"], eve)):
        with pytest.raises(Refusal, match="can't link"):
            one.link_to(other)
    assert len(school.members) == 4


def test_a_new_card_signs_out_whoever_has_the_old_one(school):
    finder, old = school.sign_in("Eve").open().win(), school.members["Eve"].card
    school.do("Ms Lee", pupils.replace_card, "Eve")
    assert school.view(finder).phase == "closed"
    with pytest.raises(Refusal, match="card is wrong"):
        finder.call(pupils.holder, old)
    assert school.sign_in("Eve").open().game.over


def test_a_removed_pupils_card_waits_for_their_readmission(school):
    school.do("Ms Lee", owning.remove, "Eve")
    with pytest.raises(Refusal, match="card is wrong"):
        school.sign_in("Eve")
    school.do("Ms Lee", owning.readmit, "Eve")
    assert school.view(school.sign_in("Eve")).is_pupil


def test_after_ten_wrong_cards_a_right_one_is_refused_too(school):
    for wrong in ["", None, *(f"AAAAAAAAA{digit}" for digit in range(8))]:
        with pytest.raises(Refusal, match="card is wrong"):
            school["Zed"].call(pupils.holder, wrong)
    with pytest.raises(Refusal, match="Too many wrong codes"):
        school.sign_in("Eve", school["Zed"])


def test_no_card_opens_the_history_of_somebody_who_came_by_invitation(school):
    with pytest.raises(Refusal):
        school.do("Ms Lee", pupils.replace_card, "Gus")
    assert school.members["Gus"].card is None


def test_a_pupil_neither_leaves_nor_renames_nor_enrols_nor_owns(school):
    eve, before = school.sign_in("Eve"), school.members
    form = {"member": before["Eve"].id, "nickname": "Queen", "names": "Ida", "role": "owner"}
    for command in (joining.leave, owning.rename, pupils.enrol, pupils.replace_card):
        with pytest.raises(Refusal, match="Only the group's owner"):
            eve.call(command, form)
    with pytest.raises(Refusal, match="can't own"):
        school["Ms Lee"].call(owning.appoint, form)
    assert school.members == before


def test_a_class_outlasts_its_teacher_and_no_pupil_inherits_it(school):
    school["Ms Lee"].erase()
    assert set(school.roles.values()) == {"member"}
    assert school.view(school.sign_in("Eve")).phase == "inside"


def test_deleting_a_class_erases_its_roster(school):
    school.sign_in("Eve").open().win()
    school["Gus"].open().win()
    school.do("Ms Lee", owning.delete)
    assert row_counts(school.database, tables.players, tables.games, tables.members) == [2, 1, 0]


def test_a_class_refuses_unfit_names_and_passes_real_ones(school):
    with REFUSED:
        school.join("Zed", "s h 1 t")
    with REFUSED:
        school.do("Gus", owning.rename, "Gus", nickname="Fuckface")
    with REFUSED:
        change(school, **{"group-name": "The Wankers"})
    with REFUSED:
        school["Gus"].call(joining.create, {"group-name": "shit club", "nickname": "Gus"})
    school.enrol("Cassandra", "Charles Dickens")
    assert len(school.members) == 6


@pytest.mark.parametrize("whole_server", [False, True])
def test_unfit_guesses_and_challenges_are_refused(school, configure, whole_server):
    theirs = challenge.path_of(school["Zed"].call(challenge.create, RUDE))
    assert school["Zed"].open().guess(RUDE).game.guesses == (RUDE,)
    configure(WORDLE_FAMILY_SAFE=int(whole_server))
    player = school["Yan" if whole_server else "Gus"]
    with REFUSED:
        player.open().guess(RUDE)
    assert player.open().game.guesses == ()
    for words in (RUDE, f"CRANE {RUDE}"):
        with REFUSED:
            player.call(challenge.create, words)
    with pytest.raises(NoPuzzle):
        player.open(theirs)


def test_a_pupil_is_shown_no_unfit_word_from_outside_the_class(school):
    club = Circle(school.database, "Zed", "Gus")
    club.join("Yan", "Shithead")
    club["Yan"].open().guess(RUDE)
    for name in ("Gus", "Zed"):
        club[name].open().win()
    assert club.table("Gus")["•••"]["words"] == ["•••••"]
    assert "Shit" not in repr([club.view("Gus", tab) for tab in ("week", "members")])
    assert club.table("Zed")["Shithead"]["words"] == [RUDE]

    path = challenge.path_of(club["Gus"].call(challenge.create, "crane"))
    Browser(school.database, "Yan").open(path).guess(RUDE)
    (outcome,) = challenge.listing(school.database, club["Gus"].visit).outcomes
    assert outcome.shown(RUDE) == "•••••"
