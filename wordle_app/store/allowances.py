"""Hourly rate limits. They live in the database so that all workers share them."""

from sqlalchemy import Connection, case, delete, select

from wordle_app.store.database import upsert
from wordle_app.store.deployment import keyed_hash
from wordle_app.store.tables import allowances

WINDOW_SECONDS = 3600


def spend(connection: Connection, bucket: str, now: float) -> int:
    """Count one use of the bucket, and return its uses in this window."""
    lapsed = allowances.c.resets_at <= now
    resets_at = now + WINDOW_SECONDS
    statement = (
        upsert(connection, allowances)
        .values(bucket=keyed_hash(connection, bucket), used=1, resets_at=resets_at)
        .on_conflict_do_update(
            index_elements=[allowances.c.bucket],
            set_={
                "used": case((lapsed, 1), else_=allowances.c.used + 1),
                "resets_at": case((lapsed, resets_at), else_=allowances.c.resets_at),
            },
        )
        .returning(allowances.c.used)
    )
    return connection.execute(statement).scalar_one()


def used(connection: Connection, bucket: str, now: float) -> int:
    statement = select(allowances.c.used).where(
        allowances.c.bucket == keyed_hash(connection, bucket), allowances.c.resets_at > now
    )
    return connection.scalar(statement) or 0


def remove_lapsed(connection: Connection, now: float) -> None:
    # Waiting for a bucket in use could deadlock with a request that spends from two.
    lapsed = select(allowances.c.bucket).where(allowances.c.resets_at <= now)
    free = lapsed.with_for_update(skip_locked=True)
    connection.execute(delete(allowances).where(allowances.c.bucket.in_(free)))
