"""A group's word lists, and how they have been played.

A stored word never changes, since a game may have been begun on it. An edit retires it instead.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Subquery, bindparam, delete, func, insert, select, update

from wordle_app.rules import Status
from wordle_app.store.database import insert_if_new
from wordle_app.store.groups import ID
from wordle_app.store.tables import games, list_words, lists, misspellings

MISSPELLINGS_A_WORD = 20
"""Of one player's."""


class Listing(NamedTuple):
    id: str
    group_id: str
    name: str
    max_guesses: int
    created_at: float


class Word(NamedTuple):
    tiles: str
    spelling: str
    meaning: str = ""
    clue: str = ""
    any_letters: bool = False


class Played(NamedTuple):
    player: int
    puzzle: str
    tiles: str
    status: Status
    guess_count: int


_WORD_COLUMNS = ("word", *Word._fields[1:])
_WORD = [list_words.c[name] for name in _WORD_COLUMNS]
_CURRENT = list_words.c.position.is_not(None)
_OF_GAME = (games.c.puzzle == list_words.c.puzzle) & ~games.c.imported
_NOTE = insert_if_new(misspellings, misspellings.c.typed)


def find(connection: Connection, list_id: str) -> Listing | None:
    if not ID.fullmatch(list_id):
        return None
    row = connection.execute(select(lists).where(lists.c.id == list_id)).first()
    return Listing(*row) if row else None


def of_group(connection: Connection, group_id: str) -> list[Listing]:
    """Newest first."""
    theirs = select(lists).where(lists.c.group_id == group_id)
    return [Listing(*row) for row in connection.execute(theirs.order_by(lists.c.created_at.desc()))]


def save(connection: Connection, listing: Listing, words: Mapping[str, Word]) -> None:
    """Add or change a list. `words` are all that it now has, in order, by puzzle."""
    values, its_words = listing._asdict(), list_words.c.list_id == listing.id
    if not connection.execute(update(lists).where(lists.c.id == listing.id), values).rowcount:
        connection.execute(insert(lists), values)
    stored = set(connection.scalars(select(list_words.c.puzzle).where(its_words)))
    new = [
        {"puzzle": puzzle, "list_id": listing.id, **dict(zip(_WORD_COLUMNS, word, strict=True))}
        for puzzle, word in words.items()
        if puzzle not in stored
    ]
    if new:
        connection.execute(insert(list_words), new)
    connection.execute(update(list_words).where(its_words, _CURRENT).values(position=None))
    connection.execute(
        update(list_words).where(list_words.c.puzzle == bindparam("key")),
        [{"key": puzzle, "position": position} for position, puzzle in enumerate(words)],
    )


def remove(connection: Connection, listing: Listing) -> None:
    connection.execute(delete(lists).where(lists.c.id == listing.id))


def words_of(connection: Connection, listing: Listing, *, retired: bool = False) -> dict[str, Word]:
    """By puzzle, in the owner's order."""
    statement = select(list_words.c.puzzle, *_WORD).order_by(list_words.c.position)
    which = list_words.c.list_id == listing.id, ~_CURRENT if retired else _CURRENT
    return {puzzle: Word(*rest) for puzzle, *rest in connection.execute(statement.where(*which))}


def word_of(connection: Connection, puzzle: str) -> Word:
    """Even one that is retired."""
    return Word(*connection.execute(select(*_WORD).where(list_words.c.puzzle == puzzle)).one())


def played(connection: Connection, listing: Listing, players: Iterable[int]) -> list[Played]:
    """Oldest first."""
    columns = games.c.player_id, games.c.puzzle, games.c.answer, games.c.status, games.c.guess_count
    statement = select(*columns).join(list_words, _OF_GAME).order_by(games.c.id)
    theirs = statement.where(list_words.c.list_id == listing.id, games.c.player_id.in_(players))
    return [Played(*row[:3], Status(row[3]), row[4]) for row in connection.execute(theirs)]


def progress(connection: Connection, group_id: str, player: int) -> dict[str, tuple[int, int]]:
    """For each of a group's lists: how many of its words the player has finished, of how many."""
    words = select(list_words.c.list_id, list_words.c.word).join(lists)
    words = words.where(lists.c.group_id == group_id)
    finished = words.join(games, _OF_GAME).where(
        games.c.player_id == player, games.c.status != Status.PLAYING
    )
    current = words.where(_CURRENT)

    def counts(rows: Subquery) -> dict[str, int]:
        each = select(rows.c.list_id, func.count()).group_by(rows.c.list_id)
        return dict(connection.execute(each).all())

    done = counts(finished.intersect(current).subquery())
    return {key: (done.get(key, 0), total) for key, total in counts(current.subquery()).items()}


def note_misspelling(connection: Connection, player: int, puzzle: str, typed: str) -> None:
    theirs = misspellings.c.player_id == player, misspellings.c.puzzle == puzzle
    if (connection.scalar(select(func.count()).where(*theirs)) or 0) < MISSPELLINGS_A_WORD:
        _NOTE(connection, player_id=player, puzzle=puzzle, typed=typed)


def misspelled(
    connection: Connection, players: Iterable[int], listing: Listing | None = None
) -> Sequence[tuple[int, str, str]]:
    """The player, the word and what they typed."""
    columns = misspellings.c.player_id, list_words.c.word, misspellings.c.typed
    statement = select(*columns).join(list_words).distinct().order_by(misspellings.c.typed)
    theirs = statement.where(misspellings.c.player_id.in_(players))
    rows = connection.execute(
        theirs.where(list_words.c.list_id == listing.id) if listing else theirs
    )
    return [(player, word, typed) for player, word, typed in rows]
