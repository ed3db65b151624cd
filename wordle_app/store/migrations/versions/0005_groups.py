"""Groups and their members."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("name", sa.String(256), nullable=False),
        sa.Column("language", sa.String(8), nullable=False),
        sa.Column("invitation", sa.String(16), nullable=False),
        sa.Column("is_class", sa.Boolean, nullable=False),
        sa.Column("league", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.UniqueConstraint("invitation", name="uq_groups_invitation"),
    )
    group, player = (sa.ForeignKey(to, ondelete="CASCADE") for to in ("groups.id", "players.id"))
    op.create_table(
        "members",
        sa.Column("id", Id, primary_key=True),
        sa.Column("group_id", sa.String(16), group, nullable=False),
        sa.Column("player_id", Id, player, nullable=False),
        sa.Column("name", sa.String(256), nullable=False),
        sa.Column("role", sa.String(8), nullable=False),
        sa.Column("card", sa.String(16)),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.UniqueConstraint("group_id", "player_id", name="uq_members_one_a_group"),
        sa.UniqueConstraint("card", name="uq_members_card"),
        sa.Index("ix_members_player", "player_id"),
        sqlite_autoincrement=True,
    )
