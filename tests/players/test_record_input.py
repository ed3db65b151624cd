"""A record of the original game, as people bring it."""

import json
from dataclasses import replace
from datetime import date

import pytest

from tests.modes.browser import NOON, Browser
from wordle_app.messages import Refusal
from wordle_app.players import importing
from wordle_app.players.record_input import FIELDS
from wordle_app.rules.records import Record

TODAY = date(2026, 6, 10)
"""The day of the original's No. 1,817."""
STATS = {
    "gamesPlayed": 1200,
    "gamesWon": 1176,
    "currentStreak": 40,
    "maxStreak": 150,
    "guesses": {"1": 1, "2": 75, "3": 300, "4": 500, "5": 200, "6": 100, "fail": 24},
}
STORED = json.dumps(STATS)
RECORD = Record(1200, 1176, (1, 75, 300, 500, 200, 100), 40, 150, TODAY)
ROWS = "\n\n⬛🟨⬜🟦⬛\n🟩🟩🟧🟩🟩\nWordleBot\nSkill 99/99\nLuck 45/99\n"


def read(content="", **form):
    content = content.encode() if isinstance(content, str) else content
    return importing.read(Browser(None).visit, form, content, (), NOON)


def typed(*numbers):
    return read(**dict(zip(FIELDS, numbers, strict=False))).records["en"]


@pytest.mark.parametrize(
    "content",
    [
        STORED,
        f"'{STORED}'",
        f"nyt-wordle-statistics\t{STORED}",
        json.dumps(STORED),
        json.dumps({"statistics": STORED, "theme": "dark"}),
        json.dumps({"game": {}, "stats": STATS}, indent=2).replace("\n", "\r\n"),
        json.dumps(
            {"states": [{"data": {"setLegacyStats": s}} for s in ({"gamesPlayed": 3}, STATS)]}
        ),
        json.dumps({"player": {"stats": {"wordle": {"legacyStats": STATS}}}}),
        json.dumps(STATS | {"lastWonDayOffset": 1816}),
        STORED.replace('"games', "“games").replace('":', "”:"),
        STORED.replace("1200", "1200.0").replace("1176", "null"),
        STORED.encode("utf-16"),
        STORED.encode("utf-8-sig"),
        "1,200\nPlayed\n98\nWin %\n40\nCurrent Streak\n150\nMax Streak\nGuess distribution\n"
        "1\n1\n2\n75\n3\n300\n4\n500\n5\n200\n6\n100",
        "1200 98% 40 150 1 75 300 500 200 100",
    ],
)
def test_stored_and_copied_statistics(content):
    assert read(content).records == {"en": RECORD}


def test_the_screens_figures_can_be_pasted_without_its_bars():
    pasted = read("1,200 98 40 150\nPlayed Win % Current Streak Max Streak")
    assert pasted.records == {"en": replace(RECORD, bars=(0,) * 6)}


def test_a_stored_streak_whose_last_win_is_old_has_ended():
    stale = json.dumps(STATS | {"lastWonDayOffset": 1815})
    assert read(stale).records["en"] == replace(RECORD, streak=0)


def test_typed_numbers():
    bars = ("1", "75", "300", "500", "200", "100")
    assert typed("1,200", "98%", " 40", "150", *bars) == RECORD
    assert typed("1.200", "", "٤٠", "150", *bars) == RECORD
    assert typed("1200", "98", "40", "150") == replace(RECORD, bars=(0,) * 6)
    assert typed("301", "100", "301") == Record(301, 301, (0,) * 6, 301, 301, TODAY)


@pytest.mark.parametrize(
    ("numbers", "reason"),
    [
        (("", "98"), "Played must be"),
        (("10",), "win % or the six bars"),
        (("10", "101"), "more wins"),
        (("10", "50", "0", "0", "9"), "more wins"),
        (("10", "", "0", "0", "11"), "more wins"),
        (("10", "50", "6", "6"), "longer than the number of wins"),
        (("10", "90", "4", "3"), "longer than the best"),
        (("-3",), "“-3” isn't a whole number"),
        (("10", "9.5"), "“9.5” isn't a whole number"),
    ],
)
def test_numbers_that_cannot_be_are_refused(numbers, reason):
    with pytest.raises(Refusal, match=reason):
        typed(*numbers)


@pytest.mark.parametrize("separator", [",", ".", " ", "\xa0", "\u202f", "’", ""])
def test_share_texts(separator):
    scores = {1000: "🎉 2/6", 1812: "3/6", 1813: "X/6", 1815: "4/6*", 1816: "4/6", 1817: "6/6"}
    headers = [f"Wordle {f'{n:,}'.replace(',', separator)} {s}" for n, s in scores.items()]
    record = read(ROWS.join([*headers, headers[-1], "Wordle 0 1/6"])).records["en"]
    assert record == Record(7, 6, (1, 1, 1, 2, 0, 1), 3, 3, TODAY)


def test_share_texts_that_stop_before_yesterday_carry_no_streak():
    record = read("Wordle 1,814 3/6 Wordle 1,815 3/6").records["en"]
    assert (record.streak, record.best) == (0, 2)


@pytest.mark.parametrize(
    "start",
    [
        "[10/06/2026, 08:15:22] {}: ",
        "\u200e[6/10/26, 8:15:22\u202fAM] {}: ",
        "10.06.26, 08:15 - {}: ",
        "6/10/26, 8:15 p. m. - {}: Got it!\n",
        "[08:15, 10/06/2026] {}: ",
        "[08:15] {}: ",
        "2026-06-10 08:15 {}: ",
        "{}, [10.06.2026 08:15]\n",
    ],
)
def test_a_chat_asks_whose_results_to_take(start):
    posts = (("Bo", "1,816 2/6"), ("Zoë M", "1,816 5/6"), ("Zoë M", "1,817 3/6"))
    chat = "".join(f"{start.format(name)}Wordle {result}{ROWS}" for name, result in posts)
    assert read(chat).names == read(chat, name="Cy").names == ["Zoë M", "Bo"]
    assert read(chat, name="Zoë M").records["en"] == Record(2, 2, (0, 0, 1, 0, 1, 0), 2, 2, TODAY)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "No record found"),
        ("Wordle 12 3/5", "No record found"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\xff", "No record found"),
        ('{"a":' * 100_000, "No record found"),
        (b"PK\x03\x04...", "Unzip"),
        (STORED[:-30], "cut short"),
        (STORED.replace("1200", "1e99"), "isn't a whole number"),
        (STORED.replace("1200", '"\\ud800"'), "isn't a whole number"),
        ("Wordle 1,816 3/6\nWordle 1,816 4/6", "No. 1,816 has two results"),
        ("Wordle 1,900 3/6", "hasn't been published"),
        (b" " * (importing.MOST_BYTES + 1), "limit is 20 MB"),
        ("[" + "{}," * 500_000 + "{}]", "limit is 20 MB"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_what_is_not_a_record_is_refused(content, reason):
    with pytest.raises(Refusal, match=reason) as refusal:
        read(content)
    str(refusal.value).encode()
