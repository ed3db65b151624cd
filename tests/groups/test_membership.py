from functools import partial

import pytest

from tests.groups.circle import Circle
from tests.modes.browser import DAY, NOON, Browser, failures, together
from wordle_app.groups import joining, owning
from wordle_app.groups.view import View
from wordle_app.messages import Refusal
from wordle_app.modes import upkeep
from wordle_app.store.backup import read_backup, restore_backup, write_backup

CLOSED = View(advice="Only its members can see this group.")


def test_only_members_see_anything(family):
    assert family.view("Bo").name == "Family"
    assert [family.view("Zed", tab) for tab in ("day", "week", "members", "cards")] == [CLOSED] * 4
    with pytest.raises(Refusal, match="invitation is wrong"):
        family.join("Zed", invitation=family.id)


def test_joining_twice_changes_nothing_and_names_stay_distinct(family):
    family.join("Bo", "Robert")
    family.join("Zed", "bo")
    assert list(family.members) == ["Ann", "Bo", "Cy", "bo 2"]


@pytest.mark.parametrize(
    "written", ["{0}", " {1} ", "https://a.example/es/g/{0}/?from=chat", "/g/{0}."]
)
def test_an_invitation_is_read_as_a_code_or_a_link(family, written):
    code = family.group.invitation
    typed = written.format(code, f"{code[:4]}-{code[4:]}".lower())
    assert family["Zed"].call(joining.look_up, typed) == (family.group, "Family", False)


def test_wrong_invitations_are_limited_but_one_counts_once(family):
    for code in ["AAAAAAAA"] * 12 + [f"AAAAAAA{digit}" for digit in range(9)]:
        with pytest.raises(Refusal, match="invitation is wrong"):
            family.join("Zed", invitation=code)
    with pytest.raises(Refusal, match="Too many wrong codes"):
        family.join("Zed")


@pytest.mark.parametrize("bad", [None, "", " ", "x" * 41, 7, ["a"], {}])
def test_a_bad_name_makes_nothing(database, bad):
    ann = Browser(database)
    for field, message in ("group-name", "Give the group a name"), ("nickname", "nickname"):
        with pytest.raises(Refusal, match=message):
            ann.call(joining.create, {"group-name": "Us", "nickname": "Ann", field: bad})
    assert joining.groups_of(database, ann.visit) == []


def test_the_last_place_goes_to_one_of_those_who_come_at_once(database):
    full = Circle(database, "Ann", is_class=True)
    full.enrol(*(f"Pupil {number}" for number in range(198)))
    assert failures(together(*(partial(full.join, name) for name in "XYZ"))) == [Refusal] * 2
    assert len(full.members) == 200


def test_a_player_is_in_twenty_groups_at_most(family):
    for _ in range(20):
        Circle(family.database, "Zed")
    for attempt in (lambda: Circle(family.database, "Zed")), lambda: family.join("Zed"):
        with pytest.raises(Refusal, match="at most 20 groups"):
            attempt()


def test_members_who_have_yet_to_play_outlast_the_clean_up(school):
    upkeep.tidy(school.database, NOON + 400 * DAY)
    assert list(school.members) == ["Ms Lee", "Gus", "Eve", "Finn"]


def test_somebody_removed_stays_out_until_readmitted(family):
    family["Bo"].open().win(2)
    family.do("Ann", owning.remove, "Bo")
    assert (family.view("Bo"), list(family.table("Ann"))) == (CLOSED, ["Ann", "Cy"])
    assert [who["name"] for who in family.view("Cy", "members").people] == ["Ann", "Cy"]
    with pytest.raises(Refusal, match="You were removed"):
        family.join("Bo")
    with pytest.raises(Refusal, match="Only its members"):
        family.do("Bo", joining.leave)  # which would wipe the removal
    family.do("Ann", owning.readmit, "Bo")
    assert family.standings("Bo")[0] == (1, "Bo", 5)


def test_a_replaced_invitation_stops_working(family):
    old = family.group.invitation
    family.do("Ann", owning.replace_invitation)
    with pytest.raises(Refusal, match="was replaced"):
        family.join("Zed", invitation=old)
    family.join("Zed")
    assert list(family.members) == ["Ann", "Bo", "Cy", "Zed"]


