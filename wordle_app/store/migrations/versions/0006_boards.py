"""A game or a challenge may have several words, and each size has a daily."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for table, column in (("games", "answer"), ("challenges", "word")):
        with op.batch_alter_table(table) as batch:
            batch.alter_column(column, type_=sa.String(300), existing_nullable=False)
    op.create_table(
        "board_dailies",
        sa.Column("language", sa.String(8), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("boards", sa.Integer, primary_key=True),
        sa.Column("words", sa.String(300), nullable=False),
    )
