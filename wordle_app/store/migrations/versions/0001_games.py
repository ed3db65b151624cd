"""Players, their games and the puzzles they are dealt."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def _player() -> sa.Column[int]:
    return sa.Column(
        "player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False
    )


def upgrade() -> None:
    deployment = op.create_table(
        "deployment",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.String(128), nullable=False),
    )
    op.bulk_insert(deployment, [{"name": "secret", "value": secrets.token_hex(32)}])
    op.create_table(
        "players",
        sa.Column("id", Id, primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("ix_players_created", "created_at"),
    )
    op.create_table(
        "devices",
        sa.Column("secret_hash", sa.String(64), primary_key=True),
        _player(),
        sa.Index("ix_devices_player", "player_id"),
    )
    op.create_table(
        "link_codes",
        sa.Column("code_hash", sa.String(64), primary_key=True),
        _player(),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "dailies",
        sa.Column("language", sa.String(8), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("word", sa.String(16), nullable=False),
        sa.Column("lap", sa.Integer, nullable=False),
        sa.UniqueConstraint("language", "lap", "word", name="uq_dailies_word_once_a_lap"),
    )
    op.create_table(
        "challenges",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("maker_id", Id, sa.ForeignKey("players.id", ondelete="SET NULL")),
        sa.Column("language", sa.String(8), nullable=False),
        sa.Column("word", sa.String(16), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("ix_challenges_maker", "maker_id"),
    )
    op.create_table(
        "games",
        sa.Column("id", Id, primary_key=True),
        _player(),
        sa.Column("mode", sa.String(16), nullable=False),
        sa.Column("puzzle", sa.String(64), nullable=False),
        sa.Column("language", sa.String(8), nullable=False),
        sa.Column("answer", sa.String(16), nullable=False),
        sa.Column("max_guesses", sa.Integer, nullable=False),
        sa.Column("difficulty", sa.String(8), nullable=False),
        sa.Column("status", sa.String(8), nullable=False),
        sa.Column("guess_count", sa.Integer, nullable=False),
        sa.Column("hinted", sa.Boolean, nullable=False),
        sa.Column("late", sa.Boolean, nullable=False),
        sa.Column("counted", sa.Boolean, nullable=False),
        sa.Column("skill", sa.Integer),
        sa.Column("luck", sa.Integer),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("finished_at", sa.Double),
        sa.UniqueConstraint("player_id", "puzzle", "language", name="uq_games_one_a_puzzle"),
        sa.CheckConstraint("guess_count <= max_guesses", name="ck_games_turns"),
        sa.Index("ix_games_player_mode", "player_id", "mode", "id"),
        sa.Index("ix_games_puzzle", "puzzle", "id"),
    )
    op.create_table(
        "guesses",
        sa.Column("game_id", Id, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("turn", sa.Integer, primary_key=True),
        sa.Column("word", sa.String(16), nullable=False),
        sa.Column("keystroke", sa.String(48), nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
    )
    op.create_table(
        "tallies",
        sa.Column("language", sa.String(8), primary_key=True),
        sa.Column("puzzle", sa.String(64), primary_key=True),
        sa.Column("solved_in", sa.Integer, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_table(
        "allowances",
        sa.Column("bucket", sa.String(64), primary_key=True),
        sa.Column("used", sa.Integer, nullable=False),
        sa.Column("resets_at", sa.Double, nullable=False),
    )
