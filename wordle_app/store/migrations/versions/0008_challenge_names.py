"""A challenge has its maker's name and a clue, and friends can sign their results."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    for name in ("maker_name", "clue"):
        op.add_column(
            "challenges", sa.Column(name, sa.String(256), nullable=False, server_default="")
        )
    challenge, player = (
        sa.ForeignKey(to, ondelete="CASCADE") for to in ("challenges.id", "players.id")
    )
    op.create_table(
        "signatures",
        sa.Column("player_id", Id, player, primary_key=True),
        sa.Column("challenge_id", sa.String(32), challenge, primary_key=True),
        sa.Column("name", sa.String(256), nullable=False),
    )
