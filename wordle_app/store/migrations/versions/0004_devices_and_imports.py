"""Named devices, recovery links, news for open tabs, and imports."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def _player() -> sa.Column[int]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", Id, owner, nullable=False)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def upgrade() -> None:
    op.add_column("players", _flag("offered_recovery"))
    op.add_column("devices", sa.Column("label", sa.String(32)))
    op.add_column("devices", sa.Column("linked_at", sa.Double))
    op.add_column("devices", _flag("borrowed"))
    op.add_column("games", _flag("imported"))
    op.create_table(
        "recovery_keys",
        sa.Column("key_hash", sa.String(64), primary_key=True),
        _player(),
        sa.Index("ix_recovery_keys_player", "player_id"),
    )
    op.create_table(
        "changes",
        sa.Column("tag", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Index("ix_changes_made", "made_at"),
    )
    op.create_table(
        "records",
        _player(),
        sa.Column("language", sa.String(8), nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("bars", sa.String(128), nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("best", sa.Integer, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "language"),
    )
