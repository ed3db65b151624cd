"""Lasting keys that join any device to a player. Only their hashes are kept."""

import secrets

from sqlalchemy import Connection, delete, exists, insert, select, update

from wordle_app.store.deployment import keyed_hash
from wordle_app.store.tables import players, recovery_keys


def replace(connection: Connection, player: int) -> str:
    """A new key, which ends the player's earlier ones."""
    key = secrets.token_hex(16)
    # Locks the player, so that of two replacements at once, one ends the other's key.
    connection.execute(update(players).where(players.c.id == player).values(offered_recovery=True))
    connection.execute(delete(recovery_keys).where(recovery_keys.c.player_id == player))
    row = {"key_hash": keyed_hash(connection, key), "player_id": player}
    connection.execute(insert(recovery_keys).values(row))
    return key


def owner(connection: Connection, key: str) -> int | None:
    own = recovery_keys.c.key_hash == keyed_hash(connection, key)
    return connection.scalar(select(recovery_keys.c.player_id).where(own))


def held_by(connection: Connection, player: int) -> bool:
    return bool(connection.scalar(select(exists().where(recovery_keys.c.player_id == player))))


def offer_is_due(connection: Connection, player: int) -> bool:
    offered = connection.scalar(select(players.c.offered_recovery).filter_by(id=player))
    return not offered and not held_by(connection, player)


def mark_offered(connection: Connection, player: int) -> None:
    connection.execute(update(players).where(players.c.id == player).values(offered_recovery=True))