@pytest.mark.parametrize("who", ["Bo", "Zed"])
def test_only_owners_change_the_group(family, who):
    before = family.group, family.members
    form = {"group-name": "Mine", "nickname": "Mine", "role": "owner"}
    for name in (
        "configure",
        "replace_invitation",
        "rename",
        "remove",
        "readmit",
        "appoint",
        "delete",
    ):
        with pytest.raises(Refusal, match="Only"):
            family.do(who, getattr(owning, name), "Cy", **form)
    assert (family.group, family.members) == before


def test_an_owner_has_no_power_in_another_group(family):
    other = Circle(family.database, "Zed")
    for member in (family.members["Bo"].id, None, "1", 1.0, [1], 10**30):
        with pytest.raises(Refusal, match="no longer in this group"):
            other["Zed"].call(owning.remove, {"member": member})


def test_a_co_owner_manages_members_but_not_the_owner(family):
    family.do("Ann", owning.appoint, "Bo", role="co-owner")
    for command, member in ((owning.remove, "Ann"), (owning.appoint, "Cy"), (owning.delete, None)):
        with pytest.raises(Refusal, match="Only the group's owner"):
            family.do("Bo", command, member, role="owner")
    family.do("Bo", owning.rename, "Cy", nickname="Cyrus")
    family.do("Bo", owning.remove, "Cyrus")
    family.do("Bo", owning.configure, **{"group-name": "The Parks"})
    assert family.roles == {"Ann": "owner", "Bo": "co-owner", "Cyrus": "removed"}
    assert family.group.name == "The Parks"


def test_the_owner_leaves_only_after_handing_over(family):
    with pytest.raises(Refusal, match="Hand the group over"):
        family.do("Ann", joining.leave)
    family.do("Ann", owning.appoint, "Cy", role="owner")
    assert family.roles == {"Ann": "co-owner", "Bo": "member", "Cy": "owner"}
    family.do("Ann", joining.leave)
    assert family.view("Ann") == CLOSED


def test_deleting_a_group_leaves_its_members_their_games(family):
    family["Bo"].open().win()
    family.do("Ann", owning.delete)
    history = family["Bo"].history()
    assert (family.view("Bo"), history["groups"], len(history["games"])) == (CLOSED, [], 1)


def test_a_group_outlasts_each_owner_who_deletes_their_data(family):
    family.join("Di")
    family.do("Ann", owning.appoint, "Di", role="co-owner")
    family["Ann"].erase()
    assert family.roles == {"Bo": "member", "Cy": "member", "Di": "owner"}
    family["Di"].erase()
    assert family.roles == {"Bo": "owner", "Cy": "member"}
    family["Cy"].erase()
    family["Bo"].erase()
    assert family.group is None


@pytest.mark.parametrize("pair", [("Ann", "Cy"), ("Cy", "Ann")])
def test_linking_two_members_keeps_the_place_with_more_rights(family, pair):
    family["Cy"].open().win(3)
    family[pair[0]].link_to(family[pair[1]])
    assert family.roles == {"Ann": "owner", "Bo": "member"}
    assert family.view("Cy").is_owner
    assert family.standings("Bo")[0] == (1, "Ann", 4)


def test_a_history_names_the_groups_but_holds_no_way_into_them(family):
    assert family["Bo"].history()["groups"] == [
        {
            "path": f"/g/{family.id}",
            "name": "Family",
            "language": "en",
            "nickname": "Bo",
            "role": "member",
            "joined": "2026-06-10T12:00:00+00:00",
        }
    ]


def test_a_backup_brings_back_a_class_with_its_cards(school, tmp_path):
    before = school.group, school.members
    write_backup(school.database, tmp_path / "backup")
    school.do("Ms Lee", owning.delete)
    with read_backup(tmp_path / "backup") as backup:
        restore_backup(backup, school.database, replace=True)
    assert (school.group, school.members) == before
    school.join("Hal")
    assert school.view(school.sign_in("Eve")).nickname == "Eve"
