"""What belongs to the whole site."""

from sqlalchemy import Column, Double, Integer, String, Table

from wordle_app.store.tables.base import metadata

deployment = Table(
    "deployment",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", String(128), nullable=False),
)

allowances = Table(
    "allowances",
    metadata,
    Column("bucket", String(64), primary_key=True),
    Column("used", Integer, nullable=False),
    Column("resets_at", Double, nullable=False),
)
