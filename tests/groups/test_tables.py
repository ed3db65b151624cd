from datetime import date

import pytest
from sqlalchemy import update

from tests.groups.circle import Circle
from tests.modes.browser import DAY, NOON, Browser
from wordle_app.groups import standings
from wordle_app.groups.view import Look
from wordle_app.players.visit import read_visit
from wordle_app.rules.standings import Span, points
from wordle_app.state.ways import route_to
from wordle_app.store.tables import games


def flag(browser, **flags):
    with browser.database.writing() as connection:
        connection.execute(update(games).where(games.c.id == browser.play.id).values(flags))


def win(family, name, days_ago, guesses):
    Browser(family.database, name, now=NOON - days_ago * DAY).open().win(guesses)


def test_a_sixth_row_earns_nothing_that_five_cannot():
    assert [points(1, guesses) for guesses in (1, 2, 3, 4, 5, 6, 0)] == [6, 5, 4, 3, 2, 1, 1]
    assert [points(4, guesses) for guesses in (4, 9, 0)] == [7, 2, 1]


@pytest.mark.parametrize(
    ("span", "day", "first", "last"),
    [
        (Span.WEEK, "2027-01-03", "2026-12-28", "2027-01-03"),
        (Span.WEEK, "2027-01-04", "2027-01-04", "2027-01-10"),
        (Span.MONTH, "2028-02-29", "2028-02-01", "2028-02-29"),
        (Span.MONTH, "2026-12-31", "2026-12-01", "2026-12-31"),
    ],
)
def test_periods(span, day, first, last):
    days = span.around(date.fromisoformat(day)).days
    assert (str(days[0]), str(days[-1])) == (first, last)


@pytest.mark.parametrize("sent", [None, [], {"tab": [], "boards": 3, "day": "9999-01-01"}])
def test_a_nonsensical_look_is_a_default(sent):
    assert Look.read(sent, date(2026, 6, 10)) == Look("", 1, date(2026, 6, 10))


def test_colours_show_at_once_and_letters_only_to_those_who_have_finished(family):
    bo, cy = family["Bo"].open().win(3), family["Cy"].open().miss()
    for name in ("Ann", "Cy"):
        table = family.table(name)
        assert [(who, line["status"]) for who, line in table.items()] == [
            ("Bo", "won"),
            ("Cy", "playing"),
            ("Ann", "waiting"),
        ]
        assert (len(table["Bo"]["marks"]), table["Bo"]["marks"][-1]) == (3, "ccccc")
        assert not any(word in repr(family.view(name)) for word in bo.game.guesses)
    assert family.table("Bo")["Cy"]["words"] == list(cy.game.guesses)
    cy.lose()
    assert family.table("Cy")["Bo"]["words"] == list(bo.game.guesses)
    assert (family.view("Ann").play_path, family.view("Cy").play_path) == ("/", "")


def test_finishing_one_date_shows_no_letters_of_another(family):
    ahead = Browser(family.database, "Bo", today="2026-06-11")
    family["Ann"].open().win()
    ahead.open().win(2)
    assert family.table("Ann", day="2026-06-11")["Bo"]["status"] == "waiting"
    assert family.table(ahead, day="2026-06-10")["Ann"]["words"] == []
    family.now += DAY
    assert family.table("Ann")["Bo"]["words"] == []


def test_an_imported_game_unlocks_no_letters(family):
    family["Bo"].open().win()
    flag(family["Ann"].open().win(), imported=True)
    assert family.table("Ann")["Bo"]["words"] == []


@pytest.mark.parametrize("flaw", ["hinted", "late", "imported"])
def test_some_games_show_but_do_not_score(family, flaw):
    flag(family["Bo"].open().win(), **{flaw: True})
    family["Cy"].open().lose()
    assert family.standings("Ann") == [(1, "Cy", 1), (0, "Ann", 0), (0, "Bo", 0)]
    assert [(line["status"], line["points"]) for line in family.table("Ann").values()][:2] == [
        ("lost", 1),
        ("won", 0),
    ]


