import pytest

from tests.modes.browser import Browser
from tests.modes.databases import database, open_once  # noqa: F401


@pytest.fixture
def ann(database):  # noqa: F811
    return Browser(database)


@pytest.fixture
def phone(database):  # noqa: F811
    return Browser(database, "phone")
