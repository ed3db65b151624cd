"""Locks for PostgreSQL. SQLite needs none: it runs one write transaction at a time."""

from enum import IntEnum

from sqlalchemy import Connection, func, select


class Lock(IntEnum):
    MIGRATION = 0x574F5244
    HISTORIES = 0x574F5245


def hold(connection: Connection, lock: Lock) -> None:
    """Wait for the lock, and keep it until the transaction ends."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(lock.value)))
