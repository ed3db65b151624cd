"""Hourly rate limits. They live in the database so that all workers share them."""

from sqlalchemy import Connection, bindparam, case, delete, select

from wordle_app.store.database import Upsert
from wordle_app.store.deployment import keyed_hash
from wordle_app.store.tables import allowances

WINDOW_SECONDS = 3600

_LAPSED = allowances.c.resets_at <= bindparam("now")
_SPEND = Upsert(
    allowances,
    lambda insert: insert.on_conflict_do_update(
        index_elements=[allowances.c.bucket],
        set_={
            "used": case((_LAPSED, 0), else_=allowances.c.used) + insert.excluded.used,
            "resets_at": case((_LAPSED, insert.excluded.resets_at), else_=allowances.c.resets_at),
        },
    ).returning(allowances.c.used),
)


def spend(connection: Connection, bucket: str, now: float, uses: int = 1) -> int:
    """Count uses of the bucket, and return its uses in this window."""
    values = {"bucket": keyed_hash(connection, bucket), "resets_at": now + WINDOW_SECONDS}
    return _SPEND(connection, **values, used=uses, now=now).scalar_one()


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
