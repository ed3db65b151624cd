import pytest

from tests.modes.databases import database, open_once  # noqa: F401
from tests.race.party import Party


@pytest.fixture
def party(database):  # noqa: F811
    """Ann's room of two rounds, with Bo and Cy in its lobby."""
    return Party(database, "Ann", "Bo", "Cy", round_count="2", seconds="60")
