"""Imported records. A player has at most one in each language."""

from dataclasses import asdict

from sqlalchemy import Connection, delete, select

from wordle_app.rules import PuzzleId
from wordle_app.rules.records import Record
from wordle_app.store import players
from wordle_app.store.database import Upsert
from wordle_app.store.tables import records

_SAVE = Upsert(
    records,
    lambda insert: insert.on_conflict_do_update(
        index_elements=list(records.primary_key), set_=dict(insert.excluded)
    ),
)


def find(connection: Connection, device: str, series: PuzzleId) -> Record:
    """What the player imported into a series. An empty record, if nothing."""
    player = players.find(connection, device) if series.kind == "daily" else None
    return of_player(connection, player).get(series.language, Record()) if player else Record()


def of_player(connection: Connection, player: int) -> dict[str, Record]:
    """By language."""
    rows = connection.execute(select(records).where(records.c.player_id == player))
    return {
        language: Record(played, won, tuple(map(int, bars.split())), streak, best, day)
        for _, language, played, won, bars, streak, best, day in rows
    }


def save(connection: Connection, player: int, language: str, record: Record) -> None:
    values = asdict(record) | {"bars": " ".join(map(str, record.bars))}
    _SAVE(connection, player_id=player, language=language, **values)


def remove(connection: Connection, player: int, language: str) -> None:
    own = (records.c.player_id == player, records.c.language == language)
    connection.execute(delete(records).where(*own))
