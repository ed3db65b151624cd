"""The latest thing that happened to each device's player, for its open tabs to follow."""

import hashlib
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from wordle_app.store.database import Upsert
from wordle_app.store.tables import changes

KEPT_SECONDS = 24 * 3600


class Kind(StrEnum):
    LINKED = "linked"
    UNLINKED = "unlinked"
    ERASED = "erased"
    ERASED_LINKED = "erased-linked"
    IMPORTED = "imported"
    OTHER = "other"


class Change(NamedTuple):
    kind: Kind
    made_at: float


_SAVE = Upsert(
    changes,
    lambda insert: insert.on_conflict_do_update(
        index_elements=[changes.c.tag], set_=dict(insert.excluded)
    ),
)


def tag_of(device: str) -> str:
    """A row outlasts a deletion, so it doesn't hold the device's own hash."""
    return hashlib.sha256(device.encode()).hexdigest()


def add(connection: Connection, devices: Iterable[str], kind: Kind, now: float) -> None:
    for tag in sorted(map(tag_of, devices)):
        _SAVE(connection, tag=tag, kind=kind, made_at=now)


def since(connection: Connection, moment: float) -> dict[str, Change]:
    """By tag."""
    rows = connection.execute(select(changes).where(changes.c.made_at > moment))
    return {tag: Change(Kind(kind), made_at) for tag, kind, made_at in rows}


def remove_old(connection: Connection, now: float) -> None:
    old = select(changes.c.tag).where(changes.c.made_at < now - KEPT_SECONDS)
    free = old.with_for_update(skip_locked=True)
    connection.execute(delete(changes).where(changes.c.tag.in_(free)))
