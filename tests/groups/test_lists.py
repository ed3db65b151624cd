import csv
import io
from dataclasses import replace

import pytest

from tests.groups.circle import LIST, Circle
from tests.modes.browser import Browser, row_counts
from wordle_app.groups import drafts, list_report, lists, owning
from wordle_app.messages import Refusal
from wordle_app.modes import result, turns
from wordle_app.modes.deal import NoPuzzle
from wordle_app.store import rooms, tables

ANIMALS = ("cat", "otter", "heron", "badger", "elephant", "hippopotamus", "tiger", "zebra")


def play_through(circle, who):
    words = []
    while not (browser := circle.next_word(who)).game.over:
        words.append(browser.guess(browser.game.answer).game.answer)
    return words


def misspell(browser, word):
    turns.record_misspelling(browser.database, browser.visit, browser.play, word)


def marks(report):
    return {name: [c.mark(player) for c in report.columns] for player, name in report.names.items()}


def preview(circle, text, who=None, **form):
    return drafts.of_file(circle.database, circle[who or circle.owner].visit, form, text.encode())


def test_each_member_gets_every_word_once_in_an_order_of_their_own(family):
    family.publish(*ANIMALS)
    orders = [play_through(family, name) for name in ("Ann", "Bo", "Cy")]
    assert [sorted(order) for order in orders] == [sorted(map(str.upper, ANIMALS))] * 3
    assert len(set(map(tuple, orders))) > 1
    assert family.next_word("Bo").deal.onward.path == f"/g/{family.id}/lists/{LIST}"
    assert lists.overview(family.database, family["Bo"].visit) == [
        {"id": LIST, "name": "Week 1", "done": 8, "total": 8}
    ]


def test_a_pupil_goes_on_at_another_computer(school):
    school.publish("otter", "heron", rows="4")
    begun = school.next_word(school.sign_in("Eve")).miss(2).game
    assert begun.max_guesses == 4
    assert school.next_word(school.sign_in("Eve", school["home"])).game == begun


def test_a_word_comes_with_its_clue_and_ends_with_its_meaning_and_spelling(family):
    family.publish(("piñata", "a toy full of sweets", "Hit it"))
    bo = family.next_word("Bo").win()
    (entry,) = bo.call(result.of_deal, bo.resume().deal).entries
    assert bo.deal.clue == "Hit it"
    assert (entry.tiles, entry.spelling, entry.meaning) == (
        "PINATA",
        "piñata",
        "a toy full of sweets",
    )


@pytest.mark.parametrize("dictionary", [True, False])
def test_the_owner_chooses_whether_a_guess_must_be_a_word(family, dictionary):
    family.publish("otter", "zorse", dictionary=dictionary)
    words = family.next_word("Bo").deal.words
    assert [words.accepts(each) for each in ("WORDS", "ZORSE", "OTTUR")] == [
        True,
        True,
        not dictionary,
    ]


def test_an_edit_changes_no_game_already_begun(family):
    family.publish(("otter", "", "It swims"), rows="6")
    family.next_word("Bo").miss()
    family.publish("heron", rows="4", dictionary=True)
    bo = family.next_word("Bo")
    assert (bo.game.answer, bo.game.max_guesses, bo.deal.clue) == ("OTTER", 6, "It swims")
    assert bo.deal.words.accepts("OTTUR")
    bo.win()
    assert (family.next_word("Bo").game.answer, play_through(family, "Cy")) == ("HERON", ["HERON"])
    report = family.report()
    assert [(c.word, c.removed) for c in report.columns] == [("heron", False), ("otter", True)]
    assert marks(report) == {"Ann": ["", ""], "Bo": ["", "2"], "Cy": ["1", ""]}


def test_a_word_whose_meaning_is_corrected_is_not_played_again(family):
    family.publish(("otter", "a rivr animal"))
    family.next_word("Bo").win(3)
    family.publish(("otter", "a river animal"), "heron")
    assert play_through(family, "Bo") == ["HERON"]
    assert marks(family.report())["Bo"] == ["3", "1"]


def test_publishing_twice_makes_one_list_and_never_brings_back_a_deleted_one(family):
    for _ in range(2):
        family.publish("otter", "Otter")
    assert row_counts(family.database, tables.lists, tables.list_words) == [1, 1]
    bo = family.next_word("Bo").miss()
    lists.delete(family.database, family.at_list("Ann").visit)
    for too_late in (lambda: family.publish("otter", published=True), bo.miss):
        with pytest.raises(Refusal, match="was deleted"):
            too_late()
    assert row_counts(family.database, tables.lists, tables.list_words) == [0, 0]
    assert [game["mode"] for game in bo.history()["games"]] == ["list"]


@pytest.mark.parametrize(
    ("words", "form", "complaint"),
    [
        ((), {}, "between 1 and 500"),
        (("otter",) * 501, {}, "between 1 and 500"),
        (("ox",), {}, "2 letters"),
        (("ice cream",), {}, "ice cream"),
        (([7, None, {}],), {}, "“”"),
        ((("otter", "x" * 201),), {}, "over 200"),
        (("shit",), {}, "isn't allowed"),
        ((("otter", "", "shit"),), {}, "isn't allowed"),
        (("otter",), {"name": " "}, "Give the list a name"),
        (("otter",), {"rows": "11"}, "went wrong"),
        (("otter",), {"id": "../x"}, "went wrong"),
        (("otter",), {"by": "Gus"}, "Only the group's owner"),
    ],
)
def test_a_bad_list_is_refused_and_the_old_one_stays(school, words, form, complaint):
    school.publish("heron")
    with pytest.raises(Refusal, match=complaint):
        school.publish(*words, **form)
    assert [column.word for column in school.report().columns] == ["heron"]


