"""Players, and the ways in which a browser proves that it is one."""

from sqlalchemy import Column, Double, Index, String, Table

from wordle_app.store.tables.base import Id, belongs_to, flag, metadata

players = Table(
    "players",
    metadata,
    Column("id", Id, primary_key=True),
    Column("created_at", Double, nullable=False),
    flag("offered_recovery"),
    Index("ix_players_created", "created_at"),
    sqlite_autoincrement=True,  # an open tab may remember an id, so none is used twice
)

devices = Table(
    "devices",
    metadata,
    Column("secret_hash", String(64), primary_key=True),
    belongs_to("player_id", "players.id"),
    Column("label", String(32)),
    Column("linked_at", Double),
    flag("borrowed"),
    Index("ix_devices_player", "player_id"),
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("code_hash", String(64), primary_key=True),
    belongs_to("player_id", "players.id"),
    Column("expires_at", Double, nullable=False),
)

recovery_keys = Table(
    "recovery_keys",
    metadata,
    Column("key_hash", String(64), primary_key=True),
    belongs_to("player_id", "players.id"),
    Index("ix_recovery_keys_player", "player_id"),
)

changes = Table(
    "changes",
    metadata,
    Column("tag", String(64), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("made_at", Double, nullable=False),
    Index("ix_changes_made", "made_at"),
)
