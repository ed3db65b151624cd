import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_class_is_laid_out_by_two_stylesheets():
    """A dialog's or a page's sheet stays once it is loaded, and would undo the other's layout."""
    sheets = [*ROOT.glob("assets/styles/*.css"), *ROOT.glob("wordle_app/components/web/*.css")]
    laid_out = Counter(
        name
        for sheet in sheets
        for name in set(re.findall(r"^\.([\w-]+) \{[^}]*display:", sheet.read_text("utf-8"), re.M))
    )
    assert "boards" in laid_out
    assert [name for name, count in laid_out.items() if count > 1] == []
