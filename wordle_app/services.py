"""What one server process shares between its players, each part made on first use."""

from functools import cache

from wordle_app.coach.service import Coach
from wordle_app.live.hub import Hub
from wordle_app.players.costly import CostlyRequests
from wordle_app.players.followers import Followers
from wordle_app.settings import SettingError, settings
from wordle_app.store.database import Database, StoreError
from wordle_app.store.schema import migrate


@cache
def database() -> Database:
    """The database, migrated. A server calls this once before it takes players."""
    try:
        opened = Database(settings().database_url)
        migrate(opened)
    except StoreError as error:
        name = settings().database_setting
        raise SettingError(f"{name}: the database can't be used: {error}") from None
    return opened


@cache
def hub() -> Hub:
    return Hub(database(), settings().redis_url)


@cache
def costly_requests() -> CostlyRequests:
    return CostlyRequests()


@cache
def followers() -> Followers:
    return Followers()


@cache
def coach() -> Coach:
    return Coach(max_waiting=64)  # a whole race may ask at once
