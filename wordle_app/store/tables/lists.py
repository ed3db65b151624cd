"""The word lists that a group's owners publish."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Table

from wordle_app.store.tables.base import belongs_to, metadata
from wordle_app.store.tables.group import in_group

lists = Table(
    "lists",
    metadata,
    Column("id", String(16), primary_key=True),
    in_group(),
    Column("name", String(256), nullable=False),
    Column("max_guesses", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("ix_lists_group", "group_id"),
)

list_words = Table(
    "list_words",
    metadata,
    Column("puzzle", String(64), primary_key=True),
    Column("list_id", String(16), ForeignKey("lists.id", ondelete="CASCADE"), nullable=False),
    Column("position", Integer),
    Column("word", String(16), nullable=False),
    Column("spelling", String(64), nullable=False),
    Column("meaning", String(256), nullable=False),
    Column("clue", String(256), nullable=False),
    Column("any_letters", Boolean, nullable=False),
    Index("ix_list_words_list", "list_id"),
)

misspellings = Table(
    "misspellings",
    metadata,
    belongs_to("player_id", "players.id", primary_key=True),
    Column(
        "puzzle", String(64), ForeignKey("list_words.puzzle", ondelete="CASCADE"), primary_key=True
    ),
    Column("typed", String(16), primary_key=True),
    Index("ix_misspellings_puzzle", "puzzle"),
)
