from tests.modes.databases import database, open_once  # noqa: F401
