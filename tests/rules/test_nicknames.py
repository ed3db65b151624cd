import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_app.rules.nicknames import checked_nickname, distinct_nickname
from wordle_app.store.tables import seats

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "Ольга",
        "محمد",
        "שרה",
        "山田太郎",
        "민준",
        "लक्ष्मी",
        "น้ำฝน",
        "علی\u200cرضا",
        FAMILY * 20,
    ],
)
def test_any_script_is_kept(name):
    assert checked_nickname(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Ann \n Lee ", "Ann Lee"), ("Zoe\u0308", "Zoë"), ("A\0B\ud800", "A B"), ("\u202eAl", "Al")],
)
def test_a_nickname_is_tidied(typed, name):
    assert checked_nickname(typed) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (None, "Enter a nickname"),
        (" \u200b\u3164\u2800", "Enter a nickname"),
        ("x" * 21, "at most 20"),
        ("x" * 10_000, "at most 20"),
        ("x" + "\u0301" * 100, "too many accents"),
    ],
)
def test_a_refusal_names_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        checked_nickname(typed)


@pytest.mark.parametrize(
    ("name", "taken", "distinct"),
    [
        ("Ann", ["Bo"], "Ann"),
        ("Ann", ["ANN", "ann 2"], "Ann 3"),
        ("A\u200bnn", ["Ａｎｎ"], "A\u200bnn 2"),
        (FAMILY * 20, [FAMILY * 20], FAMILY * 18 + " 2"),
    ],
)
def test_a_lookalike_is_numbered(name, taken, distinct):
    assert distinct_nickname(name, taken) == distinct


@given(st.text(st.characters(), max_size=30))
def test_whatever_is_accepted_can_be_stored(typed):
    name = "Ann"
    with contextlib.suppress(ValueError):
        name = checked_nickname(typed)
    numbered = distinct_nickname(name, [name])
    assert numbered != name and len(numbered) <= seats.c.nickname.type.length
    assert b"\0" not in name.encode()
