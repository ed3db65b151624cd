"""A group's word lists, and the misspellings that were refused in them."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    group, word_list, word, player = (
        sa.ForeignKey(to, ondelete="CASCADE")
        for to in ("groups.id", "lists.id", "list_words.puzzle", "players.id")
    )
    op.create_table(
        "lists",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("group_id", sa.String(16), group, nullable=False),
        sa.Column("name", sa.String(256), nullable=False),
        sa.Column("max_guesses", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("ix_lists_group", "group_id"),
    )
    op.create_table(
        "list_words",
        sa.Column("puzzle", sa.String(64), primary_key=True),
        sa.Column("list_id", sa.String(16), word_list, nullable=False),
        sa.Column("position", sa.Integer),
        sa.Column("word", sa.String(16), nullable=False),
        sa.Column("spelling", sa.String(64), nullable=False),
        sa.Column("meaning", sa.String(256), nullable=False),
        sa.Column("clue", sa.String(256), nullable=False),
        sa.Column("any_letters", sa.Boolean, nullable=False),
        sa.Index("ix_list_words_list", "list_id"),
    )
    op.create_table(
        "misspellings",
        sa.Column("player_id", Id, player, primary_key=True),
        sa.Column("puzzle", sa.String(64), word, primary_key=True),
        sa.Column("typed", sa.String(16), primary_key=True),
        sa.Index("ix_misspellings_puzzle", "puzzle"),
    )
