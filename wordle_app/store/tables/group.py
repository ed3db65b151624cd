"""Groups and their members."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, String, Table, UniqueConstraint

from wordle_app.store.tables.base import Id, belongs_to, metadata


def in_group() -> Column[str]:
    """A column whose row goes with its group."""
    group = ForeignKey("groups.id", ondelete="CASCADE")
    return Column("group_id", String(16), group, nullable=False)


groups = Table(
    "groups",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("name", String(256), nullable=False),
    Column("language", String(8), nullable=False),
    Column("invitation", String(16), nullable=False),
    Column("is_class", Boolean, nullable=False),
    Column("league", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    UniqueConstraint("invitation", name="uq_groups_invitation"),
)

members = Table(
    "members",
    metadata,
    Column("id", Id, primary_key=True),
    in_group(),
    belongs_to("player_id", "players.id"),
    Column("name", String(256), nullable=False),
    Column("role", String(8), nullable=False),
    Column("card", String(16)),
    Column("joined_at", Double, nullable=False),
    UniqueConstraint("group_id", "player_id", name="uq_members_one_a_group"),
    UniqueConstraint("card", name="uq_members_card"),
    Index("ix_members_player", "player_id"),
    sqlite_autoincrement=True,  # a button on an open page may still name a member who has left
)
