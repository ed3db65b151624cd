import pytest

from tests.groups.circle import Circle
from tests.modes.browser import HOUR
from wordle_app.groups import racing
from wordle_app.messages import Refusal
from wordle_app.race import hosting, referee, seating
from wordle_app.race.presenter import Views
from wordle_app.rules.language import as_language
from wordle_app.words import WordList


def view(circle, name, code):
    browser = circle[name]
    browser.path = f"/race/{code}"
    browser.call(seating.arrive)
    return Views(referee.review(circle.database, code, circle.now)[0]).of(browser.visit.device)


def test_any_member_starts_a_race_which_the_others_are_offered_for_a_while(database):
    circle = Circle(database, "Ann", "Bo", "Cy")
    assert circle["Ann"].call(racing.current) == ""
    code = circle["Bo"].call(racing.start, None)
    assert circle["Ann"].call(racing.current) == code
    assert [(each["name"], each["tags"]) for each in view(circle, "Ann", code).people] == [
        ("Bo", ["host"]),
        ("Ann", []),
        ("Cy", ["away"]),
    ]
    for request in ((racing.current,), (racing.start, None)):
        with pytest.raises(Refusal, match="Only its members"):
            circle["Stranger"].call(*request)
    circle.now += HOUR
    assert circle["Ann"].call(racing.current) == ""


def test_a_match_that_is_over_is_offered_again_only_for_a_rematch(database):
    circle = Circle(database, "Ann", "Bo")
    code = circle["Ann"].call(racing.start, None)

    def host(*request):
        browser = circle["Ann"]
        browser.path = f"/race/{code}"
        browser.call(*request)

    host(seating.arrive)
    for _ in range(3):
        assert circle["Bo"].call(racing.current) == code
        host(hosting.start)
        room = referee.review(database, code, circle.now)[0].room
        host(hosting.end_round, room.running.puzzle)
    assert circle["Bo"].call(racing.current) == ""
    host(hosting.rematch)
    assert circle["Bo"].call(racing.current) == code


def test_a_class_races_only_when_its_teacher_says_and_without_them(database):
    circle = Circle(database, "Ms Ann", "Bo", is_class=True)
    with pytest.raises(Refusal, match="owner"):
        circle["Bo"].call(racing.start, None)
    code = circle["Ms Ann"].call(racing.start, WordList(as_language("en"), ("CAT", "OTTER")))
    teacher = view(circle, "Ms Ann", code)
    assert (teacher.will_race, teacher.summary) == (False, "3 rounds · 6 guesses · 3:00 a round")
    assert referee.review(database, code, circle.now)[0].room.family_safe
