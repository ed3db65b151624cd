"""What the tables are made of."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, MetaData, String, false

metadata = MetaData()

# SQLite numbers rows by itself only for a column declared INTEGER.
Id = BigInteger().with_variant(Integer, "sqlite")
Words = String(300)
"""The word of each board, with spaces between."""


def belongs_to(name: str, target: str, *, primary_key: bool = False) -> Column[int]:
    """A column whose row goes with the row that it refers to."""
    owner = ForeignKey(target, ondelete="CASCADE")
    return Column(name, Id, owner, nullable=False, primary_key=primary_key)


def flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())
