"""SQLite no longer gives a new player the id of one who was removed. PostgreSQL never did."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    if op.get_bind().dialect.name == "sqlite":
        never_reused = {"sqlite_autoincrement": True}
        with op.batch_alter_table("players", recreate="always", table_kwargs=never_reused):
            pass
