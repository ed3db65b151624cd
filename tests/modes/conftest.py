import pytest

from tests.modes.browser import Browser
from tests.modes.databases import database, open_once  # noqa: F401


@pytest.fixture
def ann(database):  # noqa: F811
    return Browser(database)


@pytest.fixture
def host_list(configure, tmp_path):
    """Call it to give the server its host's own words."""

    def host_list(*words):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(words))
        configure(WORDLE_ANSWERS_FILE=path)

    return host_list
