"""Clearing out what nobody needs any more."""

from wordle_app.store import allowances, changes, histories, link_codes, rooms
from wordle_app.store.database import Database

INTERVAL_SECONDS = 15 * 60
IDLE_ROOM_SECONDS = 6 * 3600
UNUSED_PLAYER_SECONDS = 3600
UNUSED_LINK_SECONDS = 30 * 24 * 3600
"""Somebody may link two devices before their first game."""


def tidy(database: Database, now: float) -> None:
    with database.writing() as connection:
        rooms.remove_idle(connection, now - IDLE_ROOM_SECONDS)
        link_codes.remove_expired(connection, now)
        changes.remove_old(connection, now)
        allowances.remove_lapsed(connection, now)
    # Finding these reads every player, so it is done outside a write transaction.
    with database.reading() as connection:
        unused = histories.unused(
            connection, now - UNUSED_PLAYER_SECONDS, now - UNUSED_LINK_SECONDS
        )
    if unused:
        with database.writing() as connection:
            histories.remove_if_unused(connection, unused)