def test_only_members_play_and_only_owners_see_the_words_to_come(family):
    family.publish("otter", "heron")
    bo, cy = family.next_word("Bo").win(), family.next_word("Cy")
    family.do("Ann", owning.remove, "Cy")
    for outsider in ("Cy", "Zed"):
        with pytest.raises(NoPuzzle):
            family.next_word(outsider)
    with pytest.raises(Refusal, match="was deleted"):
        cy.miss()
    own = family.report("Bo")
    assert (marks(own), own.to_play) == ({"Bo": ["1"]}, 1)
    assert [column.word.upper() for column in own.columns] == [bo.game.answer]
    visit = family.at_list("Bo").visit
    for command in (drafts.of_list, lists.delete, lambda *both: lists.race(*both, family.now)):
        with pytest.raises(Refusal, match="Only the group's owner"):
            command(family.database, visit)
    with pytest.raises(Refusal, match="Only the group's owner"):
        preview(family, "otter", "Bo")


def test_the_owner_of_one_group_cannot_reach_the_list_of_another(family):
    family.publish("otter")
    other = Circle(family.database, "Zed")
    for attempt in (lambda: other.publish("heron"), other.report):
        with pytest.raises(Refusal, match="belongs to a group"):
            attempt()


def test_the_report_has_names_against_words_the_hardest_and_the_misspellings(school):
    school.publish("otter", dictionary=True)
    eve = school.next_word(school.sign_in("Eve"))
    for typed in ("OTTUR", "OTTUR", "SHITE"):
        misspell(eve, typed)
    eve.win(3)
    school.next_word("Gus").lose()
    school.next_word(school.sign_in("Finn", school["home"])).miss()
    school.next_word("Ms Lee").win()
    school.publish("otter", "heron", dictionary=True)
    school.next_word("Gus").win(2)
    report = school.report()
    assert marks(report) == {"Eve": ["3", ""], "Finn": ["…", ""], "Gus": ["X", "2"]}
    assert [(c.word, c.average, c.missed) for c in report.hardest] == [
        ("otter", 5, 1),
        ("heron", 2, 0),
    ]
    assert [column.typed for column in report.columns] == ["OTTUR (Eve)", ""]


@pytest.mark.parametrize(
    ("locale", "delimiter", "average"), [("en", ",", "2.5"), ("de", ";", "2,5")]
)
def test_a_name_in_the_csv_stays_text(database, locale, delimiter, average):
    circle = Circle(database, "Ann", "=SUM(A1)", 'Zoë "Z"; Li')
    circle.publish("otter")
    circle.next_word("Ann").win(2)
    circle.next_word("=SUM(A1)").win(3)
    data = list_report.as_csv(circle.report(), replace(circle["Ann"].visit, locale=locale))
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))
    assert rows[1:4] == [["'=SUM(A1)", "1", "3"], ["Ann", "1", "2"], ['Zoë "Z"; Li', "0", ""]]
    assert (rows[0][2], rows[4][2]) == ("otter", average)


def test_results_and_misspellings_follow_a_link_and_go_with_a_deletion(family):
    family.publish("otter", dictionary=True)
    bo = family.next_word("Bo")
    misspell(bo, "OTTUR")
    bo.win(2)
    phone = Browser(family.database, "Bo's phone").open().win()
    bo.link_to(phone)
    assert marks(family.report())["Bo"] == ["2"]
    assert phone.history()["misspellings"] == [{"typed": "OTTUR"}]
    phone.erase()
    assert row_counts(family.database, tables.misspellings, tables.lists) == [0, 1]
    family.do("Ann", owning.delete)
    assert row_counts(family.database, tables.lists, tables.list_words) == [0, 0]


def test_the_preview_shows_doubts_unticked_or_with_a_remark(school):
    lines = preview(school, "Word\notter\nox\nshit\nhernn\notter")["read"]
    assert [(line["tiles"], line["wanted"], bool(line["remark"])) for line in lines] == [
        ("WORD", False, True),
        ("OTTER", True, False),
        ("", False, True),
        ("", False, True),
        ("HERNN", True, True),
        ("", False, True),
    ]


def test_the_owner_picks_the_columns(school):
    table = "Word,Definition,Family\notter,a river animal,weasel\nheron,a tall bird,stork"

    def read(**form):
        lines = preview(school, table, **form)["read"]
        return [(each["tiles"], each["meaning"], each["clue"]) for each in lines if each["wanted"]]

    assert read()[0] == ("OTTER", "a river animal", "")
    assert read(columns=["3", "0", "1"]) == [("WEASEL", "", "otter"), ("STORK", "", "heron")]
    assert preview(school, table)["labels"] == ["Word", "Definition", "Family"]


@pytest.mark.parametrize(
    ("text", "complaint"), [("", "empty"), ("otter\n" * 1001, "at most 500")], ids=len
)
def test_a_file_that_cannot_be_a_list_is_refused(school, text, complaint):
    with pytest.raises(Refusal, match=complaint):
        preview(school, text)


def test_a_race_on_a_list_seats_the_class(school):
    school.publish(("otter", "a river animal"))
    code = school.at_list("Ms Lee").call(lists.race)
    with school.database.reading() as connection:
        room = rooms.find(connection, code)
    assert {seat.nickname for seat in room.seats} == {"Ms Lee", "Gus", "Eve", "Finn"}
