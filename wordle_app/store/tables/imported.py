"""What players bring from elsewhere. Imported games are in `games`."""

from sqlalchemy import Column, Date, Integer, String, Table

from wordle_app.store.tables.base import belongs_to, metadata

records = Table(
    "records",
    metadata,
    belongs_to("player_id", "players.id", primary_key=True),
    Column("language", String(8), primary_key=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("bars", String(128), nullable=False),
    Column("streak", Integer, nullable=False),
    Column("best", Integer, nullable=False),
    Column("day", Date, nullable=False),
)
