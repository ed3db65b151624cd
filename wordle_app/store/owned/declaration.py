"""How to declare a table that players own."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, delete, exists

Merge = Callable[[Connection, int, int], None]
"""Is given the player who goes, then the player who stays."""


class Export(NamedTuple):
    key: str
    """In the history file."""
    read: Callable[[Connection, int, float], list[dict[str, Any]]]
    """Is given the player and the time."""


@dataclass(frozen=True)
class Owned:
    column: Column[int]
    """Refers to the player."""
    merge: Merge | None
    """Settles clashes between two players' rows. Those that remain then go to one player."""
    erase: Callable[[Connection, int], None] | None
    """Runs first. The foreign key then deletes the player's rows, or leaves them with no owner."""
    export: Export | None
    keeps_player: bool = True
    """Clean-up spares a player who has such a row."""


def drop_clashes(column: Column[int], *same: Column[Any]) -> Merge:
    """Where both players have a row, alike in `same`, keep that of the player who stays."""

    def merge(connection: Connection, source: int, target: int) -> None:
        rival = column.table.alias()
        alike = (rival.c[each.name] == each for each in same)
        clash = exists().where(rival.c[column.name] == target, *alike)
        connection.execute(delete(column.table).where(column == source, clash))

    return merge


def exported_time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
