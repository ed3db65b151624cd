from random import Random

import pytest

from wordle_app.rules.codes import ALPHABET, new_code, read_code


def test_a_new_code_reads_back_however_it_is_typed():
    code = new_code(8, Random(1))
    assert len(code) == 8 and set(code) <= set(ALPHABET)
    assert read_code(f" {code[:4].lower()} - {code[4:]}\n") == code


@pytest.mark.parametrize("typed", [None, 7, ["A"], "", "A" * 41, "AC\0F", "AC\ud800", "ÄC", "A/C"])
def test_anything_else_is_no_code(typed):
    assert read_code(typed) == ""
