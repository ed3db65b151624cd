import pytest

from tests.groups.circle import Circle
from tests.modes.databases import database, open_once  # noqa: F401


@pytest.fixture
def family(database):  # noqa: F811
    return Circle(database, "Ann", "Bo", "Cy")


@pytest.fixture
def school(database):  # noqa: F811
    """Eve and Finn are on the roster. Gus came by invitation."""
    made = Circle(database, "Ms Lee", "Gus", is_class=True)
    made.enrol("Eve", "Finn")
    return made
