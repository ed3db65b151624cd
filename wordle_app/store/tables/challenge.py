"""Words that one player sets for others."""

from sqlalchemy import Column, Double, ForeignKey, Index, String, Table

from wordle_app.store.tables.base import Id, Words, metadata

challenges = Table(
    "challenges",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("maker_id", Id, ForeignKey("players.id", ondelete="SET NULL")),
    Column("language", String(8), nullable=False),
    Column("word", Words, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("maker_name", String(256), nullable=False, server_default=""),
    Column("clue", String(256), nullable=False, server_default=""),
    Index("ix_challenges_maker", "maker_id"),
)

signatures = Table(
    "signatures",
    metadata,
    Column("player_id", Id, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "challenge_id",
        String(32),
        ForeignKey("challenges.id", ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("name", String(256), nullable=False),
)
