"""A player's imported records."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection

from wordle_app.store import records, tables
from wordle_app.store.owned.declaration import Export, Owned


def _merge(connection: Connection, source: int, target: int) -> None:
    """Two records in one language are taken for two copies of one, so the longer stays."""
    theirs = records.of_player(connection, target)
    for language, record in records.of_player(connection, source).items():
        if rival := theirs.get(language):
            records.remove(connection, target if record.played > rival.played else source, language)


def _export(connection: Connection, player: int, _now: float) -> list[dict[str, Any]]:
    return [
        {"language": language, **asdict(record), "day": str(record.day)}
        for language, record in records.of_player(connection, player).items()
    ]


OWNED = (Owned(tables.records.c.player_id, _merge, erase=None, export=Export("records", _export)),)
