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
    Index("ix_challenges_maker", "maker_id"),
)
