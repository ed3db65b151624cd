from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.modes.browser import NOON
from wordle_app.players.visit import Visit, read_visit

FIELDS = ("secret", "today", "path", "guesses", "difficulty", "practiceLength", "practiceGuesses")


def visit(sent, tab="one"):
    return read_visit(sent, tab=tab, address="192.0.2.1", now=NOON)


def test_a_secret_names_the_same_device_in_every_tab():
    assert visit({"secret": "a" * 64}).device == visit({"secret": "a" * 64}, "two").device


@pytest.mark.parametrize("secret", [None, "", "a" * 63, "g" * 64, ["a" * 64]])
def test_without_a_proper_secret_each_tab_is_a_new_player(secret):
    sent = {"secret": secret}
    assert visit(sent).device == visit(sent).device != visit(sent, "two").device


JUNK = st.recursive(
    st.none()
    | st.floats()
    | st.integers()
    | st.sampled_from(["\0", "/c/\0", "/\ud800", "99", "٥"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=3,
)


@given(JUNK | st.dictionaries(st.sampled_from(FIELDS), JUNK))
def test_anything_unusable_becomes_a_default(sent):
    assert visit(sent) == Visit(visit({}).device, "192.0.2.1", date(2026, 6, 10), "/unknown")
