"""The challenges that a player made. Their links go on working once the maker is erased."""

from typing import Any

from sqlalchemy import Connection

from wordle_app.store import challenges, tables
from wordle_app.store.owned.declaration import Export, Owned


def _export(connection: Connection, player: int, _now: float) -> list[dict[str, Any]]:
    made = challenges.made_by(connection, player)
    return [
        {"path": f"/c/{each.id}", "word": each.word, "language": each.language} for each in made
    ]


OWNED = (
    Owned(
        tables.challenges.c.maker_id, merge=None, erase=None, export=Export("challenges", _export)
    ),
)