def test_standings_and_past_winners(database):
    family = Circle(database, "Ann", "Bo", now=NOON - 20 * DAY)  # today is Wednesday 10 June
    win(family, "Ann", 15, 1)
    win(family, "Ann", 3, 4)
    win(family, "Bo", 4, 4)
    win(family, "Cy", 3, 1)
    win(family, "Bo", 2, 2)
    win(family, "Ann", 1, 5)
    win(family, "Ann", 0, 4)
    family.now = NOON
    family.join("Cy")
    assert family.standings("Cy") == [(1, "Ann", 5), (1, "Bo", 5), (0, "Cy", 0)]
    assert family.standings("Cy", "month") == [(1, "Ann", 8), (1, "Bo", 8), (3, "Cy", 6)]
    assert [tuple(each.values()) for each in family.view("Cy", "week").winners] == [
        ("2026-06-01", "2026-06-07", ["Ann", "Bo"], 3),  # before Cy joined
        ("2026-05-25", "2026-05-31", ["Ann"], 6),
    ]
    assert [each["first"] for each in family.view("Cy", "month").winners] == ["2026-05-01"]


def test_each_number_of_boards_has_its_own_table(family):
    bo = family["Bo"].open("/boards/4")
    words = bo.game.answers
    bo.guess(words[2]).guess(words[0])
    family["Ann"].open().win()
    assert family.table("Ann", boards="4")["Bo"]["solved"] == [2, 0, 1, 0]
    assert family.table("Ann")["Bo"]["status"] == "waiting"
    bo.miss().guess(words[1]).guess(words[3])
    assert not any(word in repr(family.view("Ann", boards="4")) for word in words)
    assert family.table("Bo", boards="4")["Bo"]["words"] == list(bo.game.guesses)
    assert family.standings("Ann", boards="4")[0] == (1, "Bo", 6)
    assert family.view("Ann", boards="4").play_path == "/boards/4"


def test_a_group_shows_the_dailies_of_its_own_language(database):
    familia = Circle(database, "Ana", language="es")
    familia["Ana"].open().win()
    assert (familia.table("Ana")["Ana"]["status"], familia.view("Ana").play_path) == (
        "waiting",
        "/es",
    )
    familia["Ana"].open("/es").win(2)
    assert familia.standings("Ana") == [(1, "Ana", 5)]


def test_a_result_of_several_boards_leads_to_their_table(family):
    bo = family["Bo"].open("/boards/2")
    for word in bo.game.answers:
        bo.guess(word)
    [place] = bo.call(standings.places_of, bo.play.puzzle)
    assert (place.path, place.today) == (f"/g/{family.id}#boards=2", 1)


def test_a_result_has_its_place_in_each_group_that_has_a_league(family, school):
    school.join("Bo")
    Circle(family.database, "Bo", language="es")
    win(family, "Bo", 1, 1)
    family["Ann"].open().win(2)
    bo = family["Bo"].open().win(3)
    found = bo.call(standings.places_of, bo.play.puzzle)
    assert found == [standings.Place(f"/g/{family.id}", "Family", today=2, this_week=1)]
    assert bo.call(standings.places_of, bo.open("/practice").win().play.puzzle) == []


def test_a_guess_wakes_nobody_unless_its_player_has_a_group(family):
    assert family["Bo"].open().deal.audience == f"player/{family.members['Bo'].player}"
    assert family["Zed"].open().miss().open().deal.audience == ""


@pytest.mark.parametrize(
    ("page", "target", "route"),
    [("/es/g/x", "/", "/en"), ("/es/g/x", "/es/boards/4", "/boards/4"), ("/g/x", "/es", "/es")],
)
def test_the_play_link_leads_to_the_groups_language_from_any_other(page, target, route):
    assert route_to(target, read_visit({"path": page}, tab="", address="", now=NOON)) == route
