"""Single-use codes that join a second device to a player."""

from sqlalchemy import Connection, delete, insert, select

from wordle_app.store.deployment import keyed_hash
from wordle_app.store.tables import link_codes


def add(connection: Connection, player: int, code: str, expires_at: float) -> None:
    """Store the player's code, in place of any earlier one."""
    remove(connection, player)
    connection.execute(
        insert(link_codes).values(
            code_hash=keyed_hash(connection, code), player_id=player, expires_at=expires_at
        )
    )


def owner(connection: Connection, code: str, now: float) -> int | None:
    return connection.scalar(
        select(link_codes.c.player_id).where(
            link_codes.c.code_hash == keyed_hash(connection, code), link_codes.c.expires_at > now
        )
    )


def remove(connection: Connection, player: int) -> None:
    connection.execute(delete(link_codes).where(link_codes.c.player_id == player))


def remove_expired(connection: Connection, now: float) -> None:
    connection.execute(delete(link_codes).where(link_codes.c.expires_at <= now))
